/* The number at a reader's cursor, and the refusals that every reading shares. Each refusal
 * points at the cursor and returns false. */
#ifndef FFWD_TEXT_TOKEN_H
#define FFWD_TEXT_TOKEN_H

#include "text/reader.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

FFWD_INLINE bool is_digit(int byte) {
    return byte >= '0' && byte <= '9';
}

FFWD_INLINE bool token_has(struct reader *in, size_t ahead, const char *text) {
    for (; *text; text++, ahead++)
        if (reader_peek(in, ahead) != (unsigned char)*text) return false;
    return true;
}

/* Reads digits from `ahead` of the cursor, and returns how far ahead they end. It stops early
 * once the value is past every limit. Long runs of leading zeros are for the caller to skip. */
FFWD_INLINE size_t token_digits(struct reader *in, size_t ahead, int64_t *value) {
    int64_t sum = 0;
    for (int byte; is_digit(byte = reader_peek(in, ahead)); ahead++) {
        if (sum >= INT64_MAX / 10) break;
        sum = sum * 10 + (byte - '0');
    }
    *value = sum;
    return ahead;
}

struct label {
    char text[100];
};

/* The slot's name in a message, such as "n" or "pace 7". */
struct label slot_label(struct slot slot);
/* The text from the cursor to the next blank, escaped and cut short. */
struct label token_label(struct reader *in);

FFWD_PRINTF(2) bool token_refuse(struct reader *in, const char *format, ...);
bool token_refuse_number(struct reader *in, struct slot slot);
bool token_refuse_missing(struct reader *in, struct slot slot);
bool token_refuse_extra(struct reader *in);

#endif
