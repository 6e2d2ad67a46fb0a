/* Changes that keep the way in which the train ends. */
#include "problems/conductors/conductors.h"

#include <stdlib.h>

/* How many compartments one conductor checks, or 0 if the library cannot say. */
static int64_t share_of(const struct draft *draft, size_t conductor) {
    const struct list *paces = &draft->list[0];
    uint32_t *pace = malloc(paces->count * sizeof *pace);
    int64_t *checked = calloc(paces->count, 2 * sizeof *checked);
    ffwd_conductors *train = NULL;
    int64_t share = 0;
    for (size_t i = 0; pace && i < paces->count; i++) pace[i] = (uint32_t)paces->value[i];
    if (pace && checked &&
        ffwd_conductors_new(draft->extent, pace, paces->count, &train, NULL) == FFWD_OK &&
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
static enum move drop_cycles(struct draft *draft) {
    const struct list *paces = &draft->list[0];
    int64_t period = 1;
    for (size_t i = 0; i < paces->count; i++) {
        if (period > CONDUCTORS_CONTEST_COMPARTMENTS / 16) return MOVE_NOT_POSSIBLE;
        int64_t factor = paces->value[i] / common_divisor(period, paces->value[i]);
        /* Distinct paces make fewer than 32 entries a time unit, so the cycle fits too. */
        if (factor > INT64_MAX / 32 / period) return MOVE_NOT_POSSIBLE;
        period *= factor;
    }
    int64_t cycle = 0;
    for (size_t i = 0; i < paces->count; i++) cycle += period / paces->value[i];
    if (cycle == 0 || draft->extent <= cycle) return MOVE_NOT_POSSIBLE;
    draft->extent -= (draft->extent / cycle + 1) / 2 * cycle;
    return MOVE_MADE;
}

enum move conductors_simplify(struct draft *draft, size_t move) {
    struct list *paces = &draft->list[0];
    if (move == 0) return drop_cycles(draft);
    if (move == 1) {
        for (size_t i = 0; i < paces->count; i++) paces->value[i] /= 2;
        return MOVE_MADE;
    }
    /* A conductor leaves and takes their compartments along: the others' times stay. */
    size_t conductor = move - 2;
    if (conductor >= paces->count) return MOVES_EXHAUSTED;
    draft->extent -= share_of(draft, conductor);
    list_drop(paces, conductor, 1);
    return MOVE_MADE;
}
