/* What the readers of the input's shape share. */
#ifndef FFWD_STATEMENT_SHAPING_H
#define FFWD_STATEMENT_SHAPING_H

#include "statement/facts.h"

struct shaping {
    struct facts *facts;
    int sentence;
    struct line *line;  /* the open one, or NULL */
    const char *many;   /* a count that waits for its item */
    const char *length; /* and a length */
    const char *block;  /* what the latest block repeats, such as "case" */
    const char *blocks; /* how often, where that was said */
    bool awaits_block;  /* the next line opens one */
    bool awaits_name;   /* a variable here would be a new item */
    bool is_word;       /* the next item is */
    bool has_noun;      /* such as "an integer", which no item answers to yet */
    bool is_in_gloss;
    int rows_sentence; /* the latest that spoke of the open line's rows */
};

/* lines.c */

/* Of the open line; NULL if it has none yet. */
struct item *last_item(const struct shaping *shaping);
int items_on(const struct facts *facts, const struct line *line);
/* As after "three integers a and b". */
bool expects_more(const struct shaping *shaping);
bool is_empty(const struct shaping *shaping);
struct item *add_item(struct shaping *shaping);
/* With the count, the length and the kind that were announced. */
struct item *add_awaited_item(struct shaping *shaping);
/* What was announced and never named is an item all the same. */
void settle_announced(struct shaping *shaping);
/* A line that has nothing yet was only announced, as in "each case has two lines". */
void begin_line(struct shaping *shaping);
void end_line(struct shaping *shaping);

/* shape.c. Of the latest rows. False if there are none, or the tag has its choice already. */
bool begin_choice(struct shaping *shaping, const char *tag);

/* blocks.c */
void read_block(struct shaping *shaping, const char *text);

/* naming.c */

void name_item(struct shaping *shaping, struct item *item, struct variable variable);
/* Where one list has no name, and one list's bounds have no list, they belong together. */
void name_by_elimination(struct facts *facts);
/* Makes an item of the variable, unless the sentence only mentions it. */
void take_variable(struct shaping *shaping, struct mark mark, const char *rest);

#endif
