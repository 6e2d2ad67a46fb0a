/* Valid inputs of any layout, at random. Users keep `gen` command lines, so the same arguments
 * must give the same bytes in every release: a change is a new family. */
#ifndef FFWD_LAYOUT_GENERATE_H
#define FFWD_LAYOUT_GENERATE_H

#include "layout/random.h"
#include "layout/walk.h"

/* Where in its range a value is drawn. A mixture gives each field one of those before it. */
enum values {
    VALUES_ANY,
    VALUES_SMALL,
    VALUES_HIGH,
    VALUES_LOW,
    VALUES_ENDS,
    VALUES_FEW,
    VALUES_OF_ANY_SIZE,
    VALUES_MIXED,
    VALUES_ANY_OR_SMALL, /* the one or the other for each field */
    VALUES_ROUND,        /* powers and squares, and their neighbours */
    VALUES_QUOTED
};

enum counts {
    COUNTS_FULL,
    COUNTS_ANY,
    COUNTS_FEW,
    COUNTS_MANY_CASES,
    COUNTS_ONE_LARGE_CASE, /* among many small ones */
    /* How much a count takes of a bound that it shares with a later one, such as n*m <= 2e5. */
    COUNTS_LEAST_SHARE,
    COUNTS_EQUAL_SHARE,
    COUNTS_ANY_SHARE,
    COUNTS_LIKE_VALUES
};

/* Of a list that is drawn all at once, or of a graph. */
enum shape {
    SHAPE_RANDOM,
    SHAPE_SORTED,
    SHAPE_REVERSED,
    SHAPE_PATH,
    SHAPE_STAR,
    SHAPE_DEEP,
    SHAPE_SPARSE,
    SHAPE_DENSE,
    SHAPE_HUBS,
    SHAPE_CATERPILLAR,
    SHAPE_SHORTCUTS,
    SHAPE_GRID,
    SHAPE_FORK,
    SHAPE_HALVING /* every length after the first is half of the size */
};

/* How a value follows from the earlier ones in its column. */
enum pattern {
    PATTERN_NONE,
    PATTERN_RUNS,
    PATTERN_SKEWED,
    PATTERN_PERIODIC,
    PATTERN_PALINDROME,
    PATTERN_HALVES,
    PATTERN_PROGRESSION,
    PATTERN_RISING,
    PATTERN_FALLING,
    PATTERN_NESTED,
    PATTERN_TOUCHING,
    PATTERN_REPEATED,
    /* Against well-known methods, in adversaries.c: */
    PATTERN_BUCKETS,
    PATTERN_BUCKETS_OF_SUMS,
    PATTERN_PROBES,
    PATTERN_MIDDLE_PIVOT,
    PATTERN_MEDIAN_PIVOT,
    PATTERN_TWO_BRANCHES, /* only for a list of parents */
    PATTERN_NEAR_COPIES,
    PATTERN_THUE_MORSE
};

/* What a layout must have for a family to be of use. */
enum need {
    NEEDS_NOTHING,
    NEEDS_CASES,
    NEEDS_EDGES,
    NEEDS_TREE,
    NEEDS_PARENTS,
    NEEDS_GRAPH,
    NEEDS_RULE,
    NEEDS_TWO_COUNTS,
    NEEDS_SHARED_BOUND,
    NEEDS_LIST,
    NEEDS_ROWS,
    NEEDS_RANGES,
    NEEDS_NUMBERS, /* in a list or a column, of a wide range */
    NEEDS_LETTERS
};

/* Numbers that occur in a problem's statement, samples or sources. */
struct quotes {
    const int64_t *value;
    size_t count;
    size_t turn; /* each number is favoured in its turn, then each plus 1, then each minus 1 */
};

struct family {
    const char *name;
    const char *purpose;
    /* A problem's own family fills an input whose lists have room for `size`. False if memory
     * runs out. NULL for the families that come from a layout's structure, which have the rest. */
    bool (*make)(struct input *input, int64_t size, struct random *random);
    enum counts counts;
    enum values values;
    enum shape shape;
    enum pattern pattern;
    enum need need;
    bool varies; /* much from seed to seed, so it deserves more runs; such families come first */
    /* It meets rules between rows by construction, and gives up its counts only as a last resort.
     * The families of layout version 1 do not, because their bytes are fixed. */
    bool constructs;
    struct quotes quotes; /* for VALUES_QUOTED */
};

enum { MOST_FAMILIES = 48 };

/* Lists those that suit the layout, from the tiny one, and returns how many. */
size_t layout_families(const struct layout *layout, const struct family **suitable);
/* The most that any count can be. */
int64_t layout_size(const struct layout *layout, const struct subtask *subtask);
/* Fills an open input. */
bool layout_generate(struct input *input, const struct family *family,
                     const struct subtask *subtask, int64_t size, uint64_t seed,
                     struct fault *fault);
/* A quick try at one small input. False if its rules defeat the generator. */
bool layout_seems_feasible(struct input *input);
/* Fills an open input with a small random change to a valid one. A fault that does not blame the
 * system means that this change was not valid. */
bool layout_mutate(struct input *mutant, const struct input *original,
                   const struct subtask *subtask, uint64_t seed, struct fault *fault);

#endif
