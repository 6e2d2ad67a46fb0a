/* What the readers of one sentence's claims share. */
#ifndef FFWD_STATEMENT_CLAIMING_H
#define FFWD_STATEMENT_CLAIMING_H

#include "statement/facts.h"

struct claiming {
    struct facts *facts;
    int sentence;
    const char *marked;
    bool is_story; /* and so may speak of anything */
    bool promises;
    bool is_firm;
    struct item *named;   /* the latest that the sentence has named so far, or NULL */
    bool lists_two_items; /* as "x_1, y_1, x_2, y_2" does, and nothing else has come since */
};

/* claims.c */
struct claim *record_claim(struct facts *facts, struct claim claim);
/* A claim that the sentence makes outright, and which so accounts for it. */
struct claim *add_claim(struct claiming *claiming, enum claim_kind kind, struct item *item);

/* guarantees.c */
void read_guarantees(struct claiming *claiming);
/* Where a statement speaks of a tree, n-1 edges are that tree. */
void claim_tree(struct claiming *claiming);

/* comparisons.c */
void read_comparisons(struct claiming *claiming);

#endif
