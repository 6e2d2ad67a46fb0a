/* Changes that shorten the track and keep the shields' pattern. */
#include "problems/daggers/daggers.h"

static void halve_track(struct input *input) {
    *length_of(input) -= *length_of(input) / 2;
    for (size_t i = 0; i < shields_of(input)->count; i++) shields_of(input)->value[i] /= 2;
}

/* Takes out the unit of track that ends at `position`. */
static void cut_track(struct input *input, int64_t position) {
    (*length_of(input))--;
    for (size_t i = 0; i < shields_of(input)->count; i++)
        shields_of(input)->value[i] -= shields_of(input)->value[i] >= position;
}

enum own_move daggers_simplify(struct input *input, size_t move) {
    struct column *shields = shields_of(input);
    if (move-- == 0) {
        halve_track(input);
        return MOVE_MADE;
    }
    if (move / 2 >= shields->count) return MOVES_EXHAUSTED;
    int64_t position = shields->value[move / 2];
    if (move % 2 == 0) column_drop(shields, move / 2, 1);
    cut_track(input, position);
    return MOVE_MADE;
}
