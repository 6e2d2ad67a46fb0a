/* The reader of numbers gives the same on every back end, however its input is cut. */
#include "tests/pieces.h"
#include "tests/unit.h"
#include "text/numbers.h"
#include "text/writer.h"

enum { COUNT = 30000 };

/* The most bytes in one read. 0 is a file, which can be read anywhere. */
static const size_t attempts[] = {0, STREAM_BLOCK, 1, 7, 61, 4099};

static bool read_all(const struct buffer *text, size_t step, const struct field *field,
                     struct numbers into, struct fault *fault) {
    static struct number_reader in;
    struct pieces pieces = {source_buffer(text), step};
    numbers_open(&in, step ? source_in_pieces(&pieces) : pieces.whole, 1, fault);
    in.expected = COUNT;
    return numbers_close(&in, numbers_read_list(&in, field, into, COUNT));
}

/* Writes the values with random decorations; each style allows more kinds of them. Returns where
 * the value at `spoiled` starts, which gets a letter after it. */
static struct position write_values(struct buffer *text, const int64_t *value, int style,
                                    size_t spoiled, struct random *random) {
    static const struct {
        const char *bytes;
        int lines;
        int columns;
    } separators[] = {{" ", 0, 1},       {"\n", 1, 0},    {"\r\n", 1, 0},
                      {"\t  ", 0, 3},    {"\r", 1, 0},    {", ", 0, 2},
                      {"\n\r\n ", 2, 1}, {",\r\n", 1, 0}, {"\xc2\xa0", 0, 1}};
    static struct writer out;
    struct position at = {1, 1};
    struct position found = at;
    writer_open_buffer(&out, text);
    for (size_t i = 0; i < COUNT; i++) {
        bool decorated = style > 4 && pick(random, 0, 50) == 0;
        int zeros = decorated ? (int)random_magnitude(random, 0, 200) : 0;
        if (i == spoiled) found = at;
        writer_repeat(&out, '+', decorated);
        writer_repeat(&out, '0', zeros);
        writer_format(&out, "%" PRId64 "%s", value[i], i == spoiled ? "e" : "");
        at.column += decorated + zeros + decimal_width(value[i]);
        uint32_t kind = pick(random, 0, style);
        writer_string(&out, separators[kind].bytes);
        at.line += separators[kind].lines;
        at.column = (separators[kind].lines ? 1 : at.column) + separators[kind].columns;
    }
    struct fault fault;
    assert_true(writer_close(&out, &fault));
    return found;
}

UNIT(every_path_reads_the_same_numbers_across_blocks) {
    static int64_t value[COUNT];
    static int64_t wide[COUNT];
    static uint32_t narrow[COUNT];
    static const int64_t most[] = {9, 20000000, 999999999999999, 1000000000000000000};
    struct random random = random_seeded(1, "reader");
    struct buffer text = {0};
    for (int run = 0; run < 36; run++) {
        struct field field = {"value", 0, most[run % 4], NULL};
        for (size_t i = 0; i < COUNT; i++) value[i] = random_magnitude(&random, 0, field.most);
        write_values(&text, value, run / 4, COUNT, &random);
        for (size_t a = 0; a < FFWD_COUNT(attempts); a++) {
            struct fault fault;
            bool is_narrow = field.most <= UINT32_MAX;
            memset(wide, 0, sizeof wide);
            memset(narrow, 0, sizeof narrow);
            assert_true(read_all(&text, attempts[a], &field,
                                 (struct numbers){is_narrow ? narrow : NULL, wide}, &fault));
            for (size_t i = 0; is_narrow && i < COUNT; i++) wide[i] = narrow[i];
            assert_memory_equal(wide, value, sizeof value);
        }
    }
    buffer_free(&text);
}

UNIT(every_path_points_at_the_same_fault) {
    static int64_t value[COUNT];
    static int64_t wide[COUNT];
    static const int64_t outside[] = {0, 1000001, 10000000000000005};
    struct field field = {"value", 1, 1000000, NULL};
    struct random random = random_seeded(1, "faults");
    struct buffer text = {0};
    for (int run = 0; run < 36; run++) {
        for (size_t i = 0; i < COUNT; i++) value[i] = random_magnitude(&random, 1, field.most);
        size_t spoiled = pick(&random, 0, COUNT - 1);
        if (run % 4 < 3) value[spoiled] = outside[run % 4];
        struct position at = write_values(&text, value, run / 4, spoiled, &random);
        if (run % 4 < 3) *strchr(text.bytes, 'e') = ' ';
        for (size_t a = 0; a < FFWD_COUNT(attempts); a++) {
            struct fault fault;
            assert_false(
                read_all(&text, attempts[a], &field, (struct numbers){NULL, wide}, &fault));
            assert_int_equal(fault.at.line, at.line);
            assert_int_equal(fault.at.column, at.column);
            assert_int_equal(strtoul(fault.message + strlen("value "), NULL, 10), spoiled + 1);
        }
    }
    buffer_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_path_reads_the_same_numbers_across_blocks),
        cmocka_unit_test(every_path_points_at_the_same_fault),
    };
    RUN_ON_EVERY_BACKEND(tests);
}
