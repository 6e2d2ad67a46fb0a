/* Works out a window of the process of Conductors, for any format to draw. */
#include "problems/conductors/view.h"

#include <stdlib.h>

enum { SHOWN_WHOLE = 40, USUAL_UNITS = 18, UNITS_AFTER_LAST_ENTRY = 4, SHORT_ENOUGH = 9999 };

/* A round number at or below `least` that leaves few digits of least .. most. */
static int64_t round_base(int64_t least, int64_t most) {
    if (most <= SHORT_ENOUGH) return 0;
    int64_t unit = 100;
    while (unit <= most - least && unit <= least) unit *= 10;
    return least - least % unit;
}

static void choose_bases(struct conductors_view *view) {
    int64_t lowest = INT64_MAX;
    for (const struct timeline *row = view->row; row < view->row + view->rows; row++) {
        for (int64_t unit = 0; unit < view->base.window.count && row->inside[unit]; unit++) {
            lowest = FFWD_MIN(lowest, row->inside[unit]);
            view->highest = FFWD_MAX(view->highest, row->inside[unit]);
        }
    }
    view->compartment_base = round_base(lowest, view->highest);
    view->time_base = round_base(view->base.window.from, window_last(view->base.window));
}

static void write_caption(struct conductors_view *view, int64_t end, enum format format) {
    struct view *base = &view->base;
    int64_t conductors = (int64_t)view->input->count;
    view_title(base, "Conductors, n = %" PRId64 ", k = %" PRId64 ": times %" PRId64 " to %" PRId64,
               view->input->compartments, conductors, base->window.from, window_last(base->window));
    if (format != FORMAT_JSON && view->time_base > 0)
        view_note(base, "Add %" PRId64 " to each time.", view->time_base);
    if (format != FORMAT_JSON && view->compartment_base > 0)
        view_note(base, "Add %" PRId64 " to each compartment.", view->compartment_base);
    if (base->window.count < end)
        view_note(base,
                  "Left out: the rest of the inspection, which runs from time 0 to %" PRId64 ".",
                  end);
    if (view->rows < conductors)
        view_note(base,
                  "Left out: %" PRId64 " conductors. The %d shown are the latest to have "
                  "entered a compartment.",
                  conductors - view->rows, view->rows);
}

/* `finished` has the time at which each conductor finishes. */
static bool fill_view(struct conductors_view *view, const ffwd_conductors *train,
                      const int64_t *finished, struct window asked, enum format format,
                      struct fault *fault) {
    static const int most_units[FORMAT_COUNT] = {
        [FORMAT_TEXT] = MOST_UNITS, [FORMAT_JSON] = MOST_UNITS, [FORMAT_SVG] = 200};
    int64_t end = 0;
    int64_t last_entry = 0;
    for (size_t i = 0; i < view->input->count; i++) {
        end = FFWD_MAX(end, finished[i]);
        last_entry = FFWD_MAX(last_entry, finished[i] - view->input->pace[i]);
    }
    struct window usual = {0, end <= SHOWN_WHOLE ? end : USUAL_UNITS};
    int64_t count =
        FFWD_MIN(asked.count == UNSPECIFIED ? usual.count : asked.count, most_units[format]);
    int64_t stop = FFWD_MIN(end, last_entry + FFWD_MIN(UNITS_AFTER_LAST_ENTRY, count));
    if (count < end) usual.from = FFWD_MAX(stop - count, 0);

    struct window_rules rules = {conductors_explainer.units, 0, end - 1, most_units[format], usual};
    if (!view_settle_window(&view->base, asked, rules, fault)) return false;
    ffwd_error error;
    int rows = format == FORMAT_JSON ? MOST_ROWS : 16;
    ffwd_status status = conductors_fill_rows(view, train, finished, rows, &error);
    choose_bases(view);
    write_caption(view, end, format);
    return fault_unless_ok(fault, BLAME_INPUT, status, &error);
}

static struct view *look(const struct instance *instance, struct window asked, enum format format,
                         struct fault *fault) {
    const struct conductors *input = (const struct conductors *)instance;
    ffwd_conductors *train = conductors_open(instance, fault);
    if (!train) return NULL;
    struct conductors_view *view = calloc(1, sizeof *view);
    int64_t *finished = calloc(input->count, 2 * sizeof *finished);
    ffwd_error error;
    ffwd_status status =
        view && finished ? ffwd_conductors_totals(train, finished + input->count, finished, &error)
                         : FFWD_OUT_OF_MEMORY(&error);
    if (view) view->input = input;
    if (!fault_unless_ok(fault, BLAME_INPUT, status, &error) ||
        !fill_view(view, train, finished, asked, format, fault)) {
        free(view);
        view = NULL;
    }
    free(finished);
    ffwd_conductors_free(train);
    return (struct view *)view;
}

const struct explainer conductors_explainer = {"time units", look, conductors_draw_text,
                                               conductors_draw_svg, conductors_describe};
