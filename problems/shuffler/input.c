#include "problems/shuffler/input.h"

static bool read_shuffler(struct reader *in, enum scope scope, struct instance *instance) {
    struct shuffler *shuffler = (struct shuffler *)instance;
    int64_t most_count = scope == SCOPE_CONTEST ? SHUFFLER_CONTEST_COUNT : FFWD_SHUFFLER_MAX_COUNT;
    int64_t most_index = scope == SCOPE_CONTEST ? SHUFFLER_CONTEST_INDEX : FFWD_SHUFFLER_MAX_INDEX;

    struct field entries = {"n", 1, most_count, NULL};
    struct field queries = {"Q", scope == SCOPE_QUESTIONS ? 0 : 1, most_count, NULL};
    int64_t key_count;
    int64_t query_count;
    if (!reader_number(in, &entries, ' ', &key_count) ||
        !reader_number(in, &queries, '\n', &query_count))
        return false;
    reader_expect(in, key_count + query_count);

    shuffler->key_count = (size_t)key_count;
    shuffler->query_count = (size_t)query_count;
    if (!ffwd_arena_open(&instance->arena, FFWD_ROOM(int64_t, shuffler->key_count) +
                                               FFWD_ROOM(int64_t, shuffler->query_count)))
        return FAULT_NO_MEMORY(in->fault);
    shuffler->key = FFWD_TAKE(&instance->arena, int64_t, shuffler->key_count);
    shuffler->query = FFWD_TAKE(&instance->arena, int64_t, shuffler->query_count);

    struct field entry = {"key entry", 0, most_index, NULL};
    struct field query = {"query", 0, most_index, NULL};
    struct numbers key = {NULL, shuffler->key};
    struct numbers asked = {NULL, shuffler->query};
    return reader_list(in, &entry, ' ', key, shuffler->key_count) &&
           reader_list(in, &query, '\n', asked, shuffler->query_count);
}

const struct layout shuffler_layout = {sizeof(struct shuffler), read_shuffler};
