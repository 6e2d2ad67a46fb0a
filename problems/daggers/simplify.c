/* Changes that shorten the track and keep the shields' pattern. */
#include "problems/daggers/daggers.h"

static void halve_track(struct draft *draft) {
    draft->extent -= draft->extent / 2;
    for (size_t i = 0; i < draft->list[0].count; i++) draft->list[0].value[i] /= 2;
}

/* Takes out the unit of track that ends at `position`. */
static void cut_track(struct draft *draft, int64_t position) {
    draft->extent--;
    for (size_t i = 0; i < draft->list[0].count; i++)
        draft->list[0].value[i] -= draft->list[0].value[i] >= position;
}

enum move daggers_simplify(struct draft *draft, size_t move) {
    struct list *shields = &draft->list[0];
    if (move-- == 0) {
        halve_track(draft);
        return MOVE_MADE;
    }
    if (move / 2 >= shields->count) return MOVES_EXHAUSTED;
    int64_t position = shields->value[move / 2];
    if (move % 2 == 0) list_drop(shields, move / 2, 1);
    cut_track(draft, position);
    return MOVE_MADE;
}
