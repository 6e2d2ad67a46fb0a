/* The values that setters use against well-known methods. Each is worked out from its row alone. */
#include "layout/generate/draw.h"

/* The sizes that libstdc++'s hash tables grow through. One has at most that many keys. */
static const int64_t bucket_counts[] = {13,   29,    59,    127,   257,   541,    1109,   2357,
                                        5087, 10273, 20753, 42043, 85229, 172933, 351061, 712697};

/* The largest that a table has while it takes at least a tenth of its keys. */
static int64_t buckets_for(int64_t rows, int64_t most, bool keys_must_fit) {
    size_t best = 0;
    for (size_t i = 1; i < FFWD_COUNT(bucket_counts); i++) {
        int64_t keys = keys_must_fit ? FFWD_MIN(rows, most / bucket_counts[i]) : rows;
        if (bucket_counts[i] <= most && keys - keys / 10 > bucket_counts[i - 1]) best = i;
    }
    return bucket_counts[best];
}

/* Multiples of the count of buckets all fall in one. */
static int64_t collide(struct column_so_far column) {
    int64_t buckets = buckets_for(column.rows, column.most, true);
    int64_t keys = clamp_to(column.most / buckets, 1, buckets);
    return (column.row % keys + 1) * buckets;
}

/* So do the sums and differences of such multiples, which can be far more than the values. */
static int64_t collide_in_sums(struct column_so_far column) {
    return buckets_for(column.rows, column.most, false);
}

/* CPython looks for the key 1 in slot 1, and after slot i in slot 5i + 1. The first rows take those
 * slots, in a table that they fill to two fifths, and all the later rows are that key. */
static int64_t lengthen_probes(struct column_so_far column) {
    int64_t slots = 8;
    while (2 * slots < column.most && 4 * slots / 5 <= column.rows / 2) slots *= 2;
    if (column.row == 0) return slots + 1;
    if (column.row >= 2 * slots / 5) return 1;
    return (5 * (column.value[column.row - 1] % slots) + 1) % slots;
}

/* The sorted ranks, after each in turn from the third is swapped with the one at half its place.
 * The middle element is then always the largest. */
static int64_t rank_against_middle(int64_t place, int64_t rows) {
    if (place == 0) return 0;
    if (2 * place < rows) return FFWD_MIN(2 * place + 1, rows - 1);
    while (place % 2 == 0) place /= 2;
    return place == 1 ? 1 : place - 1;
}

/* Musser's order, in which the median of the first, middle and last is always among the least. */
static int64_t rank_against_median(int64_t place, int64_t rows) {
    int64_t half = rows / 4 * 2;
    if (place >= 2 * half) return place;
    if (place >= half) return 2 * (place - half) + 1;
    return place % 2 == 0 ? place : half + place - 1;
}

static bool is_text_before_pattern(const struct layout *layout, const struct node *letter) {
    int before = 0;
    int after = 0;
    for (int i = 0; i < layout->fields; i++) {
        if (layout->field[i]->kind != NODE_LETTER) continue;
        before += layout->field[i]->id < letter->id;
        after += layout->field[i]->id > letter->id;
    }
    return before == 0 && after > 0;
}

wide draw_adversary(const struct walk *walk, const struct node *field,
                    struct column_so_far column) {
    const struct node_draw *own = &((const struct drawing *)walk->context)->node[field->id];
    wide least = column.least;
    switch (own->pattern) {
    case PATTERN_BUCKETS: return collide(column);
    case PATTERN_BUCKETS_OF_SUMS: return collide_in_sums(column);
    case PATTERN_PROBES: return lengthen_probes(column);
    case PATTERN_MIDDLE_PIVOT: return least + rank_against_middle(column.row, column.rows);
    case PATTERN_MEDIAN_PIVOT: return least + rank_against_median(column.row, column.rows);
    case PATTERN_TWO_BRANCHES: return (wide)column.most - 1;
    case PATTERN_NEAR_COPIES:
        return least + (column.row + 1 == column.rows &&
                        !is_text_before_pattern(walk->input->layout, field));
    default: return least + __builtin_parityll((uint64_t)column.row << 1 | own->pass_seed % 2);
    }
}
