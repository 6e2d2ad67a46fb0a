/* The public functions that answer many Shuffler queries at once: checks of their arguments. */
#include "engines/shuffler/key.h"
#include "engines/shuffler/orbits.h"
#include "engines/shuffler/values.h"
#include "engines/workers.h"
#include "os/parallel.h"

ffwd_status ffwd_shuffler_values_parallel(const int64_t *key, size_t key_count,
                                          const int64_t *index, size_t count, int64_t *value,
                                          int threads, ffwd_error *error) {
    FFWD_TRY(ffwd_choose_workers(&threads, error));
    FFWD_TRY(ffwd_key_check(key, key_count, error));
    FFWD_TRY(ffwd_check_range("the number of queries", (int64_t)count, 0, FFWD_SHUFFLER_MAX_COUNT,
                              error));
    if (count == 0) return FFWD_OK;
    FFWD_TRY(FFWD_CHECK_GIVEN(index, error));
    FFWD_TRY(FFWD_CHECK_GIVEN(value, error));
    for (size_t j = 0; j < count; j++) {
        if ((uint64_t)index[j] > FFWD_SHUFFLER_MAX_INDEX)
            return ffwd_check_element("query", j, index[j], 0, FFWD_SHUFFLER_MAX_INDEX, error);
    }
    struct ffwd_shuffle shuffle = {key, (uint32_t)key_count, NULL, index, value, (uint32_t)count};
    struct ffwd_call call;
    ffwd_call_open(&call);
    struct ffwd_values values;
    struct ffwd_list_filling answers = {ffwd_collect_values, &values, value, count};
    bool had_memory = ffwd_answer_queries(shuffle, threads, &values, &call.arena);
    if (had_memory)
        ffwd_parallel_for(ffwd_parts_for(threads, count, FFWD_LEAST_ORBITS), ffwd_fill_list,
                          &answers);
    return ffwd_call_close(&call, had_memory, error);
}

ffwd_status ffwd_shuffler_values(const int64_t *key, size_t key_count, const int64_t *index,
                                 size_t count, int64_t *value, ffwd_error *error) {
    return ffwd_shuffler_values_parallel(key, key_count, index, count, value, 1, error);
}
