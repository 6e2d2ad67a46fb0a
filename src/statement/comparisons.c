/* Turns a sentence's comparisons into claims, and passes over those that restrict nothing. */
#include "statement/claiming.h"

/* a_i < a_{i+1} is an order, and a_i != a_j is distinctness. */
static enum claim_kind kind_of_comparison(struct facts *facts,
                                          const struct comparison_of_terms *terms) {
    if (!is_lone_variable(terms->left) || !is_lone_variable(terms->right)) return CLAIM_COMPARISON;
    struct variable left = variable_at(facts->arena, terms->left);
    struct variable right = variable_at(facts->arena, terms->right);
    if (!string_is(left.name, right.name) || !is_running(left.subscript) ||
        !is_running(right.subscript) || strchr(left.subscript, ','))
        return CLAIM_COMPARISON;
    bool rises = strchr(left.subscript, '-') || strchr(right.subscript, '+');
    bool falls = strchr(left.subscript, '+') || strchr(right.subscript, '-');
    if (rises == falls) return terms->relation == UNEQUAL ? CLAIM_DISTINCT : CLAIM_COMPARISON;
    if (terms->relation == LESS) return rises ? CLAIM_INCREASING : CLAIM_DECREASING;
    if (terms->relation == AT_MOST) return rises ? CLAIM_SORTED : CLAIM_NONINCREASING;
    return CLAIM_COMPARISON;
}

/* As 1 <= i <= n is, which only says what i runs over. */
static bool is_of_an_index(struct facts *facts, const struct comparison_of_terms *terms) {
    const char *sides[] = {terms->left, terms->right};
    for (int side = 0; side < 2; side++) {
        if (!is_lone_variable(sides[side]) || strlen(sides[side]) != 2 || !is_running(sides[side]))
            continue;
        if (find_item(facts, variable_at(facts->arena, sides[side]), terms->sentence)) continue;
        if (!strchr(sides[!side], '[')) return true;
    }
    return false;
}

/* As p = x/y is, where the input has no p. A bound on p would still go unused. */
static bool is_a_definition(struct facts *facts, const struct comparison_of_terms *terms) {
    if (terms->relation != EQUAL || !is_lone_variable(terms->left)) return false;
    struct variable variable = variable_at(facts->arena, terms->left);
    for (int i = 0; i < facts->items; i++)
        if (facts->item[i].name && string_is(facts->item[i].name, variable.name)) return false;
    return strlen(variable.name) != 2 && strchr(terms->right, '@');
}

/* As 1 <= type <= 2 does, where each of the two has a choice of its own. */
static bool bounds_a_tag(struct facts *facts, const struct comparison_of_terms *terms) {
    bool is_high = is_one_digit(terms->right);
    const char *name = is_high ? terms->left : terms->right;
    const char *bound = is_high ? terms->right : terms->left;
    if (terms->relation != AT_MOST || !is_one_digit(bound) || !is_lone_variable(name)) return false;
    const struct item *item = find_item(facts, variable_at(facts->arena, name), terms->sentence);
    return item && item->line->choices >= 2 && *bound - '0' <= item->line->choices;
}

/* Such a bound serves only where an item has none of its own. */
static bool is_of_no_name(const char *term) {
    return string_is(term, "@_") || string_is(term, "abs(@_)");
}

static bool fixes_a_number(const struct comparison_of_terms *terms) {
    return terms->relation == EQUAL && is_lone_variable(terms->left) && !strchr(terms->left, '[');
}

/* n = 1 is both ends of a range. */
static void split_equality(struct facts *facts, struct claim *claim) {
    claim->terms.relation = AT_MOST;
    struct claim reverse = *claim;
    reverse.terms.left = claim->terms.right;
    reverse.terms.right = claim->terms.left;
    record_claim(facts, reverse);
}

/* The word whose length has this name, where the input has no such number; or NULL. */
static struct item *word_of_length(struct facts *facts, const char *name) {
    if (find_item(facts, variable_at(facts->arena, name), MOST_SENTENCES - 1)) return NULL;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++)
        if (item->is_word && item->length && string_is(item->length, name)) return item;
    return NULL;
}

/* The item that is "the number of" that noun, if no other number shares its sentence. */
static const struct item *item_counting(struct facts *facts, const char *noun) {
    const char *gloss = string_format(facts->arena, "number of %s", noun);
    const struct item *found = NULL;
    for (const struct item *item = facts->item; item < facts->item + facts->items; item++) {
        if (!is_stated(item) || (found && item->count && item->line == found->line)) continue;
        if (!strstr(facts->sentences->sentence[item->sentence].source, gloss)) continue;
        if (found || !item->name) return NULL;
        found = item;
    }
    return found;
}

/* What a word's length, or a counted noun such as @_cards, is in the items' names; or NULL. */
static const char *meaning_of(struct facts *facts, const char *variable) {
    struct item *word = word_of_length(facts, variable);
    if (word && !word->name) word->name = "s";
    if (word) return string_format(facts->arena, "abs(@%s)", word->name);
    if (!string_starts(variable, "@_") || is_of_no_name(variable)) return NULL;
    const struct item *count = item_counting(facts, variable + strlen("@_"));
    return count ? string_format(facts->arena, "@%s", count->name) : NULL;
}

static const char *in_names_of_items(struct facts *facts, const char *term) {
    const char *renamed = "";
    const char *copied = term;
    for (const char *at = term; (at = strchr(at, '@')); at = end_of_variable(at)) {
        const char *end = end_of_variable(at);
        const char *meaning =
            meaning_of(facts, string_format(facts->arena, "%.*s", (int)(end - at), at));
        if (!meaning) continue;
        renamed =
            string_format(facts->arena, "%s%.*s%s", renamed, (int)(at - copied), copied, meaning);
        copied = end;
    }
    return string_format(facts->arena, "%s%s", renamed, copied);
}

/* As a_i != b_j does. A layout's rule has just one index. */
static bool compares_every_pair(const struct comparison_of_terms *terms) {
    if (strstr(terms->left, "[@i]")) return strstr(terms->right, "[@j]");
    return strstr(terms->left, "[@j]") && strstr(terms->right, "[@i]");
}

static void leave_unused(struct claiming *claiming) {
    claiming->facts->of[claiming->sentence].is_unused |= claiming->is_firm;
}

static void read_comparison(struct claiming *claiming, const struct comparison_of_terms *terms) {
    struct facts *facts = claiming->facts;
    if (is_of_an_index(facts, terms) || is_a_definition(facts, terms)) return;
    enum claim_kind kind = kind_of_comparison(facts, terms);
    if (kind != CLAIM_COMPARISON && !claiming->is_firm) return;
    if (kind == CLAIM_COMPARISON && compares_every_pair(terms)) {
        leave_unused(claiming);
        return;
    }
    struct item *item = NULL;
    if (kind != CLAIM_COMPARISON)
        item = find_item(facts, variable_at(facts->arena, terms->left), terms->sentence);
    bool is_vague = is_of_no_name(terms->left) || is_of_no_name(terms->right);
    if (is_vague && claiming->is_story) return;
    struct claim *claim = add_claim(claiming, kind, item);
    claim->terms = *terms;
    claim->is_firm &= !is_vague && !bounds_a_tag(facts, terms);
    claim->is_promised = is_vague && claiming->promises;
    if (claim->is_firm && fixes_a_number(terms)) split_equality(facts, claim);
}

static void read_alternatives(struct claiming *claiming, const struct comparison_of_terms *first) {
    const struct sentences *sentences = claiming->facts->sentences;
    const struct comparison_of_terms *end = first + 1;
    while (end < sentences->comparison + sentences->comparisons &&
           (end->standing == STARTS_NEXT_ALTERNATIVE || end->standing == IN_ALTERNATIVE))
        end++;
    for (const struct comparison_of_terms *terms = first; terms < end; terms++) {
        if (!compares_every_pair(terms) && claiming->is_firm) continue;
        leave_unused(claiming);
        return;
    }
    struct claim *claim = add_claim(claiming, CLAIM_EITHER, NULL);
    claim->terms = *first;
    claim->alternatives = first;
    claim->alternative_count = (int)(end - first);
}

void read_comparisons(struct claiming *claiming) {
    struct facts *facts = claiming->facts;
    for (int i = 0; i < facts->sentences->comparisons; i++) {
        struct comparison_of_terms *terms = &facts->sentences->comparison[i];
        if (terms->sentence != claiming->sentence) continue;
        terms->left = in_names_of_items(facts, terms->left);
        terms->right = in_names_of_items(facts, terms->right);
        if (terms->standing == STANDS_ALONE) read_comparison(claiming, terms);
        if (terms->standing == STARTS_ALTERNATIVES) read_alternatives(claiming, terms);
        if (terms->standing == STANDS_UNCLEAR) leave_unused(claiming);
    }
}
