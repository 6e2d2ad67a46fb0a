/* What the parts of the generator share. */
#ifndef FFWD_LAYOUT_DRAW_H
#define FFWD_LAYOUT_DRAW_H

#include "layout/generate.h"

struct node_draw {
    enum values values;
    uint64_t palette;   /* seeds the few values that it repeats */
    struct column plan; /* values for the present pass, drawn all at once; or none */
    size_t plan_start;  /* where they go in the field's column */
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

/* draw.c */
int64_t draw_value(struct drawing *drawing, const struct node *field, int64_t least, int64_t most);
/* Moves a drawn value to where it lets the node's rules hold, if it can find such a place. */
void heed_hints(struct walk *walk, const struct node *node, struct node_state *state);
/* Plans the edges of a repeat, or leaves them to chance if they cannot be had. False if memory
 * runs out. In edges.c. */
bool plan_edges(struct walk *walk, const struct node *repeat, struct node_state *state);

#endif
