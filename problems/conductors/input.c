#include "problems/conductors/input.h"

static bool read_conductors(struct reader *in, enum scope scope, struct instance *instance) {
    struct conductors *train = (struct conductors *)instance;
    struct field compartments = {"n", 1, FFWD_CONDUCTORS_MAX_COMPARTMENTS, NULL};
    struct field conductors = {"k", 1, FFWD_CONDUCTORS_MAX_COUNT, NULL};
    struct field pace = {"pace", 1, FFWD_CONDUCTORS_MAX_PACE, NULL};
    if (scope == SCOPE_CONTEST) {
        compartments.most = CONDUCTORS_CONTEST_COMPARTMENTS;
        conductors.most = CONDUCTORS_CONTEST_COUNT;
        pace.most = CONDUCTORS_CONTEST_PACE;
    }

    if (!reader_number(in, &compartments, ' ', &train->compartments)) return false;
    if (train->compartments < conductors.most) {
        conductors.most = train->compartments;
        conductors.reason = "k is at most n";
    }
    int64_t count;
    if (!reader_number(in, &conductors, '\n', &count)) return false;
    reader_expect(in, count);

    train->count = (size_t)count;
    if (!ffwd_arena_open(&instance->arena,
                         FFWD_ROOM(uint32_t, train->count) + FFWD_ROOM(int64_t, train->count)))
        return FAULT_NO_MEMORY(in->fault);
    train->pace = FFWD_TAKE(&instance->arena, uint32_t, train->count);
    train->last = FFWD_TAKE(&instance->arena, int64_t, train->count);

    struct numbers paces = {train->pace, NULL};
    return reader_list(in, &pace, ' ', paces, train->count);
}

const struct layout conductors_layout = {sizeof(struct conductors), read_conductors};
