#include "lib/daggers/track.h"

#include "lib/check.h"

ffwd_status ffwd_track_check_length(int64_t length, ffwd_error *error) {
    return ffwd_check_range("the length", length, 2, FFWD_DAGGERS_MAX_LENGTH, error);
}

bool ffwd_track_open(ffwd_daggers *track, uint32_t length, size_t spare) {
    if (!ffwd_arena_open(&track->arena, ffwd_bit_tree_room(length) + spare)) return false;
    track->length = length;
    ffwd_bit_tree_init(&track->shields, length, &track->arena);
    ffwd_track_add(track, 0);
    return true;
}
