/* Reads an input of Daggers, calls the engine, and prints the answers. */
#include "engines/daggers/levels.h"
#include "problems/daggers/daggers.h"

static bool read_daggers(struct number_reader *in, enum purpose purpose,
                         struct instance *instance) {
    struct daggers *daggers = (struct daggers *)instance;
    int64_t count;
    if (!numbers_read(in, &(struct field){"n", 2, FFWD_DAGGERS_MAX_LENGTH, NULL},
                      &daggers->length) ||
        !numbers_read(in, &(struct field){"q", 1, FFWD_DAGGERS_MAX_LEVELS, NULL}, &count))
        return false;
    in->expected = in->found + count;
    daggers->count = (size_t)count;
    daggers->shield = FFWD_TAKE(&instance->arena, uint32_t, daggers->count);
    daggers->seconds = purpose == TO_SOLVE ? (int32_t *)daggers->shield
                                           : FFWD_TAKE(&instance->arena, int32_t, daggers->count);
    return numbers_read_list(in, &(struct field){"shield", 1, daggers->length - 1, NULL},
                             (struct numbers){.narrow = daggers->shield}, daggers->count);
}

/* Reading has checked all that the library would. */
static ffwd_status solve_daggers(struct instance *instance, int threads, ffwd_error *error) {
    struct daggers *daggers = (struct daggers *)instance;
    struct ffwd_game game = {(uint32_t)daggers->length, (uint32_t)daggers->count, daggers->shield,
                             daggers->seconds};
    return ffwd_answer_levels(game, threads, &instance->arena) ? FFWD_OK
                                                               : FFWD_OUT_OF_MEMORY(error);
}

static void print_daggers(const struct instance *instance, struct writer *out) {
    const struct daggers *daggers = (const struct daggers *)instance;
    writer_list32(out, daggers->seconds, daggers->count, '\n');
}

const struct solver daggers_solver = {sizeof(struct daggers), read_daggers, solve_daggers,
                                      print_daggers};
