/* Eight decimal digits at a time, in one word whose lowest byte is the first. */
#ifndef FFWD_KERNELS_PORTABLE_DIGITS_H
#define FFWD_KERNELS_PORTABLE_DIGITS_H

#include "base/bits.h"

/* How many digits the eight bytes start with; `value` gets their number. */
FFWD_INLINE uint32_t read_digits(const char *text, int64_t *value) {
    uint64_t word;
    memcpy(&word, text, sizeof word);
    word = ffwd_little_endian(word) ^ FFWD_EACH_BYTE('0');
    uint64_t others = (word | (word + FFWD_EACH_BYTE(0x80 - 10))) & FFWD_EACH_BYTE(0x80);
    uint32_t length = others ? ffwd_lowest_bit(others) / 8 : 8;
    word = length ? word << (64 - 8 * length) : 0;
    /* Joins neighbours three times: into pairs, into fours, into the number. */
    word = (word * 10 + (word >> 8)) & UINT64_C(0x00ff00ff00ff00ff);
    word = (word * 100 + (word >> 16)) & UINT64_C(0x0000ffff0000ffff);
    *value = (uint32_t)(word * 10000 + (word >> 32));
    return length;
}

/* Writes a number below 10^8, with or without leading zeros. It is split in two three times;
 * 10486 / 2^20 and 103 / 2^10 divide four digits by 100, and two by 10. */
FFWD_INLINE char *put_digits(char *at, uint32_t value, bool padded) {
    uint64_t word = value / 10000 | (uint64_t)(value % 10000) << 32;
    uint64_t head = word * 10486 >> 20 & UINT64_C(0x0000007f0000007f);
    word = head | (word - head * 100) << 16;
    head = word * 103 >> 10 & UINT64_C(0x000f000f000f000f);
    word = head | (word - head * 10) << 8;
    uint32_t zeros = padded ? 0 : ffwd_lowest_bit(word | UINT64_C(1) << 56) / 8;
    word = ffwd_little_endian((word | FFWD_EACH_BYTE('0')) >> 8 * zeros);
    memcpy(at, &word, sizeof word);
    return at + (8 - zeros);
}

FFWD_INLINE char *put_number(char *at, int64_t value) {
    const uint64_t eight = 100000000;
    uint64_t size = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    if (value < 0) *at++ = '-';
    if (size < eight) return put_digits(at, (uint32_t)size, false);
    bool longest = size >= eight * eight;
    if (longest) at = put_digits(at, (uint32_t)(size / eight / eight), false);
    at = put_digits(at, (uint32_t)(size / eight % eight), longest);
    return put_digits(at, (uint32_t)(size % eight), true);
}

#endif
