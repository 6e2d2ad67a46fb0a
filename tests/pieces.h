/* A source that gives a few bytes at a time and only in order, as a slow pipe does. */
#ifndef FFWD_TESTS_PIECES_H
#define FFWD_TESTS_PIECES_H

#include "base/stream.h"

struct pieces {
    struct source whole;
    size_t step;
};

FFWD_INLINE ptrdiff_t read_piece(const struct source *source, int64_t offset, char *into,
                                 size_t most) {
    const struct pieces *pieces = source->context;
    return pieces->whole.read(&pieces->whole, offset, into, FFWD_MIN(most, pieces->step));
}

FFWD_INLINE struct source source_in_pieces(const struct pieces *pieces) {
    return (struct source){read_piece, ONLY_IN_ORDER, pieces, 0};
}

#endif
