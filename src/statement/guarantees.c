/* Reads what a sentence's marks say of the items, such as {distinct} or {letters a-z}. */
#include "statement/claiming.h"

#include <stdlib.h>

static const char *const claim_marks[CLAIM_KINDS] = {
    [CLAIM_DISTINCT] = "distinct ",
    [CLAIM_SORTED] = "sorted ",
    [CLAIM_INCREASING] = "increasing ",
    [CLAIM_NONINCREASING] = "nonincreasing ",
    [CLAIM_DECREASING] = "decreasing ",
    [CLAIM_PERMUTATION] = "permutation ",
    [CLAIM_PRIME] = "prime ",
    [CLAIM_BALANCED] = "balanced ",
    [CLAIM_UNPADDED] = "unpadded ",
    [CLAIM_DISTINCT_CASES] = "distinct cases",
    [CLAIM_DISTINCT_ROWS] = "distinct rows",
    [CLAIM_TREE] = "tree ",
    [CLAIM_CONNECTED] = "connected ",
    [CLAIM_ACYCLIC] = "acyclic ",
    [CLAIM_DIRECTED] = "directed ",
    [CLAIM_NO_LOOPS] = "no loops",
    [CLAIM_NO_MULTIPLE_EDGES] = "no multiple edges",
};

static void add_comparison(struct claiming *claiming, const char *left, enum relation relation,
                           const char *right) {
    add_claim(claiming, CLAIM_COMPARISON, NULL)->terms =
        (struct comparison_of_terms){left, relation, right, claiming->sentence};
}

typedef bool item_test(const struct item *item);

static bool has_several_values(const struct item *item) {
    return is_stated(item) && (item->count || item->line->has_rows);
}

static bool is_a_word(const struct item *item) {
    return item->is_word;
}

static bool is_a_tag(const struct item *item) {
    return item->constant;
}

static bool starts_case(const struct item *item) {
    return item->line->opens_block && item->starts_line;
}

static bool starts_row(const struct item *item) {
    return is_stated(item) && item->line->has_rows && item->starts_line;
}

static bool starts_edge(const struct item *item) {
    if (!starts_row(item) || item->is_word) return false;
    return item->count ? string_is(item->count, "2")
                       : is_stated(item + 1) && item[1].line == item->line;
}

/* A tree comes as n-1 edges, or as n-1 parents. */
static bool may_be_tree(const struct claiming *claiming, const struct item *item) {
    const char *count = starts_row(item) ? item->line->rows : item->count;
    return count && look_up(claiming->facts->sentences->wording, "one less", count);
}

static bool may_start_tree_edge(const struct claiming *claiming, const struct item *item) {
    return item && starts_edge(item) && may_be_tree(claiming, item);
}

/* The latest such by the end of the sentence, or else the first. Edges win over parents. */
static struct item *find_tree(const struct claiming *claiming) {
    struct facts *facts = claiming->facts;
    struct item *found = NULL;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        bool is_nearer = !claiming->is_story && item->sentence <= claiming->sentence;
        if (found && starts_edge(found) && !starts_edge(item)) continue;
        if (may_be_tree(claiming, item) && (!found || is_nearer)) found = item;
    }
    return found;
}

/* A mark is of the item that it precedes closely, or that the sentence has named, or that it
 * names or declares later, or else of the latest one that suits. */
static struct item *item_for_mark(const struct claiming *claiming, const char *rest,
                                  item_test *suits) {
    struct facts *facts = claiming->facts;
    struct item *later = NULL;
    bool is_close = true;
    for (struct mark mark; !later && (mark = next_mark(facts->arena, &rest)).name;) {
        is_close &= mark.follows_closely && !string_is(mark.name, "gloss");
        if (!string_is(mark.name, "@")) continue;
        later = find_item(facts, variable_at(facts->arena, mark.argument), claiming->sentence);
        if (later && !suits(later)) later = NULL;
    }
    if (later && is_close) return later;
    struct item *named = claiming->named;
    if (named && suits(named)) return named;
    if (later) return later;
    struct item *latest = NULL;
    for (int i = 0; i < facts->items; i++) {
        struct item *item = &facts->item[i];
        bool takes_first = claiming->is_story || suits == starts_edge;
        if (!suits(item)) continue;
        if (!latest || (!takes_first && item->sentence <= claiming->sentence)) latest = item;
    }
    return latest;
}

/* "Two positive integers a and b" speaks of both. */
static struct item *next_alike(struct claiming *claiming, struct item *item) {
    struct item *next = item + 1;
    if (next == claiming->facts->item + claiming->facts->items || !is_stated(next)) return NULL;
    bool is_declared_here = item->sentence == claiming->sentence && item != claiming->named;
    return is_declared_here && next->line == item->line ? next : NULL;
}

static void add_letters(struct claiming *claiming, struct mark mark, const char *rest) {
    struct facts *facts = claiming->facts;
    struct item *word = item_for_mark(claiming, rest, is_a_word);
    if (!word && !claiming->is_story) word = facts->of[claiming->sentence].subject;
    if (!word) return;
    const char *letters = string_is(mark.argument, "space") ? " " : mark.argument;
    bool is_of_all =
        claiming->is_story || (word->sentence < claiming->sentence && !claiming->named);
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        bool is_known = claiming->is_story || item->sentence <= claiming->sentence;
        bool shares = item->is_word && ((is_of_all && is_known) || item->line == word->line);
        if (item != word && !shares) continue;
        if (claiming->is_story && item->letters && *item->letters != '\n') continue;
        const char *before = item->letters ? item->letters : claiming->is_story ? "\n" : "";
        item->letters = string_format(facts->arena, "%s%s\n", before, letters);
    }
    facts->of[claiming->sentence].gave_fact = true;
}

static void add_remainder(struct claiming *claiming, const char *rest, const char *divisor,
                          const char *remainder) {
    const struct item *item = item_for_mark(claiming, rest, is_stated);
    const char *name = item && item->name ? item->name : "_";
    const char *format = strpbrk(divisor, "+-*/") ? "@%s%%(%s)" : "@%s%%%s";
    add_comparison(claiming, string_format(claiming->facts->arena, format, name, divisor), EQUAL,
                   remainder);
}

static void take_even(struct claiming *claiming, const char *argument, const char *rest) {
    (void)argument;
    add_remainder(claiming, rest, "2", "0");
}

static void take_odd(struct claiming *claiming, const char *argument, const char *rest) {
    (void)argument;
    add_remainder(claiming, rest, "2", "1");
}

static void take_multiple(struct claiming *claiming, const char *divisor, const char *rest) {
    add_remainder(claiming, rest, divisor, "0");
}

/* A number among a list's, or a quoted letter among a word's. */
static void take_member(struct claiming *claiming, const char *member, const char *rest) {
    item_test *suits = *member == '"' ? is_a_word : has_several_values;
    add_claim(claiming, CLAIM_HAS, item_for_mark(claiming, rest, suits))->terms.right = member;
}

static void take_some_choice(struct claiming *claiming, const char *tag, const char *rest) {
    struct item *item = item_for_mark(claiming, rest, is_a_tag);
    add_claim(claiming, CLAIM_SOME_CHOICE, item)->terms.right = tag;
}

/* The latest word is as long as the one before it. */
static void take_equal_lengths(struct claiming *claiming, const char *argument, const char *rest) {
    (void)argument;
    (void)rest;
    struct facts *facts = claiming->facts;
    struct item *latest = NULL;
    struct item *earlier = NULL;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        if (!item->is_word || item->sentence > claiming->sentence) continue;
        earlier = latest;
        latest = item;
    }
    bool are_single = earlier && !has_several_values(earlier) && !has_several_values(latest);
    if (!are_single || !earlier->name) {
        facts->of[claiming->sentence].is_unused = true;
        return;
    }
    latest->length = string_format(facts->arena, "abs(@%s)", earlier->name);
    facts->of[claiming->sentence].gave_fact = true;
}

static void take_first_letters(struct claiming *claiming, const char *count, const char *rest) {
    struct item *word = item_for_mark(claiming, rest, is_a_word);
    if (word) word->first_letters = count;
}

static void take_least(struct claiming *claiming, const char *least, const char *rest) {
    struct item *item = item_for_mark(claiming, rest, is_stated);
    for (; item; item = next_alike(claiming, item)) item->least = least;
}

/* As in "c is a letter", of an item that came with no noun. */
static void take_spelled(struct claiming *claiming, const char *length, const char *rest) {
    (void)rest;
    struct item *item = claiming->named;
    if (!item || item->is_word || item->count) return;
    item->is_word = true;
    if (*length) item->length = length;
    claiming->facts->of[claiming->sentence].gave_fact = true;
}

static void take_real(struct claiming *claiming, const char *argument, const char *rest) {
    (void)argument;
    struct item *item = item_for_mark(claiming, rest, is_stated);
    for (; item; item = next_alike(claiming, item)) item->is_real = true;
}

static void take_digits(struct claiming *claiming, const char *digits, const char *rest) {
    enum { MOST_DIGITS = 9 };
    struct item *item = item_for_mark(claiming, rest, is_stated);
    for (; item; item = next_alike(claiming, item))
        item->digits = (int)FFWD_MIN(strtol(digits, NULL, 10), MOST_DIGITS);
    claiming->facts->of[claiming->sentence].gave_fact = true;
}

/* The story's own are believed only where it guarantees them. */
static const struct {
    const char *name;
    void (*take)(struct claiming *claiming, const char *argument, const char *rest);
} properties[] = {
    {"even", take_even},           {"odd", take_odd},          {"multiple", take_multiple},
    {"has", take_member},          {"some", take_some_choice}, {"equal", take_equal_lengths},
    {"first", take_first_letters}, {"least", take_least},      {"real", take_real},
    {"digits", take_digits},       {"spelled", take_spelled}};

static item_test *test_for(enum claim_kind kind) {
    if (kind >= CLAIM_TREE) return starts_edge;
    if (kind == CLAIM_DISTINCT_ROWS) return starts_row;
    if (kind == CLAIM_BALANCED) return is_a_word;
    if (kind == CLAIM_DISTINCT_CASES) return starts_case;
    if (kind == CLAIM_PRIME || kind == CLAIM_UNPADDED) return is_stated;
    return has_several_values;
}

/* "Three distinct integers a, b and c" differ from each other. False if it names none. */
static bool claim_unequal_numbers(struct claiming *claiming, const char *rest) {
    struct facts *facts = claiming->facts;
    struct strings earlier = {0};
    for (struct mark mark; (mark = next_mark(facts->arena, &rest)).name && mark.follows_closely;) {
        if (!string_is(mark.name, "@")) continue;
        const struct item *item =
            find_item(facts, variable_at(facts->arena, mark.argument), claiming->sentence);
        if (!item || item->count || item->is_word) break;
        for (size_t i = 0; i < earlier.count; i++)
            add_comparison(claiming, earlier.item[i], UNEQUAL, mark.argument);
        strings_add(facts->arena, &earlier, mark.argument);
    }
    return earlier.count > 1;
}

/* What is said after two groups of points may be of both together, which no layout can state. */
static bool has_earlier_twin(const struct claiming *claiming, const struct item *item) {
    if (!item->name || item->sentence >= claiming->sentence) return false;
    for (const struct item *other = claiming->facts->item; other < item; other++)
        if (starts_row(other) && other->name && string_is(other->name, item->name)) return true;
    return false;
}

/* Rows that differ may still be at one point, if they have more than its coordinates. */
static bool has_more_than_a_point(const struct item *first) {
    const struct item *third = first;
    for (int i = 0; i < 2; i++)
        if ((++third)->line != first->line || !is_stated(third)) return false;
    return !third->name || !strchr("zZ", *third->name);
}

/* A layout can keep values apart within one list or column, or whole rows apart, and no more. */
static bool says_more_than_claimed(const struct claiming *claiming, enum claim_kind kind,
                                   const struct item *item) {
    if (kind == CLAIM_DISTINCT) return claiming->lists_two_items;
    if (kind != CLAIM_DISTINCT_ROWS) return false;
    return has_earlier_twin(claiming, item) || has_more_than_a_point(item);
}

static bool is_marked_anywhere(const struct sentences *sentences, const char *mark) {
    for (int i = 0; i < sentences->count; i++)
        if (strstr(sentences->sentence[i].marked, mark)) return true;
    return false;
}

/* A story's "permutation" or "sorted" is as often of the answer, unless it is said to be given. */
static void take_guarantee(struct claiming *claiming, enum claim_kind kind, const char *rest) {
    struct facts *facts = claiming->facts;
    struct item *item = item_for_mark(claiming, rest, test_for(kind));
    bool is_of_graph = kind >= CLAIM_TREE;
    if (kind == CLAIM_TREE && find_tree(claiming)) item = find_tree(claiming);
    if (kind == CLAIM_UNPADDED && claiming->is_story) return;
    if (kind == CLAIM_DIRECTED && is_marked_anywhere(facts->sentences, "{undirected}")) return;
    bool is_given = look_up(facts->sentences->wording, "is given", claiming->marked);
    if (claiming->is_story && !claiming->is_firm && !is_of_graph && !is_given) return;
    if (!item && kind == CLAIM_DISTINCT_ROWS) {
        kind = CLAIM_DISTINCT;
        item = item_for_mark(claiming, rest, has_several_values);
    }
    bool is_about_rows = kind == CLAIM_DISTINCT && item && item != claiming->named &&
                         !item->count && !item->starts_line && item->sentence < claiming->sentence;
    if (is_about_rows) {
        kind = CLAIM_DISTINCT_ROWS;
        item = item_for_mark(claiming, rest, starts_row);
    }
    if (item && claiming->is_firm && says_more_than_claimed(claiming, kind, item))
        facts->of[claiming->sentence].is_unused = true;
    if (kind == CLAIM_DISTINCT && !claiming->is_firm && may_start_tree_edge(claiming, item)) return;
    if (kind == CLAIM_DISTINCT && claim_unequal_numbers(claiming, rest)) return;
    bool is_only_a_noun = !item && (kind == CLAIM_PERMUTATION || kind == CLAIM_BALANCED) &&
                          strstr(claiming->marked, "{line}");
    if (is_only_a_noun) return;
    /* "The length of the permutation" leaves open which later list that is, if any. */
    bool is_foretold = kind == CLAIM_PERMUTATION && item && item->sentence > claiming->sentence;
    add_claim(claiming, kind, item)->is_firm &= !is_foretold;
}

static void take_named(struct claiming *claiming, struct item *item, bool goes_on_a_list) {
    const struct item *before = claiming->named;
    if (goes_on_a_list && before && before != item && has_several_values(before))
        claiming->lists_two_items = true;
    claiming->named = item;
}

void read_guarantees(struct claiming *claiming) {
    struct facts *facts = claiming->facts;
    const char *rest = claiming->marked;
    for (struct mark mark; (mark = next_mark(facts->arena, &rest)).name;) {
        if (string_is(mark.name, "@") || string_is(mark.name, "bounded")) {
            struct item *item =
                find_item(facts, variable_at(facts->arena, mark.argument), claiming->sentence);
            if (item) take_named(claiming, item, mark.follows_closely && *mark.name == '@');
            continue;
        }
        if (string_is(mark.name, "letters")) add_letters(claiming, mark, rest);
        for (size_t i = 0; claiming->is_firm && i < FFWD_COUNT(properties); i++)
            if (string_is(mark.name, properties[i].name))
                properties[i].take(claiming, mark.argument, rest);
        const char *whole = string_format(facts->arena, "%s %s", mark.name, mark.argument);
        for (enum claim_kind kind = CLAIM_DISTINCT; kind < CLAIM_KINDS; kind++)
            if (claim_marks[kind] && string_is(whole, claim_marks[kind]))
                take_guarantee(claiming, kind, rest);
        claiming->lists_two_items = false;
    }
}

void claim_tree(struct claiming *claiming) {
    struct facts *facts = claiming->facts;
    if (!look_up(facts->sentences->wording, "speaks of trees", claiming->marked)) return;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        if (!may_start_tree_edge(claiming, item)) continue;
        record_claim(
            facts,
            (struct claim){.kind = CLAIM_TREE, .item = item, .terms.sentence = claiming->sentence});
    }
}
