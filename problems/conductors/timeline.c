/* Who is where during a window, in O(k) for each row shown, however far in the window lies. */
#include "lib/bits.h"
#include "problems/conductors/view.h"

struct candidate {
    int64_t entered;
    size_t conductor;
};

/* Shows those whose latest entry by the window's end is latest, in order of id. */
static void choose_rows(struct conductors_view *view, const int64_t *finished, int rows) {
    const struct conductors *input = view->input;
    int64_t end = window_last(view->base.window);
    struct candidate best[MOST_ROWS + 1];
    int count = 0;
    for (size_t i = input->count; i-- > 0;) {
        int64_t entered = FFWD_MIN(end - end % input->pace[i], finished[i] - input->pace[i]);
        int at = count;
        for (; at > 0 && best[at - 1].entered < entered; at--) best[at] = best[at - 1];
        best[at] = (struct candidate){entered, i};
        count = FFWD_MIN(count + 1, rows);
    }
    int64_t chosen[MOST_ROWS];
    for (int i = 0; i < count; i++) chosen[i] = (int64_t)best[i].conductor;
    sort_increasing(chosen, (size_t)count);
    view->rows = count;
    for (int i = 0; i < count; i++) {
        view->row[i].conductor = (size_t)chosen[i];
        view->row[i].pace = input->pace[chosen[i]];
        view->row[i].finished = finished[chosen[i]];
    }
}

/* Adds to each time unit the entries of conductors first .. end - 1. Those fast enough to enter
 * twice are grouped by pace, so that equal paces cost no more than distinct ones. */
static void count_entries(const struct conductors_view *view, size_t first, size_t end,
                          int64_t *entries) {
    struct window window = view->base.window;
    int64_t with_pace[MOST_UNITS] = {0};
    for (size_t i = first; i < end; i++) {
        int64_t pace = view->input->pace[i];
        int64_t unit = (pace - window.from % pace) % pace;
        if (pace < window.count)
            with_pace[pace]++;
        else if (unit < window.count)
            entries[unit]++;
    }
    for (int64_t pace = 1; pace < window.count; pace++)
        for (int64_t unit = (pace - window.from % pace) % pace; unit < window.count; unit += pace)
            entries[unit] += with_pace[pace];
}

static ffwd_status entered_before(const ffwd_conductors *train, int64_t time, int64_t *entered,
                                  ffwd_error *error) {
    *entered = 0;
    if (time == 0) return FFWD_OK;
    return ffwd_conductors_by(train, FFWD_MIN(time - 1, FFWD_CONDUCTORS_MAX_TIME), entered, error);
}

/* The compartment that a conductor is in as the window opens. */
static ffwd_status find_first(const struct conductors_view *view, const ffwd_conductors *train,
                              struct timeline *row, ffwd_error *error) {
    int64_t from = view->base.window.from;
    int64_t time = from - from % row->pace;
    FFWD_TRY(entered_before(train, time, &row->inside[0], error));
    for (size_t i = 0; i <= row->conductor; i++) row->inside[0] += time % view->input->pace[i] == 0;
    return FFWD_OK;
}

ffwd_status conductors_fill_rows(struct conductors_view *view, const ffwd_conductors *train,
                                 const int64_t *finished, int rows, ffwd_error *error) {
    struct window window = view->base.window;
    choose_rows(view, finished, rows);

    /* newest[u] starts as the last compartment entered before unit u, and rises id by id. */
    int64_t entries[MOST_UNITS] = {0};
    int64_t newest[MOST_UNITS] = {0};
    count_entries(view, 0, view->input->count, entries);
    FFWD_TRY(entered_before(train, window.from, &newest[0], error));
    for (int64_t unit = 1; unit < window.count; unit++)
        newest[unit] = newest[unit - 1] + entries[unit - 1];

    size_t counted = 0;
    for (struct timeline *row = view->row; row < view->row + view->rows; row++) {
        count_entries(view, counted, row->conductor + 1, newest);
        counted = row->conductor + 1;
        if (window.from < row->finished) FFWD_TRY(find_first(view, train, row, error));
        for (int64_t unit = 1; unit < FFWD_MIN(window.count, row->finished - window.from); unit++) {
            bool enters = (window.from + unit) % row->pace == 0;
            row->inside[unit] = enters ? newest[unit] : row->inside[unit - 1];
        }
    }
    return FFWD_OK;
}
