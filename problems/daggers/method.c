/* The method of Daggers: why the furthest shield is best, and how the jumps fall like n / t. */
#include "problems/daggers/daggers.h"
#include "task/picture/lesson.h"

#include <stdlib.h>

enum { THROWS_SHOWN = 5, MARK_PLACES = 365, MOST_GRID_LINES = 120, LEVELS_SHOWN = 20 };
enum { THROW, FROM, REACH, FURTHEST, NEARER };
enum { LEVEL, JUMPS, N_OVER_T };
static const int LEFT = 110, WIDTH = 730, ROW_HEIGHT = 40, CHART_HEIGHT = 170;

struct daggers_lesson {
    struct lesson base;
    int64_t length;
    int64_t end; /* of the track that is drawn */
    int marks;
    int64_t mark[MARK_PLACES + 1]; /* a shield in each stretch of that track, or 0 */
};

/* The last of the level's shields that is at `limit` or before it, or else the start. */
static int64_t last_shield(const struct daggers *input, int64_t level, int64_t limit) {
    int64_t last = 0;
    for (int64_t i = 0; i < level; i++)
        if (input->shield[i] <= limit) last = FFWD_MAX(last, input->shield[i]);
    return last;
}

static double across(const struct daggers_lesson *lesson, int64_t position) {
    return LEFT + WIDTH * (double)FFWD_MIN(position, lesson->end) / (double)lesson->end;
}

static void draw_greedy(const struct lesson *base, const struct lesson_part *part,
                        struct writer *out) {
    const struct daggers_lesson *lesson = (const struct daggers_lesson *)base;
    int bottom = part->rows * ROW_HEIGHT + 4;
    for (int i = 0; i <= MARK_PLACES; i++) {
        if (!lesson->mark[i]) continue;
        double x = across(lesson, lesson->mark[i]);
        if (lesson->marks <= MOST_GRID_LINES) svg_line(out, "grid", AT(x, 16), AT(x, bottom));
        svg_line(out, "tick", AT(x, bottom - 5), AT(x, bottom + 5));
    }
    svg_line(out, "axis", AT(LEFT, bottom), AT(LEFT + WIDTH, bottom));
    svg_text(out, "quiet", AT(SVG_MARGIN, bottom), "shields");
    svg_text(out, "middle", AT(LEFT, bottom + 16), "0");
    svg_text(out, "end", AT(LEFT + WIDTH + 8, bottom + 16), "%s%" PRId64,
             lesson->end == lesson->length ? "finish at " : "", lesson->end);
    for (int row = 0; row < part->rows; row++) {
        const int64_t *cell = part->cell[row];
        double y = row * ROW_HEIGHT + 22;
        svg_text(out, "", AT(SVG_MARGIN, y), "period %" PRId64, cell[THROW]);
        svg_box(out, "cell", AT(across(lesson, cell[FROM]), y - 6),
                AT(across(lesson, cell[REACH]), y + 6));
        int64_t nearer = row > 0 ? part->cell[row - 1][NEARER] : cell[FROM];
        if (nearer < cell[FROM])
            svg_line(out, "other", AT(across(lesson, nearer), y + 12),
                     AT(across(lesson, nearer + base->base.window.from), y + 12));
        if (cell[NEARER] < cell[FURTHEST])
            svg_dot(out, "hollow", AT(across(lesson, cell[NEARER]), y));
        if (cell[FURTHEST] == cell[FROM]) {
            svg_text(out, "strong end", AT(across(lesson, cell[REACH]), y - 15),
                     "no shield in reach");
            continue;
        }
        svg_dot(out, "stop", AT(across(lesson, cell[FURTHEST]), y));
        svg_text(out, "strong middle", AT(across(lesson, cell[FURTHEST]), y - 15), "%" PRId64,
                 cell[FURTHEST]);
    }
}

/* Shields that are too close to tell apart share a mark. */
static void mark_shields(struct daggers_lesson *lesson, const struct daggers *input,
                         int64_t level) {
    for (int64_t i = 0; i < level; i++) {
        if (input->shield[i] > lesson->end) continue;
        int64_t *mark = &lesson->mark[(int64_t)input->shield[i] * MARK_PLACES / lesson->end];
        lesson->marks += !*mark;
        *mark = input->shield[i];
    }
}

static void teach_greedy(struct daggers_lesson *lesson, const struct daggers *input) {
    int64_t level = lesson->base.base.window.from;
    struct lesson_part *part =
        lesson_add(&lesson->base, "greedy", "The furthest shield is best",
                   (const char *const[]){"period", "from", "reach", "furthest", "nearer", NULL});
    int64_t at = 0;
    bool stuck = false;
    while (part->rows < THROWS_SHOWN && at < input->length && !stuck) {
        int64_t reach = FFWD_MIN(at + level, input->length);
        int64_t furthest = reach == input->length ? reach : last_shield(input, level, reach);
        int64_t nearer = furthest == input->length || furthest == at
                             ? furthest
                             : last_shield(input, level, furthest - 1);
        if (nearer == 0) nearer = furthest; /* the start is no shield */
        lesson_row(part, (int64_t[]){part->rows + 1, at, reach, furthest, nearer});
        lesson->end = reach;
        stuck = furthest == at;
        at = furthest;
    }
    lesson_say(part,
               "In level %" PRId64 " the runner goes up to %" PRId64
               " between two throws, and must then be on a shield. From a nearer shield the next "
               "reach ends sooner, "
               "and all that it covers is either within the furthest one's reach or behind it. So "
               "no other choice ever gets ahead.",
               level, level);
    if (stuck)
        lesson_say(part, " Here no shield is in reach from %" PRId64 ", so the level fails.", at);
    if (!stuck && at < input->length)
        view_note(&lesson->base.base, "Left out: all but the first %d periods of the run.",
                  THROWS_SHOWN);
    mark_shields(lesson, input, level);
    part->height = part->rows * ROW_HEIGHT + 32;
    part->draw = draw_greedy;
}

static void draw_jumps(const struct lesson *lesson, const struct lesson_part *part,
                       struct writer *out) {
    double length = (double)((const struct daggers_lesson *)lesson)->length;
    double most = 1;
    for (int row = 0; row < part->rows; row++)
        most = FFWD_MAX(most, FFWD_MAX((double)part->cell[row][JUMPS],
                                       length / (double)part->cell[row][LEVEL]));
    double step = FFWD_MIN((double)WIDTH / part->rows, 90);
    double unit = (CHART_HEIGHT - 20) / most;
    int spaced =
        (int)((decimal_width(part->cell[part->rows - 1][LEVEL]) + 1) * SVG_DIGIT_WIDTH / step) + 1;
    for (int row = 0; row < part->rows; row++) {
        const int64_t *cell = part->cell[row];
        struct point guide =
            AT(LEFT + (row + 0.5) * step, CHART_HEIGHT - unit * length / (double)cell[LEVEL]);
        double top = CHART_HEIGHT - unit * (double)cell[JUMPS];
        svg_box(out, "cell", AT(guide.x - step * 0.35, top),
                AT(guide.x + step * 0.35, CHART_HEIGHT));
        if (row > 0)
            svg_line(out, "other",
                     AT(guide.x - step,
                        CHART_HEIGHT - unit * length / (double)part->cell[row - 1][LEVEL]),
                     guide);
        svg_dot(out, "hollow", guide);
        svg_text(out, "strong middle", AT(guide.x, FFWD_MIN(top, guide.y) - 13), "%" PRId64,
                 cell[JUMPS]);
        if (row % spaced == 0)
            svg_text(out, "middle", AT(guide.x, CHART_HEIGHT + 12), "%" PRId64, cell[LEVEL]);
    }
    svg_line(out, "axis", AT(LEFT, CHART_HEIGHT), AT(LEFT + step * part->rows, CHART_HEIGHT));
    svg_text(out, "quiet", AT(SVG_MARGIN, CHART_HEIGHT / 2.0), "jumps");
    svg_text(out, "quiet", AT(SVG_MARGIN, CHART_HEIGHT + 12), "level t");
}

/* A long window is sampled, each level about a third higher than the last. */
static void teach_jumps(struct lesson *lesson, const struct daggers *input, int64_t first_passing) {
    struct lesson_part *part =
        lesson_add(lesson, "jumps", "The jumps fall like n / t",
                   (const char *const[]){"level", "jumps", "n_over_t", "seconds", NULL});
    int64_t last = window_last(lesson->base.window);
    int64_t level = FFWD_MAX(lesson->base.window.from, first_passing);
    for (bool sampled = last - level >= LEVELS_SHOWN; level <= last && part->rows < LEVELS_SHOWN;
         level += 1 + (sampled ? level / 3 : 0))
        lesson_row(part, (int64_t[]){level, (input->seconds[level - 1] - 1) / level,
                                     input->length / level, input->seconds[level - 1]});
    int64_t total = 0;
    for (int64_t t = first_passing; t <= (int64_t)input->count; t++)
        total += (input->seconds[t - 1] - 1) / t;
    lesson_say(part, "Any two jumps gain more than t, or the first would have gone further. So "
                     "level t takes at most 2n / t jumps, and all levels together about n ln n. ");
    if (first_passing > (int64_t)input->count)
        lesson_say(part, "Here no level can be passed.");
    else
        lesson_say(part,
                   "Here the levels pass from %" PRId64 " on, with %" PRId64 " jump%s in all.",
                   first_passing, total, plural(total));
    part->height = CHART_HEIGHT + 24;
    part->draw = draw_jumps;
}

static struct view *look(const struct instance *instance, struct window asked, enum format format,
                         struct fault *fault) {
    const struct daggers *input = (const struct daggers *)instance;
    int64_t levels = (int64_t)input->count;
    ffwd_error error;
    (void)format;
    struct daggers_lesson *lesson = calloc(1, sizeof *lesson);
    ffwd_status status = lesson ? ffwd_daggers_levels(input->length, input->shield, input->count,
                                                      input->seconds, &error)
                                : FFWD_OUT_OF_MEMORY(&error);
    int64_t first_passing = 1;
    while (status == FFWD_OK && first_passing <= levels && input->seconds[first_passing - 1] < 0)
        first_passing++;
    struct window_rules rules = {
        "levels", 1, levels, levels, {FFWD_MIN(first_passing, levels), levels}};
    if (!fault_unless_ok(fault, BLAME_INPUT, status, &error) ||
        !view_settle_window(&lesson->base.base, asked, rules, fault)) {
        free(lesson);
        return NULL;
    }
    lesson->length = input->length;
    lesson->base.legend =
        "In 1, a bar is a period's reach, a dot the furthest shield in it, a ring a nearer one, "
        "and dashes the reach from that. In 2, bars are jumps and rings are n / t.";
    view_title(&lesson->base.base, "The method of Daggers, on a track of %" PRId64, input->length);
    teach_greedy(lesson, input);
    teach_jumps(&lesson->base, input, first_passing);
    return &lesson->base.base;
}

const struct explainer daggers_method = {"levels", look, lesson_draw_text, lesson_draw_svg,
                                         lesson_describe};
