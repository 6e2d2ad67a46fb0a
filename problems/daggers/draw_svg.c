/* Each level as a plot of distance against time, two to a row. */
#include "problems/daggers/view.h"
#include "task/picture/svg.h"

static const int PANEL_WIDTH = 420, PANEL_HEIGHT = 278, PLOT_WIDTH = 300, PLOT_HEIGHT = 180;
static const int SHIELDS_AS_LINES = 40, LABEL_HEIGHT = 13;

struct plot {
    const struct level *level;
    struct point origin;
    int64_t first_second;
    int64_t last_second;
    int64_t start; /* the lowest position */
};

static struct point place(const struct plot *plot, int64_t second, int64_t position) {
    double across =
        (double)(second - plot->first_second) / (double)(plot->last_second - plot->first_second);
    double up = (double)(position - plot->start) / (double)(plot->level->end - plot->start);
    return AT(plot->origin.x + across * PLOT_WIDTH, plot->origin.y - up * PLOT_HEIGHT);
}

/* Labels a position, unless that would crowd the label below it or the one at the top. */
static void label_position(const struct plot *plot, int64_t position, double *last_y,
                           struct writer *out) {
    double y = place(plot, plot->first_second, position).y;
    bool is_top = position == plot->level->end;
    if (!is_top &&
        (*last_y - y < LABEL_HEIGHT || y - (plot->origin.y - PLOT_HEIGHT) < LABEL_HEIGHT))
        return;
    svg_text(out, "end", AT(plot->origin.x - 10, y), "%" PRId64, position);
    *last_y = y;
}

static void draw_track(const struct plot *plot, struct writer *out) {
    const struct level *level = plot->level;
    struct point origin = plot->origin;
    for (int i = 0; i < level->marks; i++) {
        struct point at = place(plot, plot->first_second, level->mark[i]);
        if (level->marks <= SHIELDS_AS_LINES)
            svg_line(out, "safe", at, AT(at.x + PLOT_WIDTH, at.y));
        svg_line(out, "tick", AT(at.x - 7, at.y), at);
    }
    svg_line(out, "grid", AT(origin.x, origin.y - PLOT_HEIGHT),
             AT(origin.x + PLOT_WIDTH, origin.y - PLOT_HEIGHT));
    svg_line(out, "axis", origin, AT(origin.x, origin.y - PLOT_HEIGHT));
    double last_y = origin.y + LABEL_HEIGHT;
    for (int64_t j = level->skipped; j <= level->throws; j++)
        label_position(plot, level->stop[j], &last_y, out);
    if (level->seconds < 0 && level->gap_end < level->end)
        label_position(plot, level->gap_end, &last_y, out);
    label_position(plot, level->end, &last_y, out);
    double labels = decimal_width(level->end) * SVG_DIGIT_WIDTH;
    svg_upright_text(out, AT(origin.x - labels - 22, origin.y - PLOT_HEIGHT / 2.0), "distance");
}

static void draw_clock(const struct plot *plot, struct writer *out) {
    struct point origin = plot->origin;
    double label_width = decimal_width(plot->last_second) * SVG_DIGIT_WIDTH + 6;
    double last_x = origin.x - label_width;
    for (int64_t second = plot->first_second; second <= plot->last_second;
         second += plot->level->period) {
        double x = place(plot, second, plot->start).x;
        if (second > 0) svg_line(out, "danger", AT(x, origin.y), AT(x, origin.y - PLOT_HEIGHT));
        if (x - last_x < label_width - 0.01 || origin.x + PLOT_WIDTH - x < label_width) continue;
        svg_text(out, "middle", AT(x, origin.y + 12), "%" PRId64, second);
        last_x = x;
    }
    svg_text(out, "middle", AT(origin.x + PLOT_WIDTH, origin.y + 12), "%" PRId64,
             plot->last_second);
    svg_line(out, "axis", origin, AT(origin.x + PLOT_WIDTH, origin.y));
    svg_text(out, "quiet middle", AT(origin.x + PLOT_WIDTH / 2.0, origin.y + 29), "time (seconds)");
}

static void draw_run(const struct plot *plot, struct writer *out) {
    const struct level *level = plot->level;
    for (int64_t j = level->skipped; j < level->throws; j++) {
        int64_t second = j * level->period;
        int64_t to = level->stop[j + 1];
        struct point arrival = place(plot, second + to - level->stop[j], to);
        struct point at_throw = place(plot, second + level->period, to);
        svg_line(out, "path", place(plot, second, level->stop[j]), arrival);
        svg_line(out, "path", arrival, at_throw);
        svg_dot(out, "stop", at_throw);
    }
    int64_t second = level->throws * level->period;
    int64_t last = level->stop[level->throws];
    struct point end = place(plot, plot->last_second, last + plot->last_second - second);
    svg_line(out, "path", place(plot, second, last), end);
    if (level->seconds >= 0) return;
    svg_box(out, "forbidden", place(plot, plot->first_second, level->gap_end),
            place(plot, plot->last_second, last));
    svg_line(out, "path", AT(end.x - 5, end.y - 5), AT(end.x + 5, end.y + 5));
    svg_line(out, "path", AT(end.x - 5, end.y + 5), AT(end.x + 5, end.y - 5));
}

static void draw_panel(const struct level *level, struct point corner, struct writer *out) {
    struct plot plot = {
        .level = level,
        .origin = AT(corner.x + 92, corner.y + 44 + PLOT_HEIGHT),
        .first_second = level->skipped * level->period,
        .last_second = level->seconds >= 0 ? level->seconds : (level->throws + 1) * level->period,
        .start = level->stop[level->skipped],
    };
    char headline[VIEW_NOTE_ROOM];
    level_headline(level, headline, sizeof headline);
    int first_part = (int)strcspn(headline, ":,");
    svg_text(out, "strong", AT(corner.x, corner.y + 8), "%.*s", first_part, headline);
    svg_text(out, "quiet", AT(corner.x, corner.y + 23), "%s", headline + first_part + 2);
    draw_track(&plot, out);
    draw_clock(&plot, out);
    draw_run(&plot, out);
}

void daggers_draw_svg(const struct view *view, struct writer *out) {
    const struct daggers_view *daggers = (const struct daggers_view *)view;
    int count = (int)view->window.count;
    svg_begin(
        out, view,
        "Blue: the run, with a dot at each throw and a cross where it is hit. Green: shields. "
        "Dashed: throws. Shaded: the gap that is too wide.",
        (count + 1) / 2 * PANEL_HEIGHT);
    for (int i = 0; i < count; i++) {
        int top = i / 2 * PANEL_HEIGHT;
        draw_panel(&daggers->level[i], AT(SVG_MARGIN + i % 2 * PANEL_WIDTH, top), out);
    }
    svg_end(out);
}
