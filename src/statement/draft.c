/* Writes the lines, repeats, rules and subtasks of a draft. */
#include "statement/draft.h"

static void put_line(struct draft *draft, const char *start, const char *rest) {
    strings_add(&draft->arena, &draft->lines,
                string_format(&draft->arena, "%*s%s%s", 2 * draft->depth, "", start, rest));
}

static void begin_block(struct draft *draft, const char *start, const char *rest) {
    put_line(draft, start, rest);
    draft->depth++;
}

static void end_block(struct draft *draft) {
    draft->depth--;
    put_line(draft, "end", "");
}

static const char *order_of(struct draft *draft, const struct item *item) {
    bool is_distinct = use_claim(draft, CLAIM_DISTINCT, item);
    is_distinct |= use_claim(draft, CLAIM_PERMUTATION, item) != NULL;
    if (is_read_as_word(item)) return is_distinct ? " distinct" : "";
    bool is_sorted = use_claim(draft, CLAIM_SORTED, item);
    bool never_rises = use_claim(draft, CLAIM_NONINCREASING, item);
    if (use_claim(draft, CLAIM_INCREASING, item) || (is_sorted && is_distinct))
        return " increasing";
    if (use_claim(draft, CLAIM_DECREASING, item) || (never_rises && is_distinct))
        return " decreasing";
    if (is_sorted) return " sorted";
    if (never_rises) return " nonincreasing";
    return is_distinct ? " distinct" : "";
}

static const char *with_index(struct draft *draft, const char *count, const char *first) {
    if (!first || !string_is(first, "2")) {
        bool is_from_zero = first && string_is(first, "0");
        return string_format(&draft->arena, is_from_zero ? "i = 0..%s-1" : "i = 1..%s", count);
    }
    if (string_ends(count, "-1"))
        return string_format(&draft->arena, "i = 2..%.*s", (int)strlen(count) - 2, count);
    return string_format(&draft->arena, "i = 2..%s+1", count);
}

static const char *write_range(struct draft *draft, const struct item *item) {
    const char *low = write_end(draft, item, false);
    return string_format(&draft->arena, "%s..%s", low, write_end(draft, item, true));
}

/* A list of numbers that a sample shows as a word has its count for a length, and the reverse. */
static const char *write_word(struct draft *draft, const struct item *item, const char *count) {
    struct ffwd_arena *arena = &draft->arena;
    const char *length = write_count(draft, item->length, item->length_reading, item);
    if (!length && !item->is_word) {
        length = count;
        count = NULL;
    }
    if (item->form == AS_SPACED_LETTERS) {
        draft->is_void |= !length;
        count = length;
        length = "1";
    }
    if (!length) length = write_range(draft, item);
    const char *first = item->letters_reading == LETTERS_AS_STATED
                            ? write_count(draft, item->first_letters, COUNT_AS_STATED, item)
                            : NULL;
    const char *form = first ? string_format(arena, " first %s", first) : "";
    const char *letters =
        use_claim(draft, CLAIM_BALANCED, item) ? NULL : write_letters(draft, item);
    return string_format(arena, "%s%s[%s] of \"%s\"%s%s", item->layout_name,
                         count ? string_format(arena, "[%s]", count) : "", length,
                         letters ? letters : "()", letters ? form : " balanced",
                         order_of(draft, item));
}

static const char *write_digits(struct draft *draft, const struct item *item) {
    enum { USUAL_DIGITS = 9 };
    if (item->form != AS_REAL) return use_claim(draft, CLAIM_PRIME, item) ? " prime" : "";
    if (!item->digits)
        doubts_add(&draft->doubts, item,
                   string_format(&draft->arena, "the digits of %s after its point are a guess",
                                 item->layout_name));
    return string_format(&draft->arena, " digits %d", item->digits ? item->digits : USUAL_DIGITS);
}

/* Whether each vertex from the second has an earlier one for its parent, which makes a tree. */
static bool has_earlier_parents(const struct item *item, const char *range) {
    if (item->first_index && string_is(item->first_index, "2")) return string_is(range, "1..i-1");
    return !item->first_index && string_is(range, "1..i");
}

static const char *write_field(struct draft *draft, const struct item *item) {
    struct ffwd_arena *arena = &draft->arena;
    if (item->constant)
        return string_format(arena,
                             item->constant[strspn(item->constant, "0123456789")] ? "\"%s\"" : "%s",
                             item->constant);
    if (item->is_spare)
        doubts_add(&draft->doubts, item,
                   string_format(&draft->arena, "only the samples show %s", item->layout_name));
    const char *count = write_count(draft, item->count, item->count_reading, item);
    if (is_read_as_word(item)) return write_word(draft, item, count);
    bool row_uses_index = draft->uses_index;
    draft->uses_index = false;
    const char *range = write_range(draft, item);
    if (count && (draft->uses_index || item->first_index))
        count = with_index(draft, count, item->first_index);
    draft->uses_index = row_uses_index || (!count && draft->uses_index);
    draft->has_parents |= has_earlier_parents(item, range) && use_claim(draft, CLAIM_TREE, item);
    bool is_a_list_of_digits = count && item->letters;
    if (!is_a_list_of_digits) use_claim(draft, CLAIM_UNPADDED, item);
    const char *digits = write_digits(draft, item);
    return string_format(arena, "%s%s in %s%s%s", item->layout_name,
                         count ? string_format(arena, "[%s]", count) : "", range, digits,
                         order_of(draft, item));
}

static const char *write_comparison(struct draft *draft, const struct claim *claim,
                                    struct term_place place) {
    static const char *const signs[] = {
        [AT_MOST] = "<=", [LESS] = "<", [EQUAL] = "==", [UNEQUAL] = "!="};
    place.sentence = claim->terms.sentence;
    const char *left = write_term(draft, claim->terms.left, place);
    const char *right = write_term(draft, claim->terms.right, place);
    if (!left || !right) return NULL;
    if (word_of_letter(draft, claim->terms.left, place.sentence) && is_one_digit(right))
        right = string_format(&draft->arena, "\"%s\"", right);
    if (word_of_letter(draft, claim->terms.right, place.sentence) && is_one_digit(left))
        left = string_format(&draft->arena, "\"%s\"", left);
    return string_format(&draft->arena, "%s %s %s", left, signs[claim->terms.relation], right);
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

/* The comparisons that no range has taken. With no line, those over all cases. */
static void write_rules(struct draft *draft, const struct line *line,
                        enum setting_of_term setting) {
    for (int i = 0; i < draft->facts->claims; i++) {
        struct claim *claim = &draft->facts->claim[i];
        if (!claim->is_adopted || claim->is_used || draft->facts->of[claim->terms.sentence].points)
            continue;
        const char *rule = write_guarantee(draft, claim, line, setting);
        const struct item *last = claim->kind == CLAIM_COMPARISON && claim->is_firm
                                      ? last_item_in(draft, &claim->terms)
                                      : NULL;
        bool belongs_here = last && (is_over_cases(claim, last) ? !line : last->line == line);
        if (belongs_here && (setting != IN_ROW || !has_call(claim, "sum(")))
            rule = write_comparison(draft, claim,
                                    (struct term_place){line ? setting : IN_TOTAL, last, 0, 0});
        if (!rule) continue;
        put_line(draft, "require ", rule);
        claim->is_used = true;
    }
}

static struct item *first_item_on(struct draft *draft, const struct line *line) {
    struct item *item = draft->facts->item;
    while (item + 1 < draft->facts->item + draft->facts->items && item->line < line) item++;
    return item;
}

static void write_items(struct draft *draft, const struct line *line, bool may_join) {
    struct facts *facts = draft->facts;
    bool joins = may_join && line->form == LINE_JOINED && draft->lines.count > 0;
    for (struct item *item = first_item_on(draft, line);
         item < facts->item + facts->items && item->line == line; item++) {
        if (!is_present(item)) continue;
        const char *field = write_field(draft, item);
        if (joins && !draft->arena.failed) {
            const char **last = &draft->lines.item[draft->lines.count - 1];
            *last = string_format(&draft->arena, "%s, %s", *last, field);
        } else {
            put_line(draft, field, "");
        }
        draft->line_of[item - facts->item] = draft->lines.count;
        joins = line->form != LINE_SPLIT;
    }
    write_rules(draft, line, IN_ROW);
}

static void write_row(struct draft *draft, const struct line *line, bool may_join) {
    if (line->choices < 2 || line->form == LINE_WITHOUT_CHOICES) {
        write_items(draft, line, may_join);
        return;
    }
    const char *keyword = "either";
    for (const struct line *choice = line; choice < draft->facts->line + draft->facts->lines;
         choice++) {
        if (choice->owner != line) continue;
        begin_block(draft, keyword, "");
        write_items(draft, choice, false);
        draft->depth--;
        keyword = "or";
    }
    put_line(draft, "end", "");
}

/* The vertices are as many as the first end of an edge has values. */
static const char *write_vertices(struct draft *draft, const struct item *end) {
    const char *last = write_end(draft, end, true);
    bool is_from_zero = string_is(write_end(draft, end, false), "0");
    bool is_one_less = string_ends(last, "-1");
    if (is_one_less) return string_format(&draft->arena, "%.*s", (int)strlen(last) - 2, last);
    return is_from_zero ? string_format(&draft->arena, "%s+1", last) : last;
}

static const char *write_graph(struct draft *draft, const struct item *end) {
    bool has_no_loops = use_claim(draft, CLAIM_NO_LOOPS, end);
    bool has_no_repeats = use_claim(draft, CLAIM_NO_MULTIPLE_EDGES, end);
    bool is_connected = use_claim(draft, CLAIM_CONNECTED, end);
    bool is_acyclic = use_claim(draft, CLAIM_ACYCLIC, end);
    bool is_directed = use_claim(draft, CLAIM_DIRECTED, end);
    const char *distinct = use_claim(draft, CLAIM_DISTINCT_ROWS, end) ? " distinct" : "";
    if (!draft->has_parents && use_claim(draft, CLAIM_TREE, end))
        return string_format(&draft->arena, " tree(%s)", write_vertices(draft, end));
    if (!has_no_loops && !has_no_repeats && !is_connected && !is_acyclic) return distinct;
    if (is_directed && is_connected)
        doubts_add(&draft->doubts, end, "connected does not say which way the edges lead");
    return string_format(
        &draft->arena, "%s graph(%s)%s%s%s%s", distinct, write_vertices(draft, end),
        has_no_loops || has_no_repeats ? " simple" : "", is_connected ? " connected" : "",
        is_directed ? " directed" : "", is_acyclic ? " acyclic" : "");
}

/* The head of a repeat depends on whether its rows use their index, so it is written last. */
static void write_line(struct draft *draft, const struct line *line) {
    const struct item *first = first_item_on(draft, line);
    const char *blocks = line->opens_block || line->block_reading >= FIRST_CANDIDATE
                             ? write_count(draft, line->blocks, line->block_reading, first)
                             : NULL;
    if (blocks && use_claim(draft, CLAIM_DISTINCT_CASES, first))
        blocks = string_format(&draft->arena, "%s distinct", blocks);
    if (blocks) begin_block(draft, "repeat ", blocks);
    const char *rows = write_count(draft, line->rows, line->rows_reading, first);
    size_t head = draft->lines.count;
    if (rows) begin_block(draft, "repeat ", "");
    draft->uses_index = draft->has_parents = false;
    write_row(draft, line, !rows && !blocks);
    if (rows && draft->lines.count == head + 1) {
        draft->lines.item[--draft->lines.count] = NULL;
        draft->depth--;
    } else if (rows && !draft->arena.failed) {
        if (draft->uses_index) rows = with_index(draft, rows, NULL);
        const char *graph = write_graph(draft, first);
        draft->lines.item[head] =
            string_format(&draft->arena, "%s%s%s", draft->lines.item[head], rows, graph);
        end_block(draft);
    }
    write_rules(draft, line, AFTER_ROWS);
}

static void write_subtasks(struct draft *draft) {
    struct facts *facts = draft->facts;
    int number = 0;
    for (int sentence = 0; sentence < facts->sentences->count; sentence++) {
        const char *condition = "";
        for (int i = 0; facts->of[sentence].points && i < facts->claims; i++) {
            struct claim *claim = &facts->claim[i];
            if (claim->terms.sentence != sentence || claim->kind != CLAIM_COMPARISON ||
                !claim->is_adopted)
                continue;
            const char *part =
                write_comparison(draft, claim, (struct term_place){IN_TOTAL, NULL, 0, 0});
            claim->is_used = part;
            if (part)
                condition = string_format(&draft->arena, "%s%s%s", condition,
                                          *condition ? " and " : "", part);
        }
        if (!*condition) continue;
        const char *name =
            ++number == 1 ? "small" : string_format(&draft->arena, "group%d", number);
        put_line(draft,
                 string_format(&draft->arena, "subtask %s %d: ", name, facts->of[sentence].points),
                 condition);
    }
}

void draft_write(struct draft *draft) {
    struct facts *facts = draft->facts;
    for (int i = 0; i < facts->claims; i++) facts->claim[i].is_used = false;
    for (const struct line *line = facts->line; line < facts->line + facts->lines; line++)
        if (!line->owner && line->form != LINE_ABSENT) write_line(draft, line);
    while (draft->depth > 0) end_block(draft);
    write_rules(draft, NULL, AFTER_ROWS);
    write_subtasks(draft);
}
