/* Changes that keep the way in which the train ends. */
#include "problems/conductors/conductors.h"

#include <stdlib.h>

/* How many compartments one conductor checks, or -1 if memory runs out. */
static int64_t share_of(const struct input *input, size_t conductor) {
    const struct column *paces = paces_of(input);
    uint32_t *pace = malloc(paces->count * sizeof *pace);
    int64_t *checked = calloc(paces->count, 2 * sizeof *checked);
    ffwd_conductors *train = NULL;
    int64_t share = -1;
    for (size_t i = 0; pace && i < paces->count; i++) pace[i] = (uint32_t)paces->value[i];
    if (pace && checked &&
        ffwd_conductors_new(*compartments_of(input), pace, paces->count, &train, NULL) == FFWD_OK &&
        ffwd_conductors_totals(train, checked, checked + paces->count, NULL) == FFWD_OK)
        share = checked[conductor];
    ffwd_conductors_free(train);
    free(checked);
    free(pace);
    return share;
}

static int64_t common_divisor(int64_t first, int64_t second) {
    while (second > 0) {
        int64_t rest = first % second;
        first = second;
        second = rest;
    }
    return first;
}

/* The pattern repeats at each common multiple of the paces. Drops half of the whole cycles. */
static enum own_move drop_cycles(struct input *input) {
    const struct column *paces = paces_of(input);
    int64_t period = 1;
    for (size_t i = 0; i < paces->count; i++) {

        int64_t factor = paces->value[i] / common_divisor(period, paces->value[i]);
        /* Each conductor makes at most one entry a time unit, so the cycle fits too. */
        if (factor > INT64_MAX / (int64_t)paces->count / period) return MOVE_NOT_POSSIBLE;
        period *= factor;
    }
    int64_t cycle = 0;
    for (size_t i = 0; i < paces->count; i++) cycle += period / paces->value[i];
    if (cycle == 0 || *compartments_of(input) <= cycle) return MOVE_NOT_POSSIBLE;
    *compartments_of(input) -= (*compartments_of(input) / cycle + 1) / 2 * cycle;
    return MOVE_MADE;
}

enum own_move conductors_simplify(struct input *input, size_t move) {
    struct column *paces = paces_of(input);
    if (move == 0) return drop_cycles(input);
    if (move == 1) {
        for (size_t i = 0; i < paces->count; i++) paces->value[i] /= 2;
        return MOVE_MADE;
    }
    /* A conductor leaves and takes their compartments along: the others' times stay. */
    size_t conductor = move - 2;
    if (conductor >= paces->count) return MOVES_EXHAUSTED;
    int64_t share = share_of(input, conductor);
    if (share < 0) return MOVE_OUT_OF_MEMORY;
    *compartments_of(input) -= share;
    column_drop(paces, conductor, 1);
    return MOVE_MADE;
}
