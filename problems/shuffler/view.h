/* A window of rounds, as two tables with a row for each round. */
#ifndef FFWD_PROBLEMS_SHUFFLER_VIEW_H
#define FFWD_PROBLEMS_SHUFFLER_VIEW_H

#include "problems/shuffler/shuffler.h"

enum { MOST_ROUNDS = 1000, MOST_COLUMNS = 100 };

struct table_column {
    int64_t heading;
    bool taken;     /* by the key */
    bool after_gap; /* headings are skipped before it */
    int digits;     /* of its widest number */
    int64_t value[MOST_ROUNDS];
};

struct table {
    const char *caption;
    const char *row_name;
    const char *column_name;
    int64_t first_row; /* the label of the first row, */
    int64_t row_step;  /* and how it grows */
    int row_digits;
    int columns;
    struct table_column column[MOST_COLUMNS];
};

struct shuffler_view {
    struct view base;
    int64_t key_count;
    struct table source;   /* G as each round begins */
    struct table shuffled; /* what each round appends to S */
};

void shuffler_draw_text(const struct view *base, struct writer *out);
void shuffler_draw_svg(const struct view *base, struct writer *out);
json_t *shuffler_describe(const struct view *base);

#endif
