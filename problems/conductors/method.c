/* The method of Conductors: find the moment of entry n, sieve the window before it, order the
 * tie, and read off the answers. */
#include "engines/conductors/crew.h"
#include "problems/conductors/conductors.h"
#include "task/picture/lesson.h"

#include <math.h>
#include <stdlib.h>

enum {
    POINTS = 24,
    FEW_POINTS = 3,
    USUAL_UNITS = 20,
    MOST_DRAWN_UNITS = 40,
    ROWS_DRAWN = 8,
    TIE_SHOWN = 7
};
enum { TIME, ENTRIES };
enum { COUNTER = 1, BEFORE };
enum { PLACE, CONDUCTOR, PACE, COMPARTMENT };
enum { ANSWER_OF, LAST_ENTRY, GONE_BEFORE, PLACE_IN_TIE, ANSWER };
static const int LEFT = 150, WIDTH = 690, CHART_HEIGHT = 170, ROW_HEIGHT = 22;

struct conductors_lesson {
    struct lesson base;
    struct ffwd_crew crew;
    int64_t compartments;
    struct ffwd_entry end;
    double line_at_end; /* less n, so that its rounding stays small */
    int rows;
    size_t row[ROWS_DRAWN]; /* the conductors whose entries are drawn */
};

static int64_t entries_before(const struct conductors_lesson *lesson, int64_t time) {
    return ffwd_entries_before(&lesson->crew, 0, lesson->crew.count, time);
}

/* The line, less n, at a time that is counted from T. */
static double line_at(const struct conductors_lesson *lesson, int64_t since_end) {
    return lesson->line_at_end + (double)since_end * lesson->crew.speeds.rate;
}

/* From T, when the line reaches n; but not before the start. */
static double estimate_of(const struct conductors_lesson *lesson) {
    return FFWD_MAX(-lesson->line_at_end / lesson->crew.speeds.rate, -(double)lesson->end.time);
}

/* Times count from T, and entries from n. The chart holds the steps and the whole line. */
static struct point chart_point(const struct conductors_lesson *lesson,
                                const struct lesson_part *part, double time, double entries) {
    const int64_t *first = part->cell[0];
    const int64_t *last = part->cell[part->rows - 1];
    int64_t start = first[TIME] - lesson->end.time;
    int64_t end = last[TIME] - lesson->end.time;
    double low = fmin((double)(first[ENTRIES] - lesson->compartments), line_at(lesson, start));
    double high = fmax((double)(last[ENTRIES] - lesson->compartments), line_at(lesson, end));
    return AT(LEFT + WIDTH * (time - (double)start) / (double)(end - start),
              CHART_HEIGHT - (CHART_HEIGHT - 20) * (entries - low) / (high - low));
}

static struct point step_point(const struct conductors_lesson *lesson,
                               const struct lesson_part *part, int row) {
    return chart_point(lesson, part, (double)(part->cell[row][TIME] - lesson->end.time),
                       (double)(part->cell[row][ENTRIES] - lesson->compartments));
}

static struct point line_point(const struct conductors_lesson *lesson,
                               const struct lesson_part *part, int row) {
    int64_t time = part->cell[row][TIME] - lesson->end.time;
    return chart_point(lesson, part, (double)time, line_at(lesson, time));
}

static void draw_count(const struct lesson *base, const struct lesson_part *part,
                       struct writer *out) {
    const struct conductors_lesson *lesson = (const struct conductors_lesson *)base;
    const int64_t *first = part->cell[0];
    const int64_t *last = part->cell[part->rows - 1];
    struct point end = chart_point(lesson, part, 0, 0);
    svg_line(out, "grid", AT(LEFT, end.y), AT(LEFT + WIDTH, end.y));
    svg_text(out, "strong end", AT(LEFT - 8, end.y), "n");
    svg_line(out, "other", line_point(lesson, part, 0), line_point(lesson, part, part->rows - 1));
    for (int row = 1; row < part->rows; row++) {
        struct point from = step_point(lesson, part, row - 1);
        struct point to = step_point(lesson, part, row);
        svg_line(out, "path", from, AT(from.x, to.y));
        svg_line(out, "path", AT(from.x, to.y), to);
    }
    svg_line(out, "axis", AT(LEFT, CHART_HEIGHT), AT(LEFT + WIDTH, CHART_HEIGHT));
    svg_line(out, "axis", AT(LEFT, 10), AT(LEFT, CHART_HEIGHT));
    svg_line(out, "danger", end, AT(end.x, CHART_HEIGHT));
    struct point guess = chart_point(lesson, part, estimate_of(lesson), 0);
    guess.x = fmax(guess.x, LEFT);
    svg_line(out, "axis", guess, AT(guess.x, 10));
    svg_dot(out, "stop", end);
    svg_dot(out, "hollow", guess);
    svg_text(out, "middle", AT(guess.x, 2), "estimate");
    svg_text(out, "strong middle", AT(end.x, CHART_HEIGHT + 12), "T");
    svg_text(out, "quiet end", AT(LEFT - 8, CHART_HEIGHT - 40), "entries");
    svg_text(out, "quiet", AT(LEFT, CHART_HEIGHT + 26), "time %" PRId64, first[TIME]);
    svg_text(out, "quiet end", AT(LEFT + WIDTH, CHART_HEIGHT + 26), "%" PRId64, last[TIME]);
}

/* The times shown are all of a short inspection, or else enough to hold both T and its estimate. */
static void teach_count(struct conductors_lesson *lesson) {
    struct lesson_part *part =
        lesson_add(&lesson->base, "entries", "Find the moment of entry n",
                   (const char *const[]){"time", "entries_before", "estimated", NULL});
    int64_t end = lesson->end.time;
    double rate = lesson->crew.speeds.rate;
    lesson->line_at_end = (double)(entries_before(lesson, end) - lesson->compartments);
    for (size_t i = 0; i < lesson->crew.count; i++) {
        int64_t pace = lesson->crew.pace[i];
        lesson->line_at_end += 0.5 - (double)((pace - end % pace) % pace) / (double)pace;
    }
    int64_t reach = (int64_t)fmax(ceil(fabs(estimate_of(lesson))) * 1.5, fmin(6 / rate, 1e7));
    int64_t step = reach / (POINTS / 2) + 1;
    int64_t first = -FFWD_MIN(end / step, POINTS / 2);
    int64_t last = POINTS / 2 - 1;
    if (end < POINTS && estimate_of(lesson) < (double)(FEW_POINTS * step)) {
        first = -(end / step);
        last = FEW_POINTS;
    }
    for (int64_t i = first; i <= last; i++)
        lesson_row(part, (int64_t[]){end + i * step, entries_before(lesson, end + i * step),
                                     lesson->compartments + llround(line_at(lesson, i * step))});
    lesson_say(
        part,
        "Before time T there are ceil(T / a) entries for each pace a. Their sum stays within k / 2 "
        "of the line T * H + k / 2, where H, the sum of 1 / a, is %.4g. "
        "The line reaches n = %" PRId64 " at about %" PRId64
        ". An exact count there leaves few entries to go through: entry n comes at T = %" PRId64
        ".",
        rate, lesson->compartments, end + (int64_t)llround(estimate_of(lesson)), end);
    part->height = CHART_HEIGHT + 36;
    part->draw = draw_count;
}

/* Its time, or -1 for a conductor who never enters. */
static int64_t last_entry(const struct conductors_lesson *lesson, size_t conductor) {
    int64_t last_chance = lesson->end.time - (conductor > lesson->end.conductor);
    return last_chance < 0 ? -1 : last_chance - last_chance % lesson->crew.pace[conductor];
}

static void draw_sieve(const struct lesson *base, const struct lesson_part *part,
                       struct writer *out) {
    const struct conductors_lesson *lesson = (const struct conductors_lesson *)base;
    double step = FFWD_MIN((double)WIDTH / part->rows, 48);
    int bottom = (lesson->rows + 1) * ROW_HEIGHT;
    bool relative = decimal_width(window_last(base->base.window)) * SVG_DIGIT_WIDTH > step;
    svg_text(out, "quiet end", AT(LEFT - 8, 8), relative ? "time, less %s" : "time%s",
             relative ? "the first" : "");
    svg_text(out, "strong end", AT(LEFT - 8, bottom + 12), "counter");
    for (int i = 0; i < lesson->rows; i++)
        svg_text(out, "end", AT(LEFT - 8, (i + 1.4) * ROW_HEIGHT), "%zu (pace %" PRIu32 ")",
                 lesson->row[i] + 1, lesson->crew.pace[lesson->row[i]]);
    for (int column = 0; column < part->rows; column++) {
        int64_t time = part->cell[column][TIME];
        double x = LEFT + (column + 0.5) * step;
        svg_text(out, time == lesson->end.time ? "strong middle" : "middle", AT(x, 8), "%" PRId64,
                 relative ? column : time);
        svg_line(out, time == lesson->end.time ? "danger" : "grid", AT(x, 18), AT(x, bottom));
        for (int i = 0; i < lesson->rows; i++) {
            int64_t pace = lesson->crew.pace[lesson->row[i]];
            if (time % pace == 0)
                svg_dot(out, time == last_entry(lesson, lesson->row[i]) ? "stop" : "hollow",
                        AT(x, (i + 1.4) * ROW_HEIGHT));
        }
        svg_box(out, time == lesson->end.time ? "marked" : "cell", AT(x - step / 2 + 1, bottom + 1),
                AT(x + step / 2 - 1, bottom + 23));
        if (decimal_width(part->cell[column][COUNTER]) * SVG_DIGIT_WIDTH < step)
            svg_text(out, "middle", AT(x, bottom + 12), "%" PRId64, part->cell[column][COUNTER]);
    }
}

static void teach_sieve(struct conductors_lesson *lesson) {
    struct window window = lesson->base.base.window;
    struct lesson_part *part =
        lesson_add(&lesson->base, "sieve", "Sieve the window that ends there",
                   (const char *const[]){"time", "counter", "entries_before", NULL});
    int64_t counter[LESSON_ROWS] = {0};
    int64_t with_pace[LESSON_ROWS] = {0};
    uint32_t slowest = 0;
    for (size_t i = 0; i < lesson->crew.count; i++) {
        int64_t pace = lesson->crew.pace[i];
        int64_t unit = (pace - window.from % pace) % pace;
        slowest = FFWD_MAX(slowest, (uint32_t)pace);
        if (lesson->rows < ROWS_DRAWN && (unit < window.count || lesson->crew.count <= ROWS_DRAWN))
            lesson->row[lesson->rows++] = i;
        if (pace < window.count)
            with_pace[pace]++;
        else if (unit < window.count)
            counter[unit]++;
    }
    for (int64_t unit = 0, before = entries_before(lesson, window.from); unit < window.count;
         before += counter[unit++]) {
        for (int64_t pace = 1; pace < window.count; pace++)
            counter[unit] += (window.from + unit) % pace ? 0 : with_pace[pace];
        lesson_row(part, (int64_t[]){window.from + unit, counter[unit], before});
    }
    lesson_say(
        part,
        "Every last entry is at most the slowest pace, %" PRIu32
        ", before T. For each conductor in turn, add one to a counter at each of their entries in "
        "that window. "
        "Sums of the counters then give the entries before each moment. These are times %" PRId64
        " to %" PRId64 ".",
        slowest, window.from, window_last(window));
    if ((size_t)lesson->rows < lesson->crew.count)
        view_note(&lesson->base.base,
                  "The counters count all %zu conductors; a picture draws the entries of %d.",
                  lesson->crew.count, lesson->rows);
    part->height = (lesson->rows + 2) * ROW_HEIGHT + 8;
    part->draw = draw_sieve;
}

static void draw_tie(const struct lesson *base, const struct lesson_part *part,
                     struct writer *out) {
    const struct conductors_lesson *lesson = (const struct conductors_lesson *)base;
    double step = (SVG_WIDTH - 2.0 * SVG_MARGIN) / (int)TIE_SHOWN;
    for (int row = 0; row < part->rows; row++) {
        const int64_t *cell = part->cell[row];
        double x = SVG_MARGIN + (row + 0.5) * step;
        int64_t short_of = lesson->compartments - cell[COMPARTMENT];
        svg_box(out,
                !cell[COMPARTMENT] ? "empty"
                : short_of         ? "cell"
                                   : "marked",
                AT(x - step / 2 + 3, 2), AT(x + step / 2 - 3, 62));
        svg_text(out, "quiet middle", AT(x, 14), "place %" PRId64, cell[PLACE]);
        svg_text(out, "middle", AT(x, 31), "id %" PRId64, cell[CONDUCTOR]);
        if (!cell[COMPARTMENT])
            svg_text(out, "middle", AT(x, 49), "too late");
        else if (short_of)
            svg_text(out, "middle", AT(x, 49), "takes n - %" PRId64, short_of);
        else
            svg_text(out, "strong middle", AT(x, 49), "takes n");
    }
}

static void teach_tie(struct conductors_lesson *lesson) {
    struct lesson_part *part =
        lesson_add(&lesson->base, "tie", "Order the tie",
                   (const char *const[]){"place", "conductor", "pace", "compartment", NULL});
    int64_t before = entries_before(lesson, lesson->end.time);
    int64_t taker = lesson->compartments - before;
    int64_t place = 0;
    for (size_t i = 0; i < lesson->crew.count; i++) {
        if (lesson->end.time % lesson->crew.pace[i] != 0 || ++place < taker - TIE_SHOWN / 2 - 1 ||
            part->rows == TIE_SHOWN)
            continue;
        lesson_row(part, (int64_t[]){place, (int64_t)i + 1, lesson->crew.pace[i],
                                     place <= taker ? before + place : 0});
    }
    lesson_say(part,
               "The sieve takes the conductors in order of id, so the value that a counter has "
               "when one of them reaches it is their place in that tie. "
               "At T, %" PRId64 " entries have gone before and %" PRId64
               " conductor%s free. Place %" PRId64
               " takes compartment n, and any later place gets none.",
               before, place, place == 1 ? " is" : "s are", taker);
    part->height = 66;
    part->draw = draw_tie;
}

static void draw_answers(const struct lesson *base, const struct lesson_part *part,
                         struct writer *out) {
    (void)base;
    for (int row = 0; row < part->rows; row++) {
        const int64_t *cell = part->cell[row];
        double y = (row + 0.5) * ROW_HEIGHT;
        svg_text(out, "", AT(SVG_MARGIN, y), "id %" PRId64, cell[ANSWER_OF]);
        svg_box(out, "marked", AT(LEFT - 40, y - 9), AT(LEFT + 130, y + 9));
        svg_text(out, "strong end", AT(LEFT + 122, y), "%" PRId64, cell[ANSWER]);
        if (cell[ANSWER])
            svg_text(out, "", AT(LEFT + 140, y),
                     "= %" PRId64 " before time %" PRId64 ", and place %" PRId64, cell[GONE_BEFORE],
                     cell[LAST_ENTRY], cell[PLACE_IN_TIE]);
        else
            svg_text(out, "quiet", AT(LEFT + 140, y), "never enters");
    }
}

static void teach_answers(struct conductors_lesson *lesson) {
    struct lesson_part *part = lesson_add(
        &lesson->base, "answers", "Read off the answers",
        (const char *const[]){"conductor", "time", "entries_before", "place", "answer", NULL});
    for (int i = 0; i < lesson->rows; i++) {
        size_t conductor = lesson->row[i];
        int64_t time = last_entry(lesson, conductor);
        int64_t before = time < 0 ? 0 : entries_before(lesson, time);
        int64_t place = 0;
        for (size_t other = 0; time >= 0 && other <= conductor; other++)
            place += time % lesson->crew.pace[other] == 0;
        lesson_row(part, (int64_t[]){(int64_t)conductor + 1, time, before, place, before + place});
    }
    lesson_say(part, "A conductor's answer is the compartment of their last entry: the entries "
                     "before its time, plus their place in the tie there.");
    part->height = part->rows * ROW_HEIGHT;
    part->draw = draw_answers;
}

static bool fill_lesson(struct conductors_lesson *lesson, const struct conductors *input,
                        struct window asked, enum format format, struct fault *fault) {
    ffwd_conductors *train = conductors_open(&input->base, fault);
    int64_t taker = 0;
    ffwd_error error;
    bool found = train && fault_unless_ok(fault, BLAME_INPUT,
                                          ffwd_conductors_who(train, input->compartments, &taker,
                                                              &lesson->end.time, &error),
                                          &error);
    ffwd_conductors_free(train);
    int64_t most = format == FORMAT_SVG ? MOST_DRAWN_UNITS : LESSON_ROWS;
    int64_t count = FFWD_MIN(asked.count == UNSPECIFIED ? USUAL_UNITS : asked.count, most);
    struct window_rules rules = {"time units",
                                 0,
                                 lesson->end.time,
                                 most,
                                 {FFWD_MAX(lesson->end.time - count + 1, 0), count}};
    if (!found || !view_settle_window(&lesson->base.base, asked, rules, fault)) return false;
    lesson->crew = ffwd_crew_of(input->pace, input->count, 1);
    lesson->compartments = input->compartments;
    lesson->end.conductor = (size_t)taker - 1;
    lesson->base.legend = "In 1, the steps are the entries so far and the dashes are the line. In "
                          "2, a ring is an entry and a dot is a conductor's last.";
    view_title(&lesson->base.base, "The method of Conductors, n = %" PRId64 ", k = %zu",
               input->compartments, input->count);
    teach_count(lesson);
    teach_sieve(lesson);
    teach_tie(lesson);
    teach_answers(lesson);
    return true;
}

static struct view *look(const struct instance *instance, struct window asked, enum format format,
                         struct fault *fault) {
    struct conductors_lesson *lesson = calloc(1, sizeof *lesson);
    if (lesson ? fill_lesson(lesson, (const struct conductors *)instance, asked, format, fault)
               : FAULT_NO_MEMORY(fault))
        return &lesson->base.base;
    free(lesson);
    return NULL;
}

const struct explainer conductors_method = {"time units", look, lesson_draw_text, lesson_draw_svg,
                                            lesson_describe};
