/* The method of Shuffler: orbits and windows on the number line, the births, and one query traced.
 */
#include "engines/shuffler/handle.h"
#include "problems/shuffler/shuffler.h"
#include "task/picture/lesson.h"

#include <stdlib.h>

enum { USUAL_NATURALS = 40, BIRTHS_SHOWN = 6, QUERIES_LOOKED_AT = 100, HUES = 6 };
enum { NATURAL, WINDOW, ORBIT, IN_KEY };
enum { KEY_ENTRY = 1, BORN, OFFSET };
enum { X, X_ORBIT, ROUNDS, X_BORN, X_WINDOW, WIDTH, START, RANK, VALUE };
static const int LEFT = 80, LINE_WIDTH = 780, BAND_HEIGHT = 78;

static const char *hue_of(int64_t orbit) {
    static const char *const hue[HUES] = {"hue0", "hue1", "hue2", "hue3", "hue4", "hue5"};
    return hue[orbit % HUES];
}

/* Long numbers are drawn less the first, so that a band always holds twenty. */
static void draw_line(const struct lesson *lesson, const struct lesson_part *part,
                      struct writer *out) {
    static const int IN_A_BAND = 20;
    const int64_t *traced = lesson->part[2].cell[0];
    double step = (double)LINE_WIDTH / IN_A_BAND;
    int64_t base = window_last(lesson->base.window) > 9999 ? lesson->base.window.from : 0;
    int64_t first_window = part->cell[part->rows - 1][WINDOW] > 999 ? part->cell[0][WINDOW] : 0;
    for (int i = 0; i < part->rows; i++) {
        const int64_t *cell = part->cell[i];
        int top = i / IN_A_BAND * BAND_HEIGHT;
        double x = LEFT + i % IN_A_BAND * step;
        bool opens = i == 0 || cell[WINDOW] != part->cell[i - 1][WINDOW];
        if (i % IN_A_BAND == 0) {
            svg_text(out, "quiet", AT(SVG_MARGIN, top + 9), "window");
            svg_text(out, "quiet", AT(SVG_MARGIN, top + 33), "natural");
            svg_text(out, "quiet", AT(SVG_MARGIN, top + 57), "orbit");
        }
        if (opens && i > 0) svg_line(out, "axis", AT(x, top + 2), AT(x, top + 64));
        if (opens || i % IN_A_BAND == 0)
            svg_text(out, "quiet", AT(x + 4, top + 9), "%s%" PRId64, first_window ? "+" : "",
                     cell[WINDOW] - first_window);
        svg_box(out, hue_of(cell[ORBIT]), AT(x + 3, top + 20), AT(x + step - 3, top + 46));
        if (cell[NATURAL] == traced[VALUE])
            svg_box(out, "ringed", AT(x + 1, top + 18), AT(x + step - 1, top + 48));
        svg_text(out, cell[IN_KEY] ? "strong middle" : "middle", AT(x + step / 2, top + 33),
                 "%s%" PRId64, base ? "+" : "", cell[NATURAL] - base);
        if (decimal_width(cell[ORBIT]) * SVG_DIGIT_WIDTH < step || i % 2 == 0)
            svg_text(out, cell[IN_KEY] ? "strong middle" : "middle", AT(x + step / 2, top + 57),
                     "%" PRId64 "%s", cell[ORBIT], cell[IN_KEY] ? "*" : "");
    }
}

static void teach_line(struct lesson *lesson, const struct shuffler *input,
                       const ffwd_shuffler *shuffler) {
    struct window window = lesson->base.window;
    struct lesson_part *part =
        lesson_add(lesson, "naturals", "Orbits and windows",
                   (const char *const[]){"natural", "window", "orbit", "in_key", NULL});
    for (int64_t natural = window.from; natural <= window_last(window); natural++) {
        struct ffwd_whereabouts at = ffwd_locate(shuffler, natural);
        lesson_row(part,
                   (int64_t[]){natural, at.window, at.orbit, input->key[at.orbit] == natural});
    }
    lesson_say(part,
               "Orbit i is what key entry i takes, round after round. Every natural is on one "
               "orbit. Cut the line into windows that each hold one element of every orbit "
               "that has begun: a round moves an orbit on by one window, and orbits keep their "
               "order for ever. These are the naturals from %" PRId64
               ", which is in window %" PRId64 ".",
               window.from, part->cell[0][WINDOW]);
    part->height = (part->rows + 19) / 20 * BAND_HEIGHT - 8;
    part->draw = draw_line;
}

static void draw_births(const struct lesson *lesson, const struct lesson_part *part,
                        struct writer *out) {
    (void)lesson;
    for (int row = 0; row < part->rows; row++) {
        const int64_t *cell = part->cell[row];
        double y = 12 + row * 24;
        svg_box(out, hue_of(cell[0]), AT(SVG_MARGIN, y - 10), AT(SVG_MARGIN + 110, y + 10));
        svg_text(out, "middle", AT(SVG_MARGIN + 55, y), "orbit %" PRId64, cell[0]);
        svg_text(out, "", AT(SVG_MARGIN + 122, y),
                 "begins at %" PRId64 ", in window %" PRId64 ", at offset %" PRId64,
                 cell[KEY_ENTRY], cell[BORN], cell[OFFSET]);
    }
}

static void teach_births(struct lesson *lesson, const struct shuffler *input,
                         const ffwd_shuffler *shuffler) {
    struct lesson_part *part =
        lesson_add(lesson, "births", "The births",
                   (const char *const[]){"orbit", "key_entry", "window", "offset", NULL});
    size_t first = 0;
    while (first + BIRTHS_SHOWN < input->key_count &&
           input->key[first + BIRTHS_SHOWN / 2] < lesson->base.window.from)
        first++;
    for (size_t i = first; i < input->key_count && part->rows < BIRTHS_SHOWN; i++) {
        struct ffwd_whereabouts at = ffwd_locate(shuffler, input->key[i]);
        lesson_row(part,
                   (int64_t[]){(int64_t)i, input->key[i], at.window, input->key[i] - at.start});
    }
    lesson_say(part,
               "From key entry i - 1 to key entry i, every window is i wide. So add the gap "
               "between them to the last offset and divide by i: the quotient counts the windows "
               "that pass, and the remainder is the new offset.");
    if ((size_t)part->rows < input->key_count)
        view_note(&lesson->base, "Left out: the births of the other %zu orbits.",
                  input->key_count - (size_t)part->rows);
    part->height = part->rows * 24 + 2;
    part->draw = draw_births;
}

static void draw_trace(const struct lesson *lesson, const struct lesson_part *part,
                       struct writer *out) {
    static const struct {
        const char *label;
        int column;
    } steps[] = {{"query x", X},
                 {"orbit: x mod n", X_ORBIT},
                 {"window: birth + x / n", X_WINDOW},
                 {"start of that window", START},
                 {"value: start + rank", VALUE}};
    double step = (SVG_WIDTH - 2.0 * SVG_MARGIN + 16) / 5;
    (void)lesson;
    for (int i = 0; i < 5; i++) {
        double x = SVG_MARGIN + i * step;
        svg_box(out, i == 0 ? "empty" : hue_of(part->cell[0][X_ORBIT]), AT(x, 4),
                AT(x + step - 16, 50));
        if (i == 4) svg_box(out, "ringed", AT(x - 2, 2), AT(x + step - 14, 52));
        svg_text(out, "middle", AT(x + step / 2 - 8, 18), "%s", steps[i].label);
        svg_text(out,
                 decimal_width(part->cell[0][steps[i].column]) > 16 ? "middle" : "strong middle",
                 AT(x + step / 2 - 8, 37), "%" PRId64, part->cell[0][steps[i].column]);
        if (i > 0) svg_text(out, "strong middle", AT(x - 9, 27), ">");
    }
}

/* The query whose value is furthest along the naturals shown, or else the first. */
static int64_t choose_query(const struct lesson *lesson, const struct shuffler *input,
                            const ffwd_shuffler *shuffler, int64_t *value) {
    int64_t chosen = input->query_count ? input->query[0] : 2 * (int64_t)input->key_count - 1;
    int64_t best = lesson->base.window.from - 1;
    for (size_t j = 0; j < input->query_count && j < QUERIES_LOOKED_AT; j++) {
        (void)ffwd_shuffler_value(shuffler, input->query[j], value,
                                  NULL); /* every query is in range */
        if (*value <= best || *value > window_last(lesson->base.window)) continue;
        best = *value;
        chosen = input->query[j];
    }
    (void)ffwd_shuffler_value(shuffler, chosen, value, NULL);
    return chosen;
}

static void teach_trace(struct lesson *lesson, const struct shuffler *input,
                        const ffwd_shuffler *shuffler) {
    struct lesson_part *part =
        lesson_add(lesson, "trace", "One query, from x to its value",
                   (const char *const[]){"x", "orbit", "rounds", "born", "window", "width", "start",
                                         "rank", "value", NULL});
    int64_t value = 0;
    int64_t x = choose_query(lesson, input, shuffler, &value);
    int64_t rounds = x / (int64_t)input->key_count;
    struct ffwd_whereabouts at = ffwd_locate(shuffler, value);
    lesson_row(part, (int64_t[]){x, at.orbit, rounds, at.window - rounds, at.window, at.width,
                                 at.start, value - at.start, value});
    lesson_say(part,
               "S[%" PRId64 "] is on orbit %" PRId64 ", after %" PRId64
               " round%s. That orbit is born in window %" PRId64
               ", so the value is in window %" PRId64 ". "
               "That window starts at %" PRId64 " and holds %" PRId64 " orbit%s, of which %" PRId64
               " come%s before ours. So the value is %" PRId64 ".",
               x, at.orbit, rounds, plural(rounds), at.window - rounds, at.window, at.start,
               at.width, plural(at.width), value - at.start, value - at.start == 1 ? "s" : "",
               value);
    part->height = 56;
    part->draw = draw_trace;
}

/* Where the key is sparse the line begins near a birth, since one orbit alone shows nothing. */
static struct view *look(const struct instance *instance, struct window asked, enum format format,
                         struct fault *fault) {
    const struct shuffler *input = (const struct shuffler *)instance;
    int64_t birth = input->key[FFWD_MIN(input->key_count - 1, 3)];
    struct window_rules rules = {
        "naturals",
        0,
        2 * FFWD_SHUFFLER_MAX_INDEX,
        LESSON_ROWS,
        {birth < USUAL_NATURALS ? 0 : birth - USUAL_NATURALS / 3, USUAL_NATURALS}};
    if (format == FORMAT_TEXT && input->key[input->key_count - 1] < USUAL_NATURALS / 4)
        rules.usual.count /= 2;
    ffwd_shuffler *shuffler = shuffler_open(instance, fault);
    if (!shuffler) return NULL;
    struct lesson *lesson = calloc(1, sizeof *lesson);
    if (lesson ? view_settle_window(&lesson->base, asked, rules, fault) : FAULT_NO_MEMORY(fault)) {
        lesson->legend = "A natural has its orbit's colour, and that orbit's number below it. A "
                         "star marks a key entry, and a frame the traced value.";
        view_title(&lesson->base, "The method of Shuffler, n = %zu", input->key_count);
        teach_line(lesson, input, shuffler);
        teach_births(lesson, input, shuffler);
        teach_trace(lesson, input, shuffler);
    } else {
        free(lesson);
        lesson = NULL;
    }
    ffwd_shuffler_free(shuffler);
    return (struct view *)lesson;
}

const struct explainer shuffler_method = {"naturals", look, lesson_draw_text, lesson_draw_svg,
                                          lesson_describe};
