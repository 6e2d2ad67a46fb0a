/* What `ffwd ask` can answer about Daggers. */
#include "problems/daggers/daggers.h"

#include <stdlib.h>

/* A route and its seconds, among all the lines in one array. */
struct line {
    int64_t level;
    size_t argument;
    size_t start;
    size_t length;
};

struct routes {
    struct line *line;
    size_t count;
    int32_t *numbers;
};

static int by_level(const void *left, const void *right) {
    return (int)(((const struct line *)left)->level - ((const struct line *)right)->level);
}

static int by_argument(const void *left, const void *right) {
    size_t first = ((const struct line *)left)->argument;
    size_t second = ((const struct line *)right)->argument;
    return (first > second) - (first < second);
}

size_t daggers_most_throws(const struct daggers *daggers, int64_t level) {
    int64_t by_distance = 2 * daggers->length / level + 1;
    return (size_t)(level < by_distance ? level : by_distance);
}

static ffwd_status plan_routes(const struct daggers *daggers, struct arguments levels,
                               struct routes *routes, ffwd_error *error) {
    routes->line = calloc(levels.count, sizeof *routes->line);
    if (!routes->line) return FFWD_OUT_OF_MEMORY(error);
    routes->count = levels.count;
    size_t room = 0;
    for (size_t i = 0; i < levels.count; i++) {
        FFWD_TRY(ffwd_check_range("the level", levels.value[i], 1, (int64_t)daggers->count, error));
        routes->line[i] = (struct line){levels.value[i], i, room, 1};
        room += 1 + daggers_most_throws(daggers, levels.value[i]);
    }
    routes->numbers = calloc(room + 1, sizeof *routes->numbers);
    return routes->numbers ? FFWD_OK : FFWD_OUT_OF_MEMORY(error);
}

/* Takes the levels in increasing order, so that each shield is added once. */
static ffwd_status find_routes(const struct daggers *daggers, ffwd_daggers *track,
                               struct routes *routes, ffwd_error *error) {
    qsort(routes->line, routes->count, sizeof *routes->line, by_level);
    int64_t added = 0;
    for (struct line *line = routes->line; line < routes->line + routes->count; line++) {
        while (added < line->level)
            FFWD_TRY(ffwd_daggers_add(track, daggers->shield[added++], error));
        int32_t *numbers = routes->numbers + line->start;
        int64_t seconds;
        size_t throws;
        FFWD_TRY(ffwd_daggers_time(track, line->level, &seconds, error));
        FFWD_TRY(ffwd_daggers_route(track, line->level, (uint32_t *)numbers + 1,
                                    daggers_most_throws(daggers, line->level), &throws, error));
        numbers[0] = (int32_t)seconds;
        if (seconds >= 0) line->length += throws;
    }
    qsort(routes->line, routes->count, sizeof *routes->line, by_argument);
    return FFWD_OK;
}

static bool answer_route(const struct instance *instance, struct arguments levels,
                         struct writer *out, struct fault *fault) {
    const struct daggers *daggers = (const struct daggers *)instance;
    struct routes routes = {0};
    ffwd_daggers *track = NULL;
    ffwd_error error;
    ffwd_status status = plan_routes(daggers, levels, &routes, &error);
    if (status == FFWD_OK) status = ffwd_daggers_new(daggers->length, &track, &error);
    if (status == FFWD_OK) status = find_routes(daggers, track, &routes, &error);
    for (size_t i = 0; status == FFWD_OK && i < routes.count; i++)
        writer_list32(out, routes.numbers + routes.line[i].start, routes.line[i].length, ' ');
    ffwd_daggers_free(track);
    free(routes.line);
    free(routes.numbers);
    return fault_unless_ok(fault, BLAME_CALL, status, &error);
}

const struct question daggers_questions[] = {
    {"route", "LEVEL...", "the least seconds, then the shield at each throw", 0, true,
     answer_route},
    {0},
};
