/* Numbers in decimal. */
#ifndef FFWD_TEXT_DIGITS_H
#define FFWD_TEXT_DIGITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The most bytes that one number and its separator can touch. */
enum { DIGITS_ROOM = 24 };

/* Each writes every value with a separator after it, and returns where the text ends. */
char *digits_put32(char *at, const int32_t *value, size_t count, char separator, bool vectors);
char *digits_put64(char *at, const int64_t *value, size_t count, char separator, bool vectors);

#endif
