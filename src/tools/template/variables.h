/* The Python variables that hold one test case of a layout. */
#ifndef FFWD_TOOLS_TEMPLATE_VARIABLES_H
#define FFWD_TOOLS_TEMPLATE_VARIABLES_H

#include "base/strings.h"
#include "layout/layout.h"

/* Of a field, or of the tags of an `either`. Fields of one name in several choices share one. */
struct variable {
    const struct node *node; /* the first that has it; for a letter, its word */
    const char *name;        /* in the user's function */
    const char *local;       /* in the reader, which needs more of Python's own names */
    const char *type;
};

struct variables {
    const struct layout *layout;
    const struct node *cases;  /* their repeat, or NULL */
    struct variable *variable; /* in the order of the input */
    size_t count;
    const struct variable **of; /* by a node's id; NULL if it has none */
    struct ffwd_arena *arena;
};

/* A lack of memory fails the arena. */
struct variables find_variables(const struct layout *layout, struct ffwd_arena *arena);
/* How many lists are around one of the node's values. */
int depth_of(const struct variables *variables, const struct node *node);
/* Whether its tags are all integers, and not words. */
bool has_numeric_tags(const struct node *either);

#endif
