/* Reads what holds of the items, and accounts for every sentence that may restrict the input. */
#include "statement/facts.h"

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

struct claiming {
    struct facts *facts;
    int sentence;
    const char *marked;
    bool is_story; /* and so may speak of anything */
    bool is_firm;
    struct item *named; /* the latest that the sentence has named so far, or NULL */
};

static struct claim *record_claim(struct facts *facts, struct claim claim) {
    facts->is_cut |= facts->claims == MOST_CLAIMS;
    if (facts->claims < MOST_CLAIMS) facts->claims++;
    facts->claim[facts->claims - 1] = claim;
    return &facts->claim[facts->claims - 1];
}

/* A claim that the sentence makes outright. */
static struct claim *add_claim(struct claiming *claiming, enum claim_kind kind, struct item *item) {
    claiming->facts->of[claiming->sentence].gave_fact = true;
    return record_claim(claiming->facts,
                        (struct claim){.kind = kind,
                                       .item = item,
                                       .terms.sentence = claiming->sentence,
                                       .is_firm = claiming->is_firm && kind != CLAIM_DIRECTED});
}

static void add_comparison(struct claiming *claiming, const char *left, enum relation relation,
                           const char *right) {
    add_claim(claiming, CLAIM_COMPARISON, NULL)->terms =
        (struct comparison_of_terms){left, relation, right, claiming->sentence};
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

static bool is_a_tag(const struct item *item) {
    return item->constant;
}

static bool starts_case(const struct item *item) {
    return item->line->opens_block && item->follows_line_end;
}

static bool starts_row(const struct item *item) {
    return is_stated(item) && item->line->has_rows && item->follows_line_end;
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
}

/* The story's own are believed only where it guarantees them. */
static const struct {
    const char *name;
    void (*take)(struct claiming *claiming, const char *argument, const char *rest);
} properties[] = {{"even", take_even},           {"odd", take_odd},
                  {"multiple", take_multiple},   {"has", take_member},
                  {"some", take_some_choice},    {"equal", take_equal_lengths},
                  {"first", take_first_letters}, {"least", take_least},
                  {"real", take_real},           {"digits", take_digits}};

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
                         !item->count && item > facts->item && item[-1].line == item->line &&
                         item->sentence < claiming->sentence;
    if (is_about_rows) {
        kind = CLAIM_DISTINCT_ROWS;
        item = item_for_mark(claiming, rest, starts_row);
    }
    if (kind == CLAIM_DISTINCT && claim_unequal_numbers(claiming, rest)) return;
    bool is_only_a_noun = !item && (kind == CLAIM_PERMUTATION || kind == CLAIM_BALANCED) &&
                          strstr(claiming->marked, "{line}");
    if (is_only_a_noun) return;
    /* "The length of the permutation" leaves open which later list that is, if any. */
    bool is_foretold = kind == CLAIM_PERMUTATION && item && item->sentence > claiming->sentence;
    add_claim(claiming, kind, item)->is_firm &= !is_foretold;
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
        for (size_t i = 0; claiming->is_firm && i < FFWD_COUNT(properties); i++)
            if (string_is(mark.name, properties[i].name))
                properties[i].take(claiming, mark.argument, rest);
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

static void read_comparisons(struct claiming *claiming) {
    struct facts *facts = claiming->facts;
    for (int i = 0; i < facts->sentences->comparisons; i++) {
        const struct comparison_of_terms *terms = &facts->sentences->comparison[i];
        if (terms->sentence != claiming->sentence) continue;
        facts->of[claiming->sentence].gave_fact = true;
        if (is_of_an_index(facts, terms) || is_a_definition(facts, terms)) continue;
        enum claim_kind kind = kind_of_comparison(facts, terms);
        if (kind != CLAIM_COMPARISON && !claiming->is_firm) continue;
        struct item *item = NULL;
        if (kind != CLAIM_COMPARISON)
            item = find_item(facts, variable_at(facts->arena, terms->left), terms->sentence);
        bool is_vague = is_of_no_name(terms->left) || is_of_no_name(terms->right);
        if (is_vague && claiming->is_story) continue;
        struct claim *claim = add_claim(claiming, kind, item);
        claim->terms = *terms;
        claim->is_firm &= !is_vague && !bounds_a_tag(facts, terms);
        if (claim->is_firm && fixes_a_number(terms)) split_equality(facts, claim);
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
    if (gave_fact) return look_up(wording, "part without a mark", claiming->marked);
    return promises || !look_up(wording, "harmless", claiming->marked);
}

/* Where a statement speaks of a tree, n-1 edges are that tree. */
static void claim_tree(struct claiming *claiming) {
    struct facts *facts = claiming->facts;
    if (!look_up(facts->sentences->wording, "speaks of trees", claiming->marked)) return;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        if (!starts_edge(item) || !may_be_tree(claiming, item)) continue;
        record_claim(
            facts,
            (struct claim){.kind = CLAIM_TREE, .item = item, .terms.sentence = claiming->sentence});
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
        facts->of[i].is_unused |= goes_unused(&claiming, promises);
    }
}
