/* The view as JSON. */
#include "problems/conductors/view.h"

static json_t *describe_row(const struct timeline *row, struct window window) {
    json_t *visits = json_array();
    for (int64_t unit = 0; unit < window.count && row->inside[unit]; unit++) {
        if (unit > 0 && row->inside[unit] == row->inside[unit - 1]) continue;
        int64_t time = window.from + unit;
        int64_t entered = time - time % row->pace;
        json_append(&visits,
                    json_pack("{s:o, s:o, s:o, s:b}", "compartment", json_big(row->inside[unit]),
                              "enters", json_big(entered), "leaves", json_big(entered + row->pace),
                              "last", is_in_last(row, time)));
    }
    return json_pack("{s:i, s:i, s:o, s:o}", "id", (int)row->conductor + 1, "pace", (int)row->pace,
                     "finishes", json_big(row->finished), "visits", visits);
}

json_t *conductors_describe(const struct view *base) {
    const struct conductors_view *view = (const struct conductors_view *)base;
    json_t *rows = json_array();
    for (int i = 0; i < view->rows; i++)
        json_append(&rows, describe_row(&view->row[i], base->window));
    return json_pack("{s:o, s:i, s:o, s:i}", "n", json_big(view->input->compartments), "k",
                     (int)view->input->count, "conductors", rows, "conductors_left_out",
                     (int)view->input->count - view->rows);
}
