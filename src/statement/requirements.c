/* Writes the rules and the subtasks of a draft. */
#include "statement/draft.h"

static const char *write_comparison(struct draft *draft, const struct comparison_of_terms *terms,
                                    struct term_place place) {
    place.sentence = terms->sentence;
    const char *left = write_term(draft, terms->left, place);
    const char *right = write_term(draft, terms->right, place);
    if (!left || !right) return NULL;
    if (word_of_letter(draft, terms->left, place.sentence) && is_one_digit(right))
        right = string_format(&draft->arena, "\"%s\"", right);
    if (word_of_letter(draft, terms->right, place.sentence) && is_one_digit(left))
        left = string_format(&draft->arena, "\"%s\"", left);
    return string_format(&draft->arena, "%s %s %s", left, sign_of(terms->relation), right);
}

static const char *write_condition(struct draft *draft, const struct claim *claim,
                                   struct term_place place) {
    draft->only_row = NULL;
    const char *condition = write_comparison(draft, &claim->terms, place);
    for (int i = 1; condition && i < claim->alternative_count; i++) {
        const char *next = write_comparison(draft, &claim->alternatives[i], place);
        bool is_another = claim->alternatives[i].standing == STARTS_NEXT_ALTERNATIVE;
        if (!next) return NULL;
        condition =
            string_format(&draft->arena, "%s %s %s", condition, is_another ? "or" : "and", next);
    }
    if (!condition || !draft->only_row) return condition;
    return string_format(&draft->arena, "i != %s or %s", draft->only_row, condition);
}

const struct item *last_item_of_claim(struct draft *draft, const struct claim *claim) {
    if (claim->kind > CLAIM_EITHER) return claim->item;
    const struct item *last = last_item_in(draft, &claim->terms);
    for (int i = 1; i < claim->alternative_count; i++) {
        const struct item *item = last_item_in(draft, &claim->alternatives[i]);
        if (item && (!last || item > last)) last = item;
    }
    return last;
}

static bool has_call(const struct claim *claim, const char *call) {
    return strstr(claim->terms.left, call) || strstr(claim->terms.right, call);
}

/* A sum of something that each case has once can only be over the cases. */
static bool is_over_cases(const struct claim *claim, const struct item *last) {
    return has_call(claim, "total(") ||
           (has_call(claim, "sum(") && !last->count && !last->line->has_rows);
}

/* An element that is the least possible comes first in a sorted list. */
static const char *write_membership(struct draft *draft, const struct claim *claim) {
    const struct item *list = claim->item;
    const char *value = claim->terms.right;
    const char *order = order_of(draft, list);
    bool rises = string_is(order, " sorted") || string_is(order, " increasing");
    if (rises && !list->first_index && string_is(write_end(draft, list, false), value))
        return string_format(&draft->arena, "%s[1] == %s", list->layout_name, value);
    return string_format(&draft->arena, "count(%s, %s) >= 1", list->layout_name, value);
}

/* The rule for a guarantee that no field can state, if it belongs after the line; or NULL. */
static const char *write_guarantee(struct draft *draft, const struct claim *claim,
                                   const struct line *line, enum setting_of_term setting) {
    const struct item *item = claim->item;
    if (!item || !is_present(item)) return NULL;
    if (claim->kind == CLAIM_UNPADDED && item->line == line && setting == IN_ROW)
        return string_format(&draft->arena, is_read_as_word(item) ? "%s[1] != \"0\"" : "%s[1] != 0",
                             item->layout_name);
    if (setting != AFTER_ROWS) return NULL;
    if (claim->kind == CLAIM_HAS && item->line == line) return write_membership(draft, claim);
    if (claim->kind == CLAIM_SOME_CHOICE && item->line->owner == line)
        return string_format(&draft->arena, "times(%s) >= 1", claim->terms.right);
    return NULL;
}

/* The same for comparisons. */
static const char *write_compared(struct draft *draft, const struct claim *claim,
                                  const struct line *line, enum setting_of_term setting) {
    const struct item *last = last_item_of_claim(draft, claim);
    if (!last || !claim->is_firm) return NULL;
    if (line != (is_over_cases(claim, last) ? NULL : last->line)) return NULL;
    if (setting == IN_ROW && has_call(claim, "sum(")) return NULL;
    return write_condition(draft, claim,
                           (struct term_place){line ? setting : IN_TOTAL, last, 0, 0});
}

void write_rules(struct draft *draft, const struct line *line, enum setting_of_term setting) {
    for (int i = 0; i < draft->facts->claims; i++) {
        struct claim *claim = &draft->facts->claim[i];
        if (!claim->is_adopted || claim->is_used) continue;
        if (draft->facts->of[claim->terms.sentence].group > 0) continue;
        const char *rule = claim->kind <= CLAIM_EITHER
                               ? write_compared(draft, claim, line, setting)
                               : write_guarantee(draft, claim, line, setting);
        if (!rule) continue;
        put_line(draft, "require ", rule);
        claim->is_used = true;
    }
}

/* "" if it has no comparison that a layout can state. */
static const char *write_group(struct draft *draft, int group) {
    struct facts *facts = draft->facts;
    const char *condition = "";
    for (struct claim *claim = facts->claim; claim < facts->claim + facts->claims; claim++) {
        if (facts->of[claim->terms.sentence].group != group) continue;
        if (claim->kind != CLAIM_COMPARISON || !claim->is_adopted) continue;
        const char *part = write_condition(draft, claim, (struct term_place){IN_TOTAL, NULL, 0, 0});
        claim->is_used = part;
        if (part)
            condition =
                string_format(&draft->arena, "%s%s%s", condition, *condition ? " and " : "", part);
    }
    return condition;
}

void write_subtasks(struct draft *draft) {
    int number = 0;
    for (int group = 1; group <= draft->facts->groups; group++) {
        const char *condition = write_group(draft, group);
        if (!*condition) continue;
        const char *name =
            ++number == 1 ? "small" : string_format(&draft->arena, "group%d", number);
        put_line(draft,
                 string_format(&draft->arena, "subtask %s %d: ", name, draft->facts->points[group]),
                 condition);
    }
}
