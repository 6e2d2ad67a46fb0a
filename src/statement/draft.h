/* Step 4: the facts, in their present readings, become the text of a layout. */
#ifndef FFWD_STATEMENT_DRAFT_H
#define FFWD_STATEMENT_DRAFT_H

#include "statement/doubts.h"

struct draft {
    struct facts *facts;
    const char *sample_letters; /* all that occur in the samples, but for digits and blanks */
    struct strings lines;
    size_t line_of[MOST_ITEMS]; /* each item's, from 1; 0 if it is absent */
    struct doubts doubts;
    const char *only_row; /* that the rule being written is for, or NULL */
    int depth;
    bool is_void;     /* some reading needs what the statement does not give */
    bool uses_index;  /* a term that was written names its own row or element */
    bool has_parents; /* the present row gives a tree by each vertex's parent, and not by edges */
    struct ffwd_arena arena;
};

/* Where a term stands in the layout. */
enum setting_of_term {
    IN_RANGE,   /* of that item, or in its count */
    IN_ROW,     /* a rule after that item's line, inside its repeat */
    AFTER_ROWS, /* a rule after that */
    IN_TOTAL    /* or in a subtask, where any name stands for each of its values */
};

struct term_place {
    enum setting_of_term setting;
    const struct item *item;
    int sentence;
    int depth; /* in subscripts */
};

/* terms.c */

bool is_present(const struct item *item);
/* A name on the place's own line is nearer than any other of that name. NULL if it is no item. */
const struct item *item_at_place(struct draft *draft, struct variable variable,
                                 struct term_place place);
/* The word of which the term is one letter, as s_i may be; or NULL. */
const struct item *word_of_letter(struct draft *draft, const char *term, int sentence);
/* In the layout's notation. NULL if it names what is not known at that place. */
const char *write_term(struct draft *draft, const char *term, struct term_place place);
/* Of a list, or of a line's rows, in its reading. NULL if there is just one. */
const char *write_count(struct draft *draft, const char *stated, int reading,
                        const struct item *item);
/* The last item that either side names, or NULL. */
const struct item *last_item_in(struct draft *draft, const struct comparison_of_terms *terms);

/* ranges.c */

/* The adopted claim of that kind, which then counts as used; or NULL. */
struct claim *use_claim(struct draft *draft, enum claim_kind kind, const struct item *item);
bool is_read_as_word(const struct item *item);
/* Of a number, or of a word's length. */
const char *write_end(struct draft *draft, const struct item *item, bool is_high);
const char *write_letters(struct draft *draft, const struct item *item);

/* fields.c */

/* The words for the order of the item's values, with a blank before them; or "". */
const char *order_of(struct draft *draft, const struct item *item);
/* As i = 1..n, from the first index if there is one. */
const char *with_index(struct draft *draft, const char *count, const char *first);
const char *write_field(struct draft *draft, const struct item *item);

/* requirements.c */

/* The claims that no range has taken. With no line, those over all cases. */
void write_rules(struct draft *draft, const struct line *line, enum setting_of_term setting);
void write_subtasks(struct draft *draft);
/* The last item that it names, or NULL. */
const struct item *last_item_of_claim(struct draft *draft, const struct claim *claim);

/* draft.c */

void put_line(struct draft *draft, const char *start, const char *rest);
/* Fills a draft that has its facts and the samples' letters. */
void draft_write(struct draft *draft);

#endif
