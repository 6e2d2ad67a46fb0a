/* Reads what marks say of several values together, such as {distinct} or {tree}. */
#include "statement/claiming.h"

static const char *const claim_marks[CLAIM_KINDS] = {
    [CLAIM_DISTINCT] = "distinct ",
    [CLAIM_SORTED] = "sorted ",
    [CLAIM_INCREASING] = "increasing ",
    [CLAIM_NONINCREASING] = "nonincreasing ",
    [CLAIM_DECREASING] = "decreasing ",
    [CLAIM_PERMUTATION] = "permutation ",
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

static bool starts_case(const struct item *item) {
    return item->line->opens_block && item->starts_line;
}

static bool may_start_tree_edge(const struct claiming *claiming, const struct item *item) {
    return item && starts_edge(item) && may_be_tree(claiming, item);
}

static item_test *test_for(enum claim_kind kind) {
    if (kind >= CLAIM_TREE) return starts_edge;
    if (kind == CLAIM_DISTINCT_ROWS) return starts_row;
    if (kind == CLAIM_BALANCED) return is_a_word;
    if (kind == CLAIM_DISTINCT_CASES) return starts_case;
    if (kind == CLAIM_UNPADDED) return is_stated;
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
            claim_comparison(claiming, earlier.item[i], UNEQUAL, mark.argument);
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
    if (kind == CLAIM_DISTINCT) return claiming->listed_count > 1 && !claiming->list_has_ended;
    if (kind != CLAIM_DISTINCT_ROWS) return false;
    return has_earlier_twin(claiming, item) || has_more_than_a_point(item);
}

static bool is_marked_anywhere(const struct sentences *sentences, const char *mark) {
    for (int i = 0; i < sentences->count; i++)
        if (strstr(sentences->sentence[i].marked, mark)) return true;
    return false;
}

static bool names_item(const struct facts *facts, int sentence, const struct item *item) {
    const char *marked = facts->sentences->sentence[sentence].marked;
    for (const char *at = marked; (at = strchr(at, '@')); at++)
        if (variable_names(variable_at(facts->arena, at), item)) return true;
    return false;
}

/* Rows of two numbers may as well be questions about the story's graph. */
static bool is_said_to_be_edge(const struct facts *facts, const struct item *item) {
    for (int i = 0; i < facts->sentences->count; i++) {
        const struct item *subject = facts->of[i].subject;
        bool is_in_input = facts->sentences->sentence[i].section == INPUT;
        bool is_of_its_line = is_in_input && subject && subject->line == item->line;
        if (!is_of_its_line && i != item->line->sentence && !names_item(facts, i, item)) continue;
        if (look_up(facts->sentences->wording, "speaks of edges",
                    facts->sentences->sentence[i].source))
            return true;
    }
    return false;
}

static bool is_only_candidate(const struct facts *facts, const struct item *item,
                              item_test *suits) {
    for (const struct item *other = facts->item; other < facts->item + facts->items; other++)
        if (other != item && suits(other)) return false;
    return true;
}

/* The story may speak of anything, so it must be plain which item it means. */
static bool story_speaks_of(const struct claiming *claiming, enum claim_kind kind,
                            const struct item *item) {
    const struct facts *facts = claiming->facts;
    if (!item) return false;
    if (kind >= CLAIM_TREE) return is_said_to_be_edge(facts, item);
    if (kind == CLAIM_DISTINCT && may_start_tree_edge(claiming, item)) return false;
    return names_item(facts, claiming->sentence, item) ||
           is_only_candidate(facts, item, test_for(kind));
}

/* A story's "permutation" is as often of the answer, unless it is said to be given. */
static bool story_asserts(const struct claiming *claiming, enum claim_kind kind) {
    if (kind == CLAIM_UNPADDED || !claiming->asserts) return false;
    if (kind != CLAIM_PERMUTATION && kind != CLAIM_BALANCED) return true;
    return look_up(claiming->facts->sentences->wording, "is given", claiming->marked);
}

/* "They are distinct", after rows of several numbers, is of whole rows. */
static bool is_about_rows(const struct claiming *claiming, const struct item *item) {
    if (!item || item == claiming->named || item->count) return false;
    return !item->starts_line && item->sentence < claiming->sentence;
}

/* The item of a guarantee, whose kind may change with it. */
static struct item *find_subject(const struct claiming *claiming, enum claim_kind *kind,
                                 const char *rest) {
    if (*kind == CLAIM_TREE && find_tree(claiming)) return find_tree(claiming);
    struct item *item = item_for_mark(claiming, rest, test_for(*kind));
    if (!item && *kind == CLAIM_DISTINCT_ROWS)
        *kind = CLAIM_DISTINCT;
    else if (*kind == CLAIM_DISTINCT && is_about_rows(claiming, item))
        *kind = CLAIM_DISTINCT_ROWS;
    return item_for_mark(claiming, rest, test_for(*kind));
}

/* Where rows are edges with weights, distinct pairs are distinct edges. */
static bool is_of_ends_alone(const struct claiming *claiming, enum claim_kind kind,
                             const struct item *item) {
    if (kind != CLAIM_DISTINCT_ROWS || !item || !starts_edge(item)) return false;
    return has_more_than_a_point(item) && is_said_to_be_edge(claiming->facts, item);
}

static void take_guarantee(struct claiming *claiming, enum claim_kind kind, const char *rest) {
    struct facts *facts = claiming->facts;
    bool *is_unused = &facts->of[claiming->sentence].is_unused;
    if (kind == CLAIM_DIRECTED && is_marked_anywhere(facts->sentences, "{undirected}")) return;
    if (!claiming->is_firm && !story_asserts(claiming, kind)) return;
    if (kind == CLAIM_DISTINCT && claiming->is_firm && claim_unequal_numbers(claiming, rest))
        return;
    struct item *item = find_subject(claiming, &kind, rest);
    bool is_of_distinctness = kind == CLAIM_DISTINCT || kind == CLAIM_DISTINCT_ROWS;
    if (!claiming->is_firm && !story_speaks_of(claiming, kind, item)) {
        *is_unused |= is_of_distinctness && item && !may_start_tree_edge(claiming, item);
        return;
    }
    if (is_of_ends_alone(claiming, kind, item)) {
        if (!is_marked_anywhere(facts->sentences, "{undirected}"))
            add_claim(claiming, CLAIM_DIRECTED, item);
        kind = CLAIM_NO_MULTIPLE_EDGES;
    }
    if (item && says_more_than_claimed(claiming, kind, item)) *is_unused = true;
    bool is_a_noun = kind == CLAIM_PERMUTATION || kind == CLAIM_BALANCED;
    if (is_a_noun && !item && strstr(claiming->marked, "{line}")) return;
    /* "The length of the permutation" leaves open which later list that is, if any. */
    bool is_foretold = kind == CLAIM_PERMUTATION && item && item->sentence > claiming->sentence;
    add_claim(claiming, kind, item)->is_firm &= !is_foretold;
}

static void take_primes(struct claiming *claiming, const char *rest) {
    for (struct item *item = first_alike(claiming, rest); item; item = next_alike(claiming, item))
        add_claim(claiming, CLAIM_PRIME, item);
}

void read_guarantees(struct claiming *claiming) {
    struct facts *facts = claiming->facts;
    const char *rest =
        facts->sentences->sentence[claiming->sentence].is_block ? "" : claiming->marked;
    for (struct mark mark; (mark = next_mark(facts->arena, &rest)).name;) {
        if (string_is(mark.name, "@") || string_is(mark.name, "bounded")) {
            note_named(claiming, mark);
            continue;
        }
        take_property(claiming, mark, rest);
        if (string_is(mark.name, "prime") && claiming->is_firm) take_primes(claiming, rest);
        const char *whole = string_format(facts->arena, "%s %s", mark.name, mark.argument);
        for (enum claim_kind kind = CLAIM_DISTINCT; kind < CLAIM_KINDS; kind++)
            if (claim_marks[kind] && string_is(whole, claim_marks[kind]))
                take_guarantee(claiming, kind, rest);
        claiming->list_has_ended = true;
    }
}

void doubt_trees(struct facts *facts) {
    struct claiming claiming = {.facts = facts};
    for (const struct item *item = facts->item; item < facts->item + facts->items; item++) {
        bool is_in_doubt = may_start_tree_edge(&claiming, item) && is_said_to_be_edge(facts, item);
        for (int i = 0; i < facts->claims; i++)
            is_in_doubt &= facts->claim[i].kind != CLAIM_TREE || facts->claim[i].item != item;
        facts->of[item->line->sentence].is_unused |= is_in_doubt;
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
