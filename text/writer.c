#include "text/writer.h"

#include "lib/bits.h"

#include <errno.h>

static bool drain_to_file(struct writer *out, const char *bytes, size_t count) {
    return stream_write(out->descriptor, bytes, count);
}

void writer_open(struct writer *out, int descriptor) {
    memset(out, 0, offsetof(struct writer, buffer));
    out->drain = drain_to_file;
    out->descriptor = descriptor;
}

/* Sends at most a block, so that writes stay aligned with a file's pages. */
void writer_flush(struct writer *out) {
    size_t count = FFWD_MIN(out->used, (size_t)STREAM_BLOCK);
    if (!out->error && !out->drain(out, out->buffer, count)) out->error = errno;
    out->used -= count;
    memmove(out->buffer, out->buffer + count, out->used);
}

bool writer_close(struct writer *out, struct fault *fault) {
    writer_flush(out);
    if (out->error == ENOMEM) return FAULT_NO_MEMORY(fault);
    return !out->error || FAULT(fault, BLAME_SYSTEM, "cannot write: %s", strerror(out->error));
}

/* The four digits of each number below 10,000, as values, the first in the lowest byte. */
/* clang-format off */
#define DIGITS_1(a) (a), (a) + 0x1000000, (a) + 0x2000000, (a) + 0x3000000, (a) + 0x4000000, \
    (a) + 0x5000000, (a) + 0x6000000, (a) + 0x7000000, (a) + 0x8000000, (a) + 0x9000000
#define DIGITS_2(a) DIGITS_1(a), DIGITS_1((a) + 0x10000), DIGITS_1((a) + 0x20000), \
    DIGITS_1((a) + 0x30000), DIGITS_1((a) + 0x40000), DIGITS_1((a) + 0x50000), \
    DIGITS_1((a) + 0x60000), DIGITS_1((a) + 0x70000), DIGITS_1((a) + 0x80000), \
    DIGITS_1((a) + 0x90000)
#define DIGITS_3(a) DIGITS_2(a), DIGITS_2((a) + 0x100), DIGITS_2((a) + 0x200), \
    DIGITS_2((a) + 0x300), DIGITS_2((a) + 0x400), DIGITS_2((a) + 0x500), DIGITS_2((a) + 0x600), \
    DIGITS_2((a) + 0x700), DIGITS_2((a) + 0x800), DIGITS_2((a) + 0x900)
/* clang-format on */
static const uint32_t four_digits[10000] = {DIGITS_3(0), DIGITS_3(1), DIGITS_3(2), DIGITS_3(3),
                                            DIGITS_3(4), DIGITS_3(5), DIGITS_3(6), DIGITS_3(7),
                                            DIGITS_3(8), DIGITS_3(9)};

#define EIGHT_DIGITS UINT64_C(100000000)

FFWD_INLINE uint64_t eight_digits(uint32_t value) {
    return four_digits[value / 10000] | (uint64_t)four_digits[value % 10000] << 32;
}

FFWD_INLINE char *put_eight(char *at, uint64_t value) {
    ffwd_store_word(at, eight_digits((uint32_t)value) | FFWD_EACH_BYTE('0'));
    return at + 8;
}

/* Up to eight digits, without leading zeros. */
FFWD_INLINE char *put_head(char *at, uint64_t value) {
    uint64_t digits = eight_digits((uint32_t)value);
    uint32_t zeros = ffwd_lowest_bit(digits | UINT64_C(1) << 56) / 8;
    ffwd_store_word(at, (digits | FFWD_EACH_BYTE('0')) >> 8 * zeros);
    return at + (8 - zeros);
}

FFWD_INLINE char *put_number(char *at, int64_t value) {
    uint64_t size = (uint64_t)value;
    if (size < EIGHT_DIGITS) return put_head(at, size);
    if (FFWD_RARELY(value < 0)) {
        *at++ = '-';
        size = 0 - size;
        if (size < EIGHT_DIGITS) return put_head(at, size);
    }
    uint64_t high = size / EIGHT_DIGITS;
    if (FFWD_RARELY(high >= EIGHT_DIGITS))
        at = put_eight(put_head(at, high / EIGHT_DIGITS), high % EIGHT_DIGITS);
    else
        at = put_head(at, high);
    return put_eight(at, size % EIGHT_DIGITS);
}

/* `used` stays below a block between calls, and the buffer has room for one number past that. */
FFWD_INLINE void write_list(struct writer *out, const void *values, bool wide, size_t count,
                            char separator) {
    if (count == 0) return;
    char *at = out->buffer + out->used;
    for (size_t i = 0;;) {
        at = put_number(at, wide ? ((const int64_t *)values)[i] : ((const int32_t *)values)[i]);
        *at++ = separator;
        if (++i == count) break;
        if (FFWD_RARELY(at >= out->buffer + STREAM_BLOCK)) {
            out->used = (size_t)(at - out->buffer);
            writer_flush(out);
            at = out->buffer + out->used;
        }
    }
    at[-1] = '\n';
    out->used = (size_t)(at - out->buffer);
    if (out->used >= STREAM_BLOCK) writer_flush(out);
}

void writer_list32(struct writer *out, const int32_t *value, size_t count, char separator) {
    write_list(out, value, false, count, separator);
}

void writer_list64(struct writer *out, const int64_t *value, size_t count, char separator) {
    write_list(out, value, true, count, separator);
}
