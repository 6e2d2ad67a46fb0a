/* Valid inputs of any layout, at random. Users keep `gen` command lines, so the same arguments
 * must give the same bytes in every release: a change is a new family. */
#ifndef FFWD_LAYOUT_GENERATE_H
#define FFWD_LAYOUT_GENERATE_H

#include "layout/random.h"
#include "layout/walk.h"

enum values {
    VALUES_ANY,
    VALUES_SMALL,
    VALUES_HIGH,
    VALUES_LOW,
    VALUES_ENDS,
    VALUES_FEW,
    VALUES_OF_ANY_SIZE,
    VALUES_MIXED
};
enum counts { COUNTS_FULL, COUNTS_ANY, COUNTS_FEW, COUNTS_MANY_CASES };
enum shape {
    SHAPE_RANDOM,
    SHAPE_SORTED,
    SHAPE_REVERSED,
    SHAPE_PATH,
    SHAPE_STAR,
    SHAPE_DEEP,
    SHAPE_SPARSE,
    SHAPE_DENSE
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
    bool varies; /* much from seed to seed, so it deserves more runs; such families come first */
};

enum { MOST_FAMILIES = 24 };

/* Lists those that suit the layout, from the tiny one, and returns how many. */
size_t layout_families(const struct layout *layout, const struct family **suitable);
/* The most that any count can be. */
int64_t layout_size(const struct layout *layout, const struct subtask *subtask);
/* Fills an open input. */
bool layout_generate(struct input *input, const struct family *family,
                     const struct subtask *subtask, int64_t size, uint64_t seed,
                     struct fault *fault);

#endif
