/* Who is where during a window, in a few passes over the conductors, however far in it lies. */
#include "problems/conductors/view.h"

struct candidate {
    int64_t entered;
    size_t conductor;
};

static bool comes_before(struct candidate one, struct candidate other) {
    return one.entered != other.entered ? one.entered < other.entered
                                        : one.conductor < other.conductor;
}

/* Replaces the earliest in a heap that has it on top. */
static void replace_earliest(struct candidate *heap, int count, struct candidate fresh) {
    int at = 0;
    for (int child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && comes_before(heap[child + 1], heap[child]);
        if (!comes_before(heap[child], fresh)) break;
        heap[at] = heap[child];
    }
    heap[at] = fresh;
}

/* Shows those whose latest entry by the window's end is latest, in order of id. */
static void choose_rows(struct conductors_view *view, const int64_t *finished, int rows) {
    const struct conductors *input = view->input;
    int64_t end = window_last(view->base.window);
    struct candidate best[MOST_ROWS];
    int count = (int)FFWD_MIN(input->count, (size_t)rows);
    for (int i = 0; i < count; i++) best[i] = (struct candidate){INT64_MIN, 0};
    for (size_t i = input->count; i-- > 0;) {
        struct candidate own = {FFWD_MIN(end - end % input->pace[i], finished[i] - input->pace[i]),
                                i};
        if (count > 0 && comes_before(best[0], own)) replace_earliest(best, count, own);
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

/* How many of the sorted entries come before this one. */
static int count_earlier(const struct candidate *sorted, int count, struct candidate entry) {
    int earlier = 0;
    for (int step = 64; step > 0; step /= 2)
        if (earlier + step <= count && comes_before(sorted[earlier + step - 1], entry))
            earlier += step;
    return earlier;
}

/* Adds to gain[j] a conductor's entries after sorted[j - 1], up to and including sorted[j]. */
static void count_between(const struct candidate *sorted, int count, size_t conductor, int64_t pace,
                          int64_t *gain) {
    int64_t time = (sorted[0].entered + pace - 1) / pace * pace;
    while (time <= sorted[count - 1].entered) {
        int next = count_earlier(sorted, count, (struct candidate){time, conductor});
        if (next == count) return;
        int64_t entries =
            (sorted[next].entered - (conductor > sorted[next].conductor) - time) / pace + 1;
        gain[next] += entries;
        time += entries * pace;
    }
}

/* The compartments that the conductors are in as the window opens. */
static ffwd_status find_first(struct conductors_view *view, const ffwd_conductors *train,
                              ffwd_error *error) {
    int64_t from = view->base.window.from;
    struct candidate sorted[MOST_ROWS];
    int count = 0;
    for (const struct timeline *row = view->row; row < view->row + view->rows; row++) {
        if (from >= row->finished) continue;
        struct candidate entry = {from - from % row->pace, row->conductor};
        int at = count_earlier(sorted, count, entry);
        memmove(sorted + at + 1, sorted + at, (size_t)(count++ - at) * sizeof entry);
        sorted[at] = entry;
    }
    if (count == 0) return FFWD_OK;
    int64_t number[MOST_ROWS] = {0};
    FFWD_TRY(entered_before(train, sorted[0].entered, &number[0], error));
    for (size_t i = 0; i < view->input->count; i++)
        count_between(sorted, count, i, view->input->pace[i], number);
    for (int i = 1; i < count; i++) number[i] += number[i - 1];
    for (struct timeline *row = view->row; row < view->row + view->rows; row++)
        if (from < row->finished)
            row->inside[0] = number[count_earlier(
                sorted, count, (struct candidate){from - from % row->pace, row->conductor})];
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

    FFWD_TRY(find_first(view, train, error));
    size_t counted = 0;
    for (struct timeline *row = view->row; row < view->row + view->rows; row++) {
        count_entries(view, counted, row->conductor + 1, newest);
        counted = row->conductor + 1;

        for (int64_t unit = 1; unit < FFWD_MIN(window.count, row->finished - window.from); unit++) {
            bool enters = (window.from + unit) % row->pace == 0;
            row->inside[unit] = enters ? newest[unit] : row->inside[unit - 1];
        }
    }
    return FFWD_OK;
}
