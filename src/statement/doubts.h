/* The guesses that went into a layout, each with the item that it is about. */
#ifndef FFWD_STATEMENT_DOUBTS_H
#define FFWD_STATEMENT_DOUBTS_H

#include "statement/facts.h"

enum { MOST_DOUBTS = 60 };

struct doubts {
    const char *text[MOST_DOUBTS];
    const struct item *item[MOST_DOUBTS]; /* NULL for one about the whole input */
    int count;
};

/* None is kept twice. */
FFWD_INLINE void doubts_add(struct doubts *doubts, const struct item *item, const char *text) {
    for (int i = 0; i < doubts->count; i++)
        if (string_is(doubts->text[i], text)) return;
    if (doubts->count == MOST_DOUBTS) return;
    doubts->text[doubts->count] = text;
    doubts->item[doubts->count++] = item;
}

#endif
