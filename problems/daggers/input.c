#include "problems/daggers/input.h"

static bool read_daggers(struct reader *in, enum scope scope, struct instance *instance) {
    struct daggers *daggers = (struct daggers *)instance;
    bool contest = scope == SCOPE_CONTEST || scope == SCOPE_SMALL;

    struct field length = {"n", 2, FFWD_DAGGERS_MAX_LENGTH, NULL};
    if (contest) length.most = scope == SCOPE_SMALL ? DAGGERS_SMALL_LENGTH : DAGGERS_CONTEST_LENGTH;
    if (!reader_number(in, &length, ' ', &daggers->length)) return false;

    struct field levels = {"q", 1, FFWD_DAGGERS_MAX_LEVELS, NULL};
    struct field distinct_levels = {"q", 1, daggers->length - 1, "q is less than n"};
    int64_t count;
    if (!reader_number(in, contest ? &distinct_levels : &levels, '\n', &count)) return false;
    reader_expect(in, count);

    daggers->count = (size_t)count;
    if (!ffwd_arena_open(&instance->arena, 2 * FFWD_ROOM(uint32_t, daggers->count)))
        return FAULT_NO_MEMORY(in->fault);
    daggers->shield = FFWD_TAKE(&instance->arena, uint32_t, daggers->count);
    daggers->seconds = FFWD_TAKE(&instance->arena, int32_t, daggers->count);

    struct field shield = {"shield", 1, daggers->length - 1, NULL};
    struct numbers shields = {daggers->shield, NULL};
    return reader_list(in, &shield, '\n', shields, daggers->count);
}

const struct layout daggers_layout = {sizeof(struct daggers), read_daggers};
