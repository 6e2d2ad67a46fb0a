/* A window of time units: the timeline. */
#ifndef FFWD_PROBLEMS_CONDUCTORS_VIEW_H
#define FFWD_PROBLEMS_CONDUCTORS_VIEW_H

#include "problems/conductors/conductors.h"

enum { MOST_UNITS = 1000, MOST_ROWS = 100 };

struct timeline {
    size_t conductor; /* from 0 */
    int64_t pace;
    int64_t finished;
    int64_t inside[MOST_UNITS]; /* the compartment during each time unit, or 0 once finished */
};

struct conductors_view {
    struct view base;
    const struct conductors *input;
    /* Long numbers are drawn less these round amounts. */
    int64_t time_base;
    int64_t compartment_base;
    int64_t highest; /* of the compartments shown */
    int rows;
    struct timeline row[MOST_ROWS];
};

/* Whether a conductor is then in their last compartment. */
FFWD_INLINE bool is_in_last(const struct timeline *row, int64_t time) {
    return time < row->finished && time >= row->finished - row->pace;
}

/* Chooses at most `rows` conductors, and fills in their timelines. */
ffwd_status conductors_fill_rows(struct conductors_view *view, const ffwd_conductors *train,
                                 const int64_t *finished, int rows, ffwd_error *error);
void conductors_draw_text(const struct view *base, struct writer *out);
void conductors_draw_svg(const struct view *base, struct writer *out);
json_t *conductors_describe(const struct view *base);

#endif
