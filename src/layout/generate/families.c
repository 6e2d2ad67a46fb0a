/* The families that come from a layout's structure, and which of them suit a layout. */
#include "layout/arithmetic.h"
#include "layout/generate/draw.h"
#include "layout/reach.h"

enum { USUAL_SIZE = 200000 };

#define PATTERNED(kind, needed)                                                                    \
    .values = VALUES_ANY_OR_SMALL, .pattern = (kind), .need = (needed), .constructs = true

/* What a row leaves out is the largest counts, and values spread evenly. */
static const struct family families[] = {
    {"tiny", "counts up to 5 and values near zero, to follow by hand", .counts = COUNTS_FEW,
     .values = VALUES_SMALL, .varies = true},
    {"small", "counts and values that are both within the size", .counts = COUNTS_ANY,
     .values = VALUES_SMALL, .varies = true},
    {"short", "counts up to 5, with ends of ranges, repeats and near-repeats", .counts = COUNTS_FEW,
     .values = VALUES_MIXED, .varies = true},
    {"mixed", "any counts, with ends of ranges, repeats and near-repeats", .counts = COUNTS_ANY,
     .values = VALUES_MIXED, .varies = true},
    {"random", "the largest counts, and values spread evenly", .values = VALUES_ANY},
    {"limits", "every count and value at its upper limit", .values = VALUES_HIGH},
    {"lowest", "the largest counts, and every value at its lower limit", .values = VALUES_LOW},
    {"ends", "every value at or next to an end of its range", .values = VALUES_ENDS},
    {"few", "few distinct values, so many ties", .values = VALUES_FEW},
    {"sorted", "lists in increasing order", .shape = SHAPE_SORTED},
    {"reversed", "lists in decreasing order", .shape = SHAPE_REVERSED},
    {"many", "as many cases as there may be", .counts = COUNTS_MANY_CASES, .values = VALUES_MIXED,
     .need = NEEDS_CASES},
    {"path", "a path, numbered along it", .values = VALUES_HIGH, .shape = SHAPE_PATH,
     .need = NEEDS_EDGES},
    {"star", "a tree with every edge at one vertex", .shape = SHAPE_STAR, .need = NEEDS_TREE},
    {"deep", "a deep tree with short branches", .shape = SHAPE_DEEP, .need = NEEDS_TREE},
    {"sparse", "about as many edges as vertices", .counts = COUNTS_ANY, .shape = SHAPE_SPARSE,
     .need = NEEDS_GRAPH},
    {"dense", "few vertices, and as many edges as they can have", .shape = SHAPE_DENSE,
     .need = NEEDS_GRAPH},

    {"highest", "every count and value as high as the rules allow", .values = VALUES_HIGH,
     .need = NEEDS_RULE, .constructs = true},
    {"round", "counts and values at powers and squares, or one away", .counts = COUNTS_LIKE_VALUES,
     .values = VALUES_ROUND, .constructs = true},
    {"wide", "the earlier of two counts at its least, and the later at its most",
     .counts = COUNTS_LEAST_SHARE, .need = NEEDS_TWO_COUNTS, .constructs = true},
    {"square", "a bound such as n*m, shared equally", .counts = COUNTS_EQUAL_SHARE,
     .need = NEEDS_SHARED_BOUND, .constructs = true},
    {"oblong", "a bound such as n*m, shared in any proportion", .counts = COUNTS_ANY_SHARE,
     .need = NEEDS_SHARED_BOUND, .constructs = true},
    {"uneven", "one large case, and then many small ones", .counts = COUNTS_ONE_LARGE_CASE,
     .need = NEEDS_CASES, .constructs = true},
    {"runs", "long runs of zeros, or of one value", PATTERNED(PATTERN_RUNS, NEEDS_LIST)},
    {"skewed", "one value nearly everywhere, and the others ever rarer",
     PATTERNED(PATTERN_SKEWED, NEEDS_LIST)},
    {"periodic", "lists that repeat a period, perhaps but for one value",
     PATTERNED(PATTERN_PERIODIC, NEEDS_LIST)},
    {"palindrome", "lists that read the same backwards, perhaps but for one value",
     PATTERNED(PATTERN_PALINDROME, NEEDS_LIST)},
    {"halves", "lists of two equal halves, perhaps but for one value",
     PATTERNED(PATTERN_HALVES, NEEDS_LIST)},
    {"progression", "arithmetic progressions, perhaps but for one value",
     PATTERNED(PATTERN_PROGRESSION, NEEDS_LIST)},
    {"rising", "each row above the one before, as disjoint segments are",
     PATTERNED(PATTERN_RISING, NEEDS_ROWS)},
    {"falling", "each row below the one before", PATTERNED(PATTERN_FALLING, NEEDS_ROWS)},
    {"repeated", "a few rows, again and again", PATTERNED(PATTERN_REPEATED, NEEDS_ROWS)},
    {"nested", "each range inside the one before", PATTERNED(PATTERN_NESTED, NEEDS_RANGES)},
    {"touching", "each range begins where the one before ends, or just after",
     PATTERNED(PATTERN_TOUCHING, NEEDS_RANGES)},
    {"hubs", "a few vertices that most edges meet at", .shape = SHAPE_HUBS, .need = NEEDS_EDGES,
     .constructs = true},
    {"caterpillar", "a long path with a leaf at every vertex", .shape = SHAPE_CATERPILLAR,
     .need = NEEDS_TREE, .constructs = true},
    {"shortcuts", "a search finds ever shorter ways to one vertex with many edges",
     .shape = SHAPE_SHORTCUTS, .need = NEEDS_GRAPH, .constructs = true},

    {"grid", "a long thin grid, against SPFA", .shape = SHAPE_GRID, .need = NEEDS_GRAPH,
     .constructs = true},
    {"fork", "a tree with two deep branches", .shape = SHAPE_FORK, .need = NEEDS_TREE,
     .constructs = true},
    {"fork-parents", "a list of parents that makes two deep branches",
     .pattern = PATTERN_TWO_BRANCHES, .need = NEEDS_PARENTS, .constructs = true},
    {"buckets", "keys that collide in C++'s unordered_map",
     PATTERNED(PATTERN_BUCKETS, NEEDS_NUMBERS)},
    {"bucket-sums", "values whose sums collide there",
     PATTERNED(PATTERN_BUCKETS_OF_SUMS, NEEDS_NUMBERS)},
    {"probes", "keys that collide in Python's dict", PATTERNED(PATTERN_PROBES, NEEDS_NUMBERS)},
    {"middle-pivot", "an order against a quicksort that takes the middle",
     PATTERNED(PATTERN_MIDDLE_PIVOT, NEEDS_NUMBERS)},
    {"median-pivot", "an order against one that takes the median of three",
     PATTERNED(PATTERN_MEDIAN_PIVOT, NEEDS_NUMBERS)},
    {"near-copies", "words of one letter; the later are shorter, and end in another",
     .shape = SHAPE_HALVING, PATTERNED(PATTERN_NEAR_COPIES, NEEDS_LETTERS)},
    {"thue-morse", "words whose parts have equal hashes modulo 2^64",
     PATTERNED(PATTERN_THUE_MORSE, NEEDS_LETTERS)},
};

/* Whether a node stands after a / or a - in an expression, so that more of it gives less. */
static bool is_taken_from(const struct expression *whole, const struct node *node) {
    if (!whole) return false;
    bool takes_away = whole->operation == OP_DIVIDE || whole->operation == OP_SUBTRACT;
    if (takes_away && expression_names(whole->right, node)) return true;
    return is_taken_from(whole->left, node) || is_taken_from(whole->right, node);
}

bool lowers_bound_of(const struct node *node, const struct node *later) {
    return (later->kind == NODE_NUMBER || later->is_free) && is_taken_from(later->most, node);
}

bool shares_bound_with_later(const struct layout *layout, const struct node *node) {
    if (node->kind != NODE_NUMBER && !node->is_free) return false;
    for (int id = node->id + 1; id < layout->nodes; id++) {
        const struct node *later = layout->node[id];
        if (later->sequence != node->sequence) continue;
        if (lowers_bound_of(node, later)) return true;
        for (const struct rule *hint = node->hints; hint; hint = hint->next) {
            const struct expression *capped = capped_side(hint->condition);
            if (expression_names(capped, node) && expression_names(capped, later)) return true;
        }
    }
    return false;
}

const struct node *range_start_of(const struct node *field) {
    if (field->kind != NODE_NUMBER || field->parent->kind != NODE_LINE) return NULL;
    if (!field->sequence || field->sequence->graph.vertices) return NULL;
    for (const struct node *before = field->parent->child; before != field; before = before->next) {
        if (expression_names(field->least, before)) return before;
        for (const struct rule *hint = field->hints; hint; hint = hint->next) {
            const struct expression *lesser = capped_side(hint->condition);
            if (lesser && lesser->node == before && hint->condition->right->node == field)
                return before;
        }
    }
    return NULL;
}

bool can_follow_pattern(const struct node *field) {
    const struct node *sequence = field->sequence;
    if (!is_field(field) || !sequence || field->is_count) return false;
    if (field == sequence->graph.end[0] || field == sequence->graph.end[1]) return false;
    return !sequence->sequence || field != sequence->sequence->graph.end[0];
}

bool is_parent(const struct node *field) {
    return can_follow_pattern(field) && expression_names(field->most, field->sequence);
}

/* No table or sort is slow on a few values, or on a few of them. */
static bool holds_keys(const struct node *field) {
    enum { MANY = 5000 };
    if (!is_integer(field) || field->sequence->graph.vertices || field->order >= ORDER_SORTED)
        return false;
    return node_extremes(field, NULL).most >= MANY &&
           node_extremes(field->sequence, NULL).most >= MANY;
}

static bool node_meets(const struct layout *layout, const struct node *node, enum need need) {
    switch (need) {
    case NEEDS_RULE: return node->kind == NODE_REQUIRE;
    case NEEDS_PARENTS: return is_parent(node);
    case NEEDS_LIST: return can_follow_pattern(node);
    case NEEDS_ROWS:
        return can_follow_pattern(node) && (node->sequence->kind == NODE_REPEAT || node->hints);
    case NEEDS_RANGES: return range_start_of(node);
    case NEEDS_NUMBERS: return can_follow_pattern(node) && holds_keys(node);
    case NEEDS_LETTERS: return node->kind == NODE_LETTER && node->parent->form == FORM_PLAIN;
    default: return shares_bound_with_later(layout, node);
    }
}

const struct node *first_of_two_counts(const struct layout *layout) {
    const struct node *first = NULL;
    for (int id = 0; id < layout->nodes; id++) {
        const struct node *node = layout->node[id];
        if (!is_length(node) || node->counts_cases) continue;
        if (first) return first;
        first = node;
    }
    return NULL;
}

static bool layout_meets(const struct layout *layout, enum need need) {
    switch (need) {
    case NEEDS_NOTHING: return true;
    case NEEDS_CASES: return layout->has_cases;
    case NEEDS_EDGES: return layout->has_tree || layout->has_graph;
    case NEEDS_TREE: return layout->has_tree;
    case NEEDS_GRAPH: return layout->has_graph;
    default: break;
    }
    if (need == NEEDS_TWO_COUNTS && first_of_two_counts(layout)) return true;
    for (int id = 0; id < layout->nodes; id++)
        if (node_meets(layout, layout->node[id], need)) return true;
    return false;
}

size_t layout_families(const struct layout *layout, const struct family **suitable) {
    _Static_assert(FFWD_COUNT(families) <= MOST_FAMILIES, "there must be room for them all");
    size_t count = 0;
    for (size_t i = 0; i < FFWD_COUNT(families); i++)
        if (layout_meets(layout, families[i].need)) suitable[count++] = &families[i];
    return count;
}

bool is_tiny_family(const struct family *family) {
    return family == families;
}

/* A count that only other numbers bound may be as large as they are. */
int64_t layout_size(const struct layout *layout, const struct subtask *subtask) {
    int64_t size = 0;
    int64_t largest_so_far = 0;
    for (int id = 0; id < layout->nodes; id++) {
        const struct node *node = layout->node[id];
        if (node->kind != NODE_NUMBER && !node->is_free) continue;
        int64_t limit = field_limit(node, subtask);
        if (limit == INT64_MAX) limit = largest_so_far;
        largest_so_far = FFWD_MAX(largest_so_far, limit);
        if (is_length(node)) size = FFWD_MAX(size, limit);
    }
    return size == 0 || size > INPUT_MOST_TOKENS ? USUAL_SIZE : size;
}
