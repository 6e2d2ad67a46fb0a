/* The timeline as bars: a row for each conductor, a bar for each compartment. */
#include "problems/conductors/view.h"
#include "task/picture/svg.h"

static const int ROW_HEIGHT = 28, AXIS_HEIGHT = 48;

struct scale {
    double left;
    double unit;
};

static void draw_bars(const struct conductors_view *view, const struct timeline *row,
                      struct scale scale, int top, struct writer *out) {
    struct window window = view->base.window;
    for (int64_t first = 0, end = 0; first < window.count && row->inside[first]; first = end) {
        while (end < window.count && row->inside[end] == row->inside[first]) end++;
        double left = scale.left + (double)first * scale.unit;
        double right = scale.left + (double)end * scale.unit;
        bool last = is_in_last(row, window.from + first);
        svg_box(out, last ? "marked" : "cell", AT(left + 0.5, top + 3),
                AT(right - 0.5, top + ROW_HEIGHT - 3));
        int64_t label = row->inside[first] - view->compartment_base;
        if (decimal_width(label) * (SVG_DIGIT_WIDTH + last) + 2 < right - left)
            svg_text(out, last ? "middle strong" : "middle",
                     AT((left + right) / 2, top + ROW_HEIGHT / 2.0), "%" PRId64, label);
    }
}

static void draw_clock(const struct conductors_view *view, struct scale scale, int bottom,
                       struct writer *out) {
    struct window window = view->base.window;
    int64_t first_label = window.from - view->time_base;
    double label_width = decimal_width(first_label + window.count) * SVG_DIGIT_WIDTH + 8;
    int64_t step = (int64_t)(label_width / scale.unit) + 1;
    for (int64_t unit = 0; unit <= window.count; unit += step) {
        double x = scale.left + (double)unit * scale.unit;
        svg_line(out, "grid", AT(x, 0), AT(x, bottom + 4));
        svg_text(out, "middle", AT(x, bottom + 14), "%" PRId64, first_label + unit);
    }
    double right = scale.left + (double)window.count * scale.unit;
    svg_line(out, "axis", AT(scale.left, bottom), AT(right, bottom));
    svg_text(out, "quiet middle", AT((scale.left + right) / 2, bottom + 31), "time");
}

void conductors_draw_svg(const struct view *base, struct writer *out) {
    const struct conductors_view *view = (const struct conductors_view *)base;
    int digits = 0;
    for (const struct timeline *row = view->row; row < view->row + view->rows; row++)
        digits =
            FFWD_MAX(digits, decimal_width((int64_t)row->conductor + 1) + decimal_width(row->pace));
    struct scale scale = {.left = SVG_MARGIN + 76 + digits * SVG_DIGIT_WIDTH};
    scale.unit = (SVG_WIDTH - 2 * SVG_MARGIN - scale.left) / (double)base->window.count;
    int bottom = view->rows * ROW_HEIGHT + 4;

    svg_begin(
        out, base,
        "Each bar is a compartment, numbered where there is room. Gold marks a conductor's last.",
        bottom + AXIS_HEIGHT);
    draw_clock(view, scale, bottom, out);
    svg_upright_text(out, AT(SVG_MARGIN + 4, FFWD_MAX(bottom / 2, 28)), "conductor");
    for (int i = 0; i < view->rows; i++) {
        const struct timeline *row = &view->row[i];
        svg_text(out, "end", AT(scale.left - 8, (i + 0.5) * ROW_HEIGHT), "%zu (pace %" PRId64 ")",
                 row->conductor + 1, row->pace);
        draw_bars(view, row, scale, i * ROW_HEIGHT, out);
    }
    svg_end(out);
}
