/* Works out a window of the process of Daggers, for any format to draw. */
#include "problems/daggers/view.h"

#include "engines/structures/bit_tree.h"

#include <stdlib.h>

enum { USUAL_LEVELS = 4, SHOWN_WHOLE = 6 };

/* The library's track gives the runs, and a set of our own the shields to draw. */
struct course {
    const struct daggers *input;
    ffwd_daggers *track;
    struct ffwd_arena arena;
    struct ffwd_bit_tree safe; /* the shields and the finish */
    int64_t added;
};

static ffwd_status open_course(struct course *course, const struct daggers *input,
                               ffwd_error *error) {
    *course = (struct course){.input = input};
    uint32_t length = (uint32_t)input->length;
    ffwd_bit_tree_init(&course->safe, length, &course->arena);
    if (course->arena.failed) return FFWD_OUT_OF_MEMORY(error);
    ffwd_bit_tree_insert(&course->safe, length);
    return ffwd_daggers_new(length, &course->track, error);
}

static void mark_shields(const struct course *course, struct level *level) {
    int64_t start = level->stop[level->skipped];
    int64_t slice = (level->end - start) / TRACK_SLICES + 1;
    for (int64_t from = start; from <= level->end; from += slice) {
        uint32_t shield = ffwd_bit_tree_next(&course->safe, (uint32_t)from);
        if (shield < from + slice && shield <= level->end && shield < course->input->length)
            level->mark[level->marks++] = shield;
    }
}

static ffwd_status play_level(struct course *course, int64_t period, uint32_t *stop,
                              struct level *level, ffwd_error *error) {
    for (; course->added < period; course->added++) {
        uint32_t shield = course->input->shield[course->added];
        FFWD_TRY(ffwd_daggers_add(course->track, shield, error));
        ffwd_bit_tree_insert(&course->safe, shield);
    }
    size_t throws;
    FFWD_TRY(ffwd_daggers_time(course->track, period, &level->seconds, error));
    FFWD_TRY(ffwd_daggers_route(course->track, period, stop + 1,
                                daggers_most_throws(course->input, period), &throws, error));
    level->period = period;
    level->throws = (int64_t)throws;
    level->stop = stop;
    level->gap_end = ffwd_bit_tree_next(&course->safe, stop[throws] + 1);
    level->skipped = FFWD_MAX(level->throws - THROWS_DRAWN, 0);
    bool whole_track = level->seconds >= 0 || course->input->length < TRACK_SLICES;
    level->end = whole_track ? course->input->length : level->gap_end;
    mark_shields(course, level);
    return FFWD_OK;
}

static ffwd_status play_levels(struct daggers_view *view, ffwd_error *error) {
    struct course course;
    ffwd_status status = open_course(&course, view->input, error);
    uint32_t *stop = view->stops;
    for (int64_t i = 0; status == FFWD_OK && i < view->base.window.count; i++) {
        status = play_level(&course, view->base.window.from + i, stop, &view->level[i], error);
        stop += view->level[i].throws + 1;
    }
    ffwd_daggers_free(course.track);
    ffwd_arena_close(&course.arena);
    return status;
}

/* Every level if they are few; else those around the change from failing to passing. */
static bool find_usual_window(const struct daggers *input, struct window *usual,
                              struct fault *fault) {
    if (input->count <= SHOWN_WHOLE) return true;
    ffwd_error error;
    ffwd_status status =
        ffwd_daggers_levels(input->length, input->shield, input->count, input->seconds, &error);
    size_t failing = 0;
    while (failing < input->count && input->seconds[failing] < 0) failing++;
    usual->from = (int64_t)FFWD_MAX(FFWD_MIN(failing, input->count - USUAL_LEVELS + 1), 1);
    return fault_unless_ok(fault, BLAME_INPUT, status, &error);
}

static void write_caption(struct daggers_view *view, enum format format) {
    struct window window = view->base.window;
    int64_t levels = (int64_t)view->input->count;
    view_title(&view->base,
               "Daggers on a track of %" PRId64 ": levels %" PRId64 " to %" PRId64 " of %" PRId64,
               view->input->length, window.from, window_last(window), levels);
    int64_t others = levels - window.count;
    if (others > 0)
        view_note(&view->base, "Left out: %" PRId64 " other level%s.", others,
                  others == 1 ? "" : "s");
    bool skipped = false;
    bool sliced = false;
    for (const struct level *level = view->level; level < view->level + window.count; level++) {
        skipped |= level->skipped > 0;
        sliced |= level->end - level->stop[level->skipped] >= TRACK_SLICES;
    }
    if (format != FORMAT_JSON && skipped)
        view_note(&view->base, "Left out: all but the last %d throws of each run.", THROWS_DRAWN);
    if (format != FORMAT_JSON && sliced)
        view_note(&view->base, "At this scale one mark may stand for several shields.");
}

static struct view *look(const struct instance *instance, struct window asked, enum format format,
                         struct fault *fault) {
    static const int most[FORMAT_COUNT] = {
        [FORMAT_TEXT] = MOST_LEVELS, [FORMAT_JSON] = MOST_LEVELS, [FORMAT_SVG] = 12};
    const struct daggers *input = (const struct daggers *)instance;
    int64_t levels = (int64_t)input->count;
    struct window usual = {1, levels <= SHOWN_WHOLE ? levels : USUAL_LEVELS};
    if (asked.from == UNSPECIFIED && !find_usual_window(input, &usual, fault)) return NULL;
    struct view base = {0};
    struct window_rules rules = {daggers_explainer.units, 1, levels, most[format], usual};
    if (!view_settle_window(&base, asked, rules, fault)) return NULL;

    size_t stops = 0;
    for (int64_t level = base.window.from; level <= window_last(base.window); level++)
        stops += daggers_most_throws(input, level) + 1;
    struct daggers_view *view = calloc(1, sizeof *view + stops * sizeof *view->stops);
    ffwd_error error;
    if (view) {
        view->base = base;
        view->input = input;
    }
    ffwd_status status = view ? play_levels(view, &error) : FFWD_OUT_OF_MEMORY(&error);
    if (!fault_unless_ok(fault, BLAME_INPUT, status, &error)) {
        free(view);
        return NULL;
    }
    write_caption(view, format);
    return &view->base;
}

void level_headline(const struct level *level, char *text, size_t room) {
    int64_t stuck = level->stop[level->throws];
    if (level->seconds < 0)
        (void)snprintf(text, room,
                       "Level %" PRId64 " fails: the gap from %" PRId64 " to %" PRId64
                       " is %" PRId64 " wide",
                       level->period, stuck, level->gap_end, level->gap_end - stuck);
    else
        (void)snprintf(text, room,
                       "Level %" PRId64 " takes %" PRId64 " s, with %" PRId64 " throw%s",
                       level->period, level->seconds, level->throws, level->throws == 1 ? "" : "s");
}

const struct explainer daggers_explainer = {"levels", look, daggers_draw_text, daggers_draw_svg,
                                            daggers_describe};
