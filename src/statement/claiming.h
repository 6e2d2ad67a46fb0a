/* What the readers of one sentence's claims share. */
#ifndef FFWD_STATEMENT_CLAIMING_H
#define FFWD_STATEMENT_CLAIMING_H

#include "statement/facts.h"

enum { MOST_LISTED = 8 };

struct claiming {
    struct facts *facts;
    int sentence;
    const char *marked;
    bool is_story; /* and so may speak of anything */
    bool promises;
    bool is_firm;
    bool asserts;       /* it neither defines a word nor sets the task */
    struct item *named; /* the latest that the sentence has named so far, or NULL */
    struct item
        *listed[MOST_LISTED]; /* those that it has just named together, as in "a, b and c" */
    int listed_count;
    bool list_has_ended; /* some mark has come since */
};

/* claims.c */
struct claim *record_claim(struct facts *facts, struct claim claim);
/* A claim that the sentence makes outright, and which so accounts for it. */
struct claim *add_claim(struct claiming *claiming, enum claim_kind kind, struct item *item);
void claim_comparison(struct claiming *claiming, const char *left, enum relation relation,
                      const char *right);

/* subjects.c */

typedef bool item_test(const struct item *item);
bool has_several_values(const struct item *item);
bool is_a_word(const struct item *item);
bool starts_row(const struct item *item);
bool starts_edge(const struct item *item);
/* A tree comes as n-1 edges, or as n-1 parents. */
bool may_be_tree(const struct claiming *claiming, const struct item *item);
/* The latest such by the end of the sentence, or else the first. Edges win over parents. */
struct item *find_tree(const struct claiming *claiming);
/* A mark is of the item that it precedes closely, or that the sentence has named, or that it
 * names or declares later, or else of the latest one that suits. NULL if there is none. */
struct item *item_for_mark(const struct claiming *claiming, const char *rest, item_test *suits);
/* "Two positive integers a and b" and "a and b are even" speak of both. NULL after the last. */
struct item *next_alike(const struct claiming *claiming, struct item *item);
/* The first of those. */
struct item *first_alike(const struct claiming *claiming, const char *rest);
void note_named(struct claiming *claiming, struct mark mark);

/* properties.c. What a mark says of an item's own values, such as {letters a-z} or {even}. */
void take_property(struct claiming *claiming, struct mark mark, const char *rest);

/* accounting.c. Whether the sentence may restrict the input in a way that no fact says. */
bool goes_unused(const struct claiming *claiming);

/* guarantees.c */
void read_guarantees(struct claiming *claiming);
/* Where a statement speaks of a tree, n-1 edges are that tree. */
void claim_tree(struct claiming *claiming);

/* And where it does not, they may be one all the same, so their sentence is shown. */
void doubt_trees(struct facts *facts);

/* comparisons.c */
void read_comparisons(struct claiming *claiming);

#endif
