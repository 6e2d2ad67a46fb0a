/* The timeline as a table, continued in bands when it is wider than a line. */
#include "problems/conductors/view.h"

struct widths {
    int id;
    int pace;
    int cell;
};

static void draw_row(const struct conductors_view *view, const struct timeline *row,
                     struct window band, struct widths widths, struct writer *out) {
    writer_format(out, "%*zu %*" PRId64 " |", widths.id, row->conductor + 1, widths.pace,
                  row->pace);
    bool after_mark = false;
    for (int64_t unit = band.from; unit <= window_last(band) && row->inside[unit]; unit++) {
        writer_format(out, "%*" PRId64, widths.cell + 2 - after_mark,
                      row->inside[unit] - view->compartment_base);
        after_mark = is_in_last(row, view->base.window.from + unit);
        if (after_mark) writer_string(out, "*");
    }
    writer_string(out, "\n");
}

void conductors_draw_text(const struct view *base, struct writer *out) {
    const struct conductors_view *view = (const struct conductors_view *)base;
    int64_t slowest = 0;
    for (int i = 0; i < view->rows; i++) slowest = FFWD_MAX(slowest, view->row[i].pace);
    int64_t first_label = base->window.from - view->time_base;
    struct widths widths = {
        FFWD_MAX(decimal_width((int64_t)view->row[view->rows - 1].conductor + 1), 2),
        FFWD_MAX(decimal_width(slowest), 4),
        decimal_width(
            FFWD_MAX(view->highest - view->compartment_base, first_label + base->window.count - 1)),
    };
    int margin = widths.id + widths.pace + 3;
    int64_t fitting = (79 - margin) / (widths.cell + 2);

    for (struct window band = {0, 0}; band.from < base->window.count; band.from += band.count) {
        band.count = FFWD_MIN(fitting, base->window.count - band.from);
        writer_format(out, "\n%*s |", margin - 2, "time");
        for (int64_t unit = band.from; unit <= window_last(band); unit++)
            writer_format(out, "%*" PRId64, widths.cell + 2, first_label + unit);
        writer_format(out, "\n%*s %*s +", widths.id, "id", widths.pace, "pace");
        writer_repeat(out, '-', (int)band.count * (widths.cell + 2) + 1);
        writer_string(out, "\n");
        for (int i = 0; i < view->rows; i++) draw_row(view, &view->row[i], band, widths, out);
    }
    writer_string(out,
                  "\nEach cell is the compartment that the conductor is in; * marks their last.\n");
}
