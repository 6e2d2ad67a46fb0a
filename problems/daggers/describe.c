/* The view as JSON. Every number here is far below 2^53. */
#include "problems/daggers/view.h"

enum { SHIELDS_LISTED = 1000 };

static json_t *describe_positions(const uint32_t *position, int64_t count) {
    json_t *list = json_array();
    for (int64_t i = 0; i < count; i++) json_append(&list, json_integer(position[i]));
    return list;
}

static json_t *describe_level(const struct daggers *input, const struct level *level) {
    json_t *gap = level->seconds >= 0
                      ? json_null()
                      : json_pack("{s:i, s:i}", "from", (int)level->stop[level->throws], "to",
                                  (int)level->gap_end);
    return json_pack("{s:i, s:i, s:i, s:o, s:o}", "level", (int)level->period, "shield",
                     (int)input->shield[level->period - 1], "seconds", (int)level->seconds, "stops",
                     describe_positions(level->stop + 1, level->throws), "gap", gap);
}

json_t *daggers_describe(const struct view *view) {
    const struct daggers_view *daggers = (const struct daggers_view *)view;
    const struct daggers *input = daggers->input;
    json_t *levels = json_array();
    for (int64_t i = 0; i < view->window.count; i++)
        json_append(&levels, describe_level(input, &daggers->level[i]));
    int64_t shields = window_last(view->window);
    int64_t listed = FFWD_MIN(shields, SHIELDS_LISTED);
    return json_pack("{s:i, s:i, s:o, s:i, s:o}", "n", (int)input->length, "q", (int)input->count,
                     "shields", describe_positions(input->shield, listed), "shields_left_out",
                     (int)(shields - listed), "levels", levels);
}
