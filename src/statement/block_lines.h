/* A format block, as AtCoder has it, parsed into lines of fields:
 *
 *   N M
 *   A_{1,1} ... A_{1,M}
 *   :
 *   A_{N,1} ... A_{N,M}
 */
#ifndef FFWD_STATEMENT_BLOCK_LINES_H
#define FFWD_STATEMENT_BLOCK_LINES_H

#include "statement/facts.h"

enum { MOST_BLOCK_LINES = 64, MOST_BLOCK_FIELDS = 16 };

struct block_field {
    const char *name; /* NULL for a constant */
    const char *constant;
    const char *row;   /* its subscript, but for a list's own index; "" if it has none */
    const char *first; /* index of a list or of a word's letters; NULL for one value */
    const char *last;
    bool is_word; /* its elements touch */
};

struct block_line {
    struct block_field field[MOST_BLOCK_FIELDS];
    int fields; /* none on a line of dots */
};

struct block {
    struct block_line line[MOST_BLOCK_LINES];
    int lines;
    bool is_cut;
};

/* Fills a block that is all zeros, from lines in the sentences' notation. */
void parse_block(struct block *block, struct ffwd_arena *arena, const char *text);

#endif
