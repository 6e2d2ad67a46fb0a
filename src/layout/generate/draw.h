/* What the parts of the generator share. */
#ifndef FFWD_LAYOUT_GENERATE_DRAW_H
#define FFWD_LAYOUT_GENERATE_DRAW_H

#include "layout/generate.h"

enum { TINY_COUNT = 5, ROW_ATTEMPTS = 40 };

struct node_draw {
    enum values values;
    enum pattern pattern;
    uint64_t palette;               /* seeds the few values that it repeats */
    uint64_t pass_seed;             /* seeds its pattern in the present pass */
    bool takes_share;               /* of a bound, as the family's counts say */
    bool broke_a_rule;              /* in an earlier attempt */
    const struct node *range_start; /* l, if this is the r of `r in l..n`; or NULL */
    const struct node *range_end;   /* the other way round */
    struct column plan;             /* values for the present pass, drawn all at once; or none */
    size_t plan_start;              /* where they go in the field's column */
};

struct drawing {
    struct random random;
    struct family style; /* the family, or what is left of it after failed attempts */
    int64_t size;
    int64_t room;      /* for rows of every sequence together, about */
    bool relabels;     /* a graph's vertices, and shuffles its edges */
    bool shares_alike; /* among the cases, a bound on their total */
    int retrying;      /* failed attempts at the present row */
    size_t retries;
    int64_t vertices; /* the latest number of them */
    int64_t recent[4];
    struct node_draw *node;
};

/* families.c: what a layout's structure means. */

bool is_tiny_family(const struct family *family);
/* As n does in `n*m <= 2e5`, or before `m in 1..2e5/n`. */
bool shares_bound_with_later(const struct layout *layout, const struct node *node);
bool lowers_bound_of(const struct node *node, const struct node *later);
/* NULL if the layout has fewer, but for counts of cases. */
const struct node *first_of_two_counts(const struct layout *layout);
/* The field on the same line of a repeat that this one may not be below, or NULL. */
const struct node *range_start_of(const struct node *field);
bool can_follow_pattern(const struct node *field);
/* As in `p[i = 2..n] in 1..i-1`. */
bool is_parent(const struct node *field);

/* values.c */
int64_t draw_value(struct drawing *drawing, const struct node *field, int64_t least, int64_t most);
/* counts.c. Also for the length of a free word. */
int64_t draw_count(struct walk *walk, const struct node *node, int64_t least, int64_t most);
/* Lowers a value, which is as high as it may be, to its share of a bound. */
void take_share(struct walk *walk, const struct node *node, struct node_state *state);

/* patterns.c. One value of a column, of which those before `row` are known. */
struct column_so_far {
    const int64_t *value;
    int64_t row;
    int64_t rows;
    int64_t least;
    int64_t most;
};

int64_t draw_in_pattern(struct walk *walk, const struct node *field, struct column_so_far column);

/* adversaries.c. For the patterns from PATTERN_BUCKETS on. It may be outside the range. */
wide draw_adversary(const struct walk *walk, const struct node *field, struct column_so_far column);

/* steer.c */

/* Moves a drawn value to where it lets the node's rules hold, if it can find such a place. */
void steer_by_hints(struct walk *walk, const struct node *node, struct node_state *state);
/* Whether the node's rules could hold if the later fields were what its present value is. */
bool allows_same_for_later(struct walk *walk, const struct node *node);

/* edges.c. Plans the edges of a repeat, or leaves them to chance if they cannot be had. False if
 * memory runs out. */
bool plan_edges(struct walk *walk, const struct node *repeat, struct node_state *state);

/* The left side of a < or a <=, or else NULL. */
FFWD_INLINE const struct expression *capped_side(const struct expression *condition) {
    bool is_cap = condition->operation == OP_LESS || condition->operation == OP_AT_MOST;
    return is_cap ? condition->left : NULL;
}

#endif
