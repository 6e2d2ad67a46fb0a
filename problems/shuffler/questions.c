/* What `ffwd ask` can answer about Shuffler. */
#include "problems/shuffler/shuffler.h"
#include "task/answers.h"

ffwd_shuffler *shuffler_open(const struct instance *instance, struct fault *fault) {
    const struct shuffler *input = (const struct shuffler *)instance;
    ffwd_shuffler *shuffler = NULL;
    ffwd_error error;
    ffwd_status status = ffwd_shuffler_new(input->key, input->key_count, &shuffler, &error);
    return fault_unless_ok(fault, BLAME_INPUT, status, &error) ? shuffler : NULL;
}

static ffwd_status find_index(const void *shuffler, int64_t value, int64_t *field,
                              ffwd_error *error) {
    return ffwd_shuffler_index(shuffler, value, field, error);
}

static bool answer_index(const struct instance *instance, struct arguments values,
                         struct writer *out, struct fault *fault) {
    ffwd_shuffler *shuffler = shuffler_open(instance, fault);
    bool answered = shuffler && answer_each(find_index, shuffler, 1, values, out, fault);
    ffwd_shuffler_free(shuffler);
    return answered;
}

static ffwd_status stream_range(const ffwd_shuffler *shuffler, int64_t from, int64_t count,
                                struct writer *out, ffwd_error *error) {
    FFWD_TRY(ffwd_check_range("FROM", from, 0, FFWD_SHUFFLER_MAX_INDEX, error));
    FFWD_TRY(ffwd_check_range("COUNT", count, 0, FFWD_SHUFFLER_MAX_INDEX - from + 1, error));
    for (int64_t index = from; index < from + count && !out->error; index++) {
        int64_t value;
        FFWD_TRY(ffwd_shuffler_value(shuffler, index, &value, error));
        writer_list64(out, &value, 1, '\n');
    }
    return FFWD_OK;
}

static bool answer_range(const struct instance *instance, struct arguments range,
                         struct writer *out, struct fault *fault) {
    ffwd_shuffler *shuffler = shuffler_open(instance, fault);
    if (!shuffler) return false;
    ffwd_error error;
    ffwd_status status = stream_range(shuffler, range.value[0], range.value[1], out, &error);
    ffwd_shuffler_free(shuffler);
    return fault_unless_ok(fault, BLAME_CALL, status, &error);
}

struct later {
    ffwd_shuffler *shuffler;
    int64_t rounds;
};

static ffwd_status find_left(const void *context, int64_t index, int64_t *field,
                             ffwd_error *error) {
    const struct later *later = context;
    return ffwd_shuffler_left(later->shuffler, later->rounds, index, field, error);
}

static bool answer_left(const struct instance *instance, struct arguments arguments,
                        struct writer *out, struct fault *fault) {
    struct later later = {shuffler_open(instance, fault), arguments.value[0]};
    struct arguments indices = {arguments.value + 1, arguments.count - 1};
    bool answered = later.shuffler && answer_each(find_left, &later, 1, indices, out, fault);
    ffwd_shuffler_free(later.shuffler);
    return answered;
}

const struct question shuffler_questions[] = {
    {"index", "VALUE...", "the x with S[x] = VALUE", 0, true, answer_index},
    {"range", "FROM COUNT", "COUNT lines, S[FROM] onwards", 2, false, answer_range},
    {"left", "ROUNDS INDEX...", "G[INDEX] after that many rounds", 1, true, answer_left},
    {0},
};
