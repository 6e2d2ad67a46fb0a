/* Works out a window of the process of Shuffler, for any format to draw. */
#include "problems/shuffler/view.h"

#include <stdlib.h>

enum { USUAL_ROUNDS = 6, GAP_SHOWN_WHOLE = 8, SHOWN_PAST_KEY = 6 };

/* What fits in each format. A column costs its digits and three more characters. */
static const struct {
    int rounds;
    int characters;
} room[FORMAT_COUNT] = {
    [FORMAT_TEXT] = {MOST_ROUNDS, 77},
    [FORMAT_JSON] = {MOST_ROUNDS, INT32_MAX},
    [FORMAT_SVG] = {40, 98},
};

struct filler {
    const ffwd_shuffler *shuffler;
    struct window window;
    struct table *table;
    int characters; /* left on a line */
};

/* Adds G[index] as a column, if there is room. Rounds and indices within the limits always have
 * an answer that fits. */
static bool add_column(struct filler *filler, int64_t heading, int64_t index, bool taken) {
    struct table *table = filler->table;
    if (table->columns == MOST_COLUMNS) return false;
    struct table_column *column = &table->column[table->columns];
    for (int64_t i = 0; i < filler->window.count; i++)
        (void)ffwd_shuffler_left(filler->shuffler, filler->window.from + i, index,
                                 &column->value[i], NULL);
    column->heading = heading;
    column->taken = taken;
    column->after_gap = table->columns > 0 && heading > column[-1].heading + 1;
    column->digits = decimal_width(column->value[filler->window.count - 1]);
    filler->characters -= column->digits + 3 + (column->after_gap ? 3 : 0);
    table->columns += filler->characters >= 0;
    return filler->characters >= 0;
}

static struct filler start_table(struct table *table, const ffwd_shuffler *shuffler,
                                 struct window window, int64_t row_step, enum format format) {
    table->first_row = window.from * row_step;
    table->row_step = row_step;
    table->row_digits = FFWD_MAX(decimal_width(window_last(window) * row_step), 5);
    return (struct filler){shuffler, window, table, room[format].characters - table->row_digits};
}

/* Every index up to a little past the key, but for the wide gaps between its entries. */
static void fill_source(struct filler filler, const struct shuffler *input) {
    int64_t index = 0;
    for (size_t i = 0; i < input->key_count; i++) {
        if (input->key[i] - index > GAP_SHOWN_WHOLE) index = input->key[i];
        for (; index <= input->key[i]; index++)
            if (!add_column(&filler, index, index, index == input->key[i])) return;
    }
    for (int64_t end = index + SHOWN_PAST_KEY; index < end; index++)
        if (!add_column(&filler, index, index, false)) return;
}

static void fill_shuffled(struct filler filler, const struct shuffler *input) {
    for (size_t i = 0; i < input->key_count; i++)
        if (!add_column(&filler, (int64_t)i, input->key[i], true)) return;
}

static void write_caption(struct shuffler_view *view) {
    struct window window = view->base.window;
    view_title(&view->base, "Shuffler, n = %" PRId64 ": rounds %" PRId64 " to %" PRId64,
               view->key_count, window.from, window_last(window));
    view->source.caption = "G as each round begins";
    view->source.row_name = "round";
    view->source.column_name = "index";
    view->shuffled.caption = "S grows by a row each round: a cell is S[x + i]";
    view->shuffled.row_name = "x";
    view->shuffled.column_name = "i";
    view_note(&view->base, "Left out: the other rounds and indices, which never end.");
    if (view->shuffled.columns < view->key_count)
        view_note(&view->base,
                  "Left out: what the last %" PRId64 " key entries take in each round.",
                  view->key_count - view->shuffled.columns);
}

static struct view *look(const struct instance *instance, struct window asked, enum format format,
                         struct fault *fault) {
    const struct shuffler *input = (const struct shuffler *)instance;
    int64_t key_count = (int64_t)input->key_count;
    struct window_rules rules = {shuffler_explainer.units,
                                 0,
                                 FFWD_SHUFFLER_MAX_INDEX / key_count,
                                 room[format].rounds,
                                 {0, USUAL_ROUNDS}};
    ffwd_shuffler *shuffler = shuffler_open(instance, fault);
    if (!shuffler) return NULL;
    struct shuffler_view *view = calloc(1, sizeof *view);
    if (view ? view_settle_window(&view->base, asked, rules, fault) : FAULT_NO_MEMORY(fault)) {
        struct window window = view->base.window;
        view->key_count = key_count;
        fill_source(start_table(&view->source, shuffler, window, 1, format), input);
        fill_shuffled(start_table(&view->shuffled, shuffler, window, key_count, format), input);
        write_caption(view);
    } else {
        free(view);
        view = NULL;
    }
    ffwd_shuffler_free(shuffler);
    return (struct view *)view;
}

const struct explainer shuffler_explainer = {"rounds", look, shuffler_draw_text, shuffler_draw_svg,
                                             shuffler_describe};
