/* Changes that keep each query's orbit, or its place against the key. */
#include "problems/shuffler/shuffler.h"

static void halve_key_and_rounds(struct column *key, struct column *queries) {
    int64_t orbits = (int64_t)key->count;
    for (size_t i = 1; i < key->count; i++) key->value[i] -= (key->value[i] - (int64_t)i) / 2;
    for (size_t j = 0; j < queries->count; j++)
        queries->value[j] -= (queries->value[j] / orbits + 1) / 2 * orbits;
}

static void drop_orbit(struct column *key, struct column *queries, size_t dropped) {
    int64_t orbits = (int64_t)key->count;
    for (size_t j = 0; j < queries->count; j++) {
        int64_t orbit = queries->value[j] % orbits;
        queries->value[j] -= queries->value[j] / orbits + (orbit >= (int64_t)dropped);
    }
    column_drop(key, dropped, 1);
}

enum own_move shuffler_simplify(struct input *input, size_t move) {
    struct column *key = key_of(input);
    struct column *queries = queries_of(input);
    if (move-- == 0) {
        if (queries->value[0] < (int64_t)key->count) return MOVE_NOT_POSSIBLE;
        halve_key_and_rounds(key, queries);
        return MOVE_MADE;
    }
    size_t entry = 1 + move / 2;
    if (entry >= key->count) return MOVES_EXHAUSTED;
    if (move % 2 == 0) {
        drop_orbit(key, queries, entry);
        return MOVE_MADE;
    }
    /* Closes half of the gap before an entry, by whole windows. */
    int64_t windows = ((key->value[entry] - key->value[entry - 1] - 1) / (int64_t)entry + 1) / 2;
    for (size_t i = entry; i < key->count; i++) key->value[i] -= windows * (int64_t)entry;
    return windows > 0 ? MOVE_MADE : MOVE_NOT_POSSIBLE;
}
