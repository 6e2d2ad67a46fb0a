/* Reads what holds of the items, and accounts for every sentence that may restrict the input. */
#include "statement/facts.h"

#include <stdlib.h>

static const char *const claim_marks[CLAIM_KINDS] = {[CLAIM_DISTINCT] = "distinct ",
                                                     [CLAIM_SORTED] = "sorted ",
                                                     [CLAIM_INCREASING] = "increasing ",
                                                     [CLAIM_NONINCREASING] = "nonincreasing ",
                                                     [CLAIM_DECREASING] = "decreasing ",
                                                     [CLAIM_PERMUTATION] = "permutation ",
                                                     [CLAIM_PRIME] = "prime ",
                                                     [CLAIM_BALANCED] = "balanced ",
                                                     [CLAIM_DISTINCT_ROWS] = "distinct rows",
                                                     [CLAIM_TREE] = "tree ",
                                                     [CLAIM_CONNECTED] = "connected ",
                                                     [CLAIM_ACYCLIC] = "acyclic ",
                                                     [CLAIM_DIRECTED] = "directed ",
                                                     [CLAIM_NO_LOOPS] = "no loops",
                                                     [CLAIM_NO_MULTIPLE_EDGES] =
                                                         "no multiple edges"};

struct claiming {
    struct facts *facts;
    int sentence;
    const char *marked;
    bool is_story; /* and so may speak of anything */
    bool is_firm;
    struct item *named; /* the latest that the sentence has named so far, or NULL */
};

static struct claim *add_claim(struct claiming *claiming, enum claim_kind kind, struct item *item) {
    struct facts *facts = claiming->facts;
    facts->is_cut |= facts->claims == MOST_CLAIMS;
    struct claim *claim =
        &facts->claim[facts->claims < MOST_CLAIMS ? facts->claims++ : MOST_CLAIMS - 1];
    *claim = (struct claim){.kind = kind,
                            .item = item,
                            .terms.sentence = claiming->sentence,
                            .is_firm = claiming->is_firm && kind != CLAIM_DIRECTED};
    facts->of[claiming->sentence].gave_fact = true;
    return claim;
}

typedef bool item_test(const struct item *item);

static bool is_stated(const struct item *item) {
    return !item->is_spare && !item->constant;
}

static bool has_several_values(const struct item *item) {
    return is_stated(item) && (item->count || item->line->has_rows);
}

static bool is_a_word(const struct item *item) {
    return item->is_word;
}

static bool starts_row(const struct item *item) {
    return is_stated(item) && item->line->has_rows && item->follows_line_end;
}

static bool starts_edge(const struct item *item) {
    if (!starts_row(item) || item->is_word) return false;
    return item->count ? string_is(item->count, "2")
                       : is_stated(item + 1) && item[1].line == item->line;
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
        bool shares = item->is_word && (is_of_all || item->line == word->line);
        if (item != word && !shares) continue;
        if (claiming->is_story && item->letters && *item->letters != '\n') continue;
        const char *before = item->letters ? item->letters : claiming->is_story ? "\n" : "";
        item->letters = string_format(facts->arena, "%s%s\n", before, letters);
    }
    facts->of[claiming->sentence].gave_fact = true;
}

static void add_remainder(struct claiming *claiming, struct item *item, const char *divisor,
                          const char *remainder) {
    struct claim *claim = add_claim(claiming, CLAIM_COMPARISON, NULL);
    const char *name = item && item->name ? item->name : "_";
    claim->terms.left = string_format(
        claiming->facts->arena, strpbrk(divisor, "+-*/") ? "@%s%%(%s)" : "@%s%%%s", name, divisor);
    claim->terms.relation = EQUAL;
    claim->terms.right = remainder;
}

static void take_property(struct claiming *claiming, struct mark mark, const char *rest) {
    struct item *item = item_for_mark(claiming, rest, is_stated);
    if (claiming->is_story && !claiming->is_firm) return;
    if (string_is(mark.name, "even")) add_remainder(claiming, item, "2", "0");
    if (string_is(mark.name, "odd")) add_remainder(claiming, item, "2", "1");
    if (string_is(mark.name, "multiple")) add_remainder(claiming, item, mark.argument, "0");
    if (string_is(mark.name, "unpadded") && item && (item->is_word || item->count))
        add_claim(claiming, CLAIM_COMPARISON, NULL)->terms = (struct comparison_of_terms){
            string_format(claiming->facts->arena, "@%s[1]", item->name ? item->name : "_"), UNEQUAL,
            "\"0\"", claiming->sentence};
    if (string_is(mark.name, "has"))
        add_claim(claiming, CLAIM_HAS, item_for_mark(claiming, rest, has_several_values))
            ->terms.right = mark.argument;
    if (string_is(mark.name, "first") && item_for_mark(claiming, rest, is_a_word))
        item_for_mark(claiming, rest, is_a_word)->first_letters = mark.argument;
    for (; item; item = next_alike(claiming, item)) {
        if (string_is(mark.name, "least")) item->least = mark.argument;
        if (string_is(mark.name, "real")) item->is_real = true;
        if (string_is(mark.name, "digits"))
            item->digits = (int)FFWD_MIN(strtol(mark.argument, NULL, 10), 9);
    }
}

static item_test *test_for(enum claim_kind kind) {
    if (kind >= CLAIM_TREE) return starts_edge;
    if (kind == CLAIM_DISTINCT_ROWS) return starts_row;
    if (kind == CLAIM_BALANCED) return is_a_word;
    return kind == CLAIM_PRIME ? is_stated : has_several_values;
}

/* "Three distinct integers a, b and c" differ from each other. False if it names no such numbers.
 */
static bool claim_unequal_numbers(struct claiming *claiming, const char *rest) {
    struct facts *facts = claiming->facts;
    struct strings earlier = {0};
    for (struct mark mark; (mark = next_mark(facts->arena, &rest)).name && mark.follows_closely;) {
        if (!string_is(mark.name, "@")) continue;
        const struct item *item =
            find_item(facts, variable_at(facts->arena, mark.argument), claiming->sentence);
        if (!item || item->count || item->is_word) break;
        for (size_t i = 0; i < earlier.count; i++)
            add_claim(claiming, CLAIM_COMPARISON, NULL)->terms = (struct comparison_of_terms){
                earlier.item[i], UNEQUAL, mark.argument, claiming->sentence};
        strings_add(facts->arena, &earlier, mark.argument);
    }
    return earlier.count > 1;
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
    if (kind == CLAIM_DIRECTED && is_marked_anywhere(facts->sentences, "{undirected}")) return;
    bool is_given = look_up(facts->sentences->wording, "is given", claiming->marked);
    if (claiming->is_story && !claiming->is_firm && !is_of_graph && !is_given) return;
    if (!item && kind == CLAIM_DISTINCT_ROWS) {
        kind = CLAIM_DISTINCT;
        item = item_for_mark(claiming, rest, has_several_values);
    }
    bool is_about_rows = kind == CLAIM_DISTINCT && item && item != claiming->named &&
                         !item->count && item > facts->item && item[-1].line == item->line &&
                         item->sentence < claiming->sentence;
    if (is_about_rows) {
        kind = CLAIM_DISTINCT_ROWS;
        item = item_for_mark(claiming, rest, starts_row);
    }
    if (kind == CLAIM_DISTINCT && claim_unequal_numbers(claiming, rest)) return;
    bool is_only_a_noun = !item && (kind == CLAIM_PERMUTATION || kind == CLAIM_BALANCED) &&
                          strstr(claiming->marked, "{line}");
    if (!is_only_a_noun) add_claim(claiming, kind, item);
}

static void read_marks_of_claims(struct claiming *claiming) {
    struct facts *facts = claiming->facts;
    const char *rest = claiming->marked;
    for (struct mark mark; (mark = next_mark(facts->arena, &rest)).name;) {
        if (string_is(mark.name, "@") || string_is(mark.name, "bounded")) {
            struct item *item =
                find_item(facts, variable_at(facts->arena, mark.argument), claiming->sentence);
            if (item) claiming->named = item;
            continue;
        }
        if (string_is(mark.name, "letters")) add_letters(claiming, mark, rest);
        take_property(claiming, mark, rest);
        const char *whole = string_format(facts->arena, "%s %s", mark.name, mark.argument);
        for (enum claim_kind kind = CLAIM_DISTINCT; kind < CLAIM_KINDS; kind++)
            if (claim_marks[kind] && string_is(whole, claim_marks[kind]))
                take_guarantee(claiming, kind, rest);
    }
}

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

/* Such a bound serves only where an item has none of its own. */
static bool is_of_no_name(const char *term) {
    return string_is(term, "@_") || string_is(term, "abs(@_)");
}

static void read_comparisons(struct claiming *claiming) {
    struct facts *facts = claiming->facts;
    for (int i = 0; i < facts->sentences->comparisons; i++) {
        const struct comparison_of_terms *terms = &facts->sentences->comparison[i];
        if (terms->sentence != claiming->sentence) continue;
        facts->of[claiming->sentence].gave_fact = true;
        if (is_of_an_index(facts, terms)) continue;
        enum claim_kind kind = kind_of_comparison(facts, terms);
        if (kind != CLAIM_COMPARISON && !claiming->is_firm) continue;
        struct item *item = NULL;
        if (kind != CLAIM_COMPARISON)
            item = find_item(facts, variable_at(facts->arena, terms->left), terms->sentence);
        bool is_vague = is_of_no_name(terms->left) || is_of_no_name(terms->right);
        if (is_vague && claiming->is_story) continue;
        struct claim *claim = add_claim(claiming, kind, item);
        claim->terms = *terms;
        claim->is_firm &= !is_vague;
    }
}

/* Its points are given, or are its share of the numbered tests. */
static int points_of_subtask(const struct claiming *claiming) {
    const struct sentences *sentences = claiming->facts->sentences;
    if (!sentences->sentence[claiming->sentence].has_comparison) return 0;
    const char *points = strstr(claiming->marked, "{points ");
    const char *tests = strstr(claiming->marked, "{tests ");
    if (points) return (int)FFWD_MIN(strtol(points + strlen("{points "), NULL, 10), 100);
    for (int i = 0; tests && i < sentences->count; i++) {
        const char *last_test =
            look_up(sentences->wording, "last test", sentences->sentence[i].source);
        long all = last_test ? strtol(last_test, NULL, 10) : 0;
        char *end;
        long first = strtol(tests + strlen("{tests "), &end, 10);
        long last = strtol(end, NULL, 10);
        if (first <= last && last <= all && all > 0) return (int)((last - first + 1) * 100 / all);
    }
    return 0;
}

static bool goes_unused(const struct claiming *claiming, bool promises) {
    struct wording *wording = claiming->facts->sentences->wording;
    bool gave_fact = claiming->facts->of[claiming->sentence].gave_fact;
    if (claiming->is_story) return promises && !gave_fact;
    if (look_up(wording, "restricts", reword(wording, "glosses", claiming->marked))) return true;
    if (gave_fact) return false;
    return promises || !look_up(wording, "harmless", claiming->marked);
}

/* Where a statement speaks of a tree, n-1 edges are that tree. */
static void claim_tree(struct claiming *claiming) {
    struct facts *facts = claiming->facts;
    if (!look_up(facts->sentences->wording, "speaks of trees", claiming->marked)) return;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        const char *rows = item->line->rows;
        if (!starts_edge(item) || !rows || !look_up(facts->sentences->wording, "one less", rows))
            continue;
        bool gave_fact = facts->of[claiming->sentence].gave_fact;
        add_claim(claiming, CLAIM_TREE, item)->is_firm = false;
        facts->of[claiming->sentence].gave_fact = gave_fact;
    }
}

void read_claims(struct facts *facts) {
    const struct sentences *sentences = facts->sentences;
    for (int i = 0; i < sentences->count; i++) {
        const struct sentence *sentence = &sentences->sentence[i];
        bool is_story = sentence->section == LEGEND;
        bool promises =
            look_up(sentences->wording, is_story ? "guarantees" : "promises", sentence->marked);
        struct claiming claiming = {facts, i, sentence->marked, is_story, !is_story || promises,
                                    NULL};
        if (!is_story) facts->of[i].points = points_of_subtask(&claiming);
        bool is_of_some_tests = facts->of[i].points > 0 || sentence->section == SCORING;
        if (!is_of_some_tests) read_marks_of_claims(&claiming);
        if (!is_of_some_tests || facts->of[i].points > 0) read_comparisons(&claiming);
        claim_tree(&claiming);
        facts->of[i].is_unused = goes_unused(&claiming, promises);
    }
}
