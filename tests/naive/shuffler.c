/* Shuffler, played out as its statement tells it. */
#include "tests/naive/shuffler.h"

size_t shuffler_naive_round(int64_t *source, size_t length, const int64_t *key, size_t count,
                            int64_t *taken) {
    size_t removed = 0;
    for (size_t index = 0; index < length; index++) {
        if (removed < count && key[removed] == (int64_t)index)
            taken[removed++] = source[index];
        else
            source[index - removed] = source[index];
    }
    return length - removed;
}
