/* cmocka, after the headers that it needs first, and what the unit tests share. */
#ifndef FFWD_TESTS_UNIT_H
#define FFWD_TESTS_UNIT_H

#include "base/bits.h"
#include "kernels/backend.h"
#include "layout/random.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>

#include <cmocka.h>

#define UNIT(name) static void name(void **state __attribute__((unused)))
#define assert_ok(call) assert_int_equal(call, FFWD_OK)

/* `call` must pass &error. */
#define assert_refused(call, at, text)                                                             \
    do {                                                                                           \
        ffwd_error error;                                                                          \
        assert_int_equal(call, FFWD_INVALID);                                                      \
        assert_int_equal(error.status, FFWD_INVALID);                                              \
        assert_int_equal(error.index, at);                                                         \
        assert_string_equal(error.message, text);                                                  \
    } while (0)

FFWD_INLINE void *zeroed(size_t count, size_t size) {
    void *block = calloc(count + 1, size);
    if (!block) abort();
    return block;
}

/* Forces the back end with that number, and says whether this processor has one. */
FFWD_INLINE bool use_backend(int number) {
    if (ffwd_backend_at(number)) ffwd_backend_force(ffwd_backend_at(number));
    return ffwd_backend_at(number);
}

#define RUN_ON_EVERY_BACKEND(tests)                                                                \
    for (int backend = 0; use_backend(backend); backend++)                                         \
        if (cmocka_run_group_tests_name(ffwd_backend_at(backend)->name, tests, NULL, NULL)) return 1

FFWD_INLINE uint32_t pick(struct random *random, int64_t least, int64_t most) {
    return (uint32_t)random_between(random, least, most);
}

#endif
