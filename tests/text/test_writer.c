/* The writer of numbers, against printf. */
#include "tests/unit.h"
#include "text/writer.h"

enum { COUNT = 40000 };

static void check_against_printf(const int64_t *value, bool narrow) {
    static struct writer out;
    static int32_t narrowed[COUNT];
    struct buffer expected = {0};
    struct buffer text = {0};
    struct fault fault;
    writer_open_buffer(&out, &expected);
    for (size_t i = 0; i < COUNT; i++) {
        writer_format(&out, "%" PRId64 "%c", value[i], i + 1 < COUNT ? ' ' : '\n');
        narrowed[i] = (int32_t)value[i];
    }
    assert_true(writer_close(&out, &fault));
    for (int backend = 0; use_backend(backend); backend++) {
        writer_open_buffer(&out, &text);
        if (narrow)
            writer_list32(&out, narrowed, COUNT, ' ');
        else
            writer_list64(&out, value, COUNT, ' ');
        assert_true(writer_close(&out, &fault));
        assert_string_equal(text.bytes, expected.bytes);
    }
    buffer_free(&expected);
    buffer_free(&text);
}

UNIT(random_numbers_of_every_width) {
    static const int64_t most[] = {(1 << 26) - 1, INT32_MAX, (INT64_C(1) << 52) - 1, INT64_MAX / 2};
    static int64_t value[COUNT];
    struct random random = random_seeded(1, "writer");
    for (size_t run = 0; run < FFWD_COUNT(most); run++) {
        for (size_t i = 0; i < COUNT; i++) value[i] = random_magnitude(&random, -1, most[run]);
        for (size_t i = 3; i < 30; i++) value[i] = -1;
        check_against_printf(value, most[run] <= INT32_MAX);
    }
}

/* Division by multiplying goes wrong first just below a multiple of the divisor. */
UNIT(numbers_next_to_round_ones) {
    static int64_t value[COUNT];
    for (int64_t unit = 1; unit <= 100000000000000; unit *= 10) {
        for (int64_t i = 0; i < COUNT; i++) value[i] = (i / 4 + 1) * unit + i % 4 - 2;
        check_against_printf(value, false);
    }
    for (int64_t i = 0; i < COUNT; i++) value[i] = (45035996 - i / 2) * 100000000 - i % 2;
    value[0] = INT64_MIN;
    value[1] = INT64_MAX;
    check_against_printf(value, false);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_numbers_of_every_width),
        cmocka_unit_test(numbers_next_to_round_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
