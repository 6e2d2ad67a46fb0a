/* Step 3: the sentences become facts: the lines of the input, what each has, and what holds of it.
 * Where a fact may be read in several ways, its `reading` is the one that is being tried. */
#ifndef FFWD_STATEMENT_FACTS_H
#define FFWD_STATEMENT_FACTS_H

#include "statement/sentences.h"

enum { MOST_LINES = 48, MOST_ITEMS = 160, MOST_GROUPS = 30, MOST_CLAIMS = 2 * MOST_COMPARISONS };

/* Of a count. Each reading from FIRST_CANDIDATE on is some earlier number, or a small constant. */
enum { COUNTING_NUMBERS = 5 };
enum {
    COUNT_AS_STATED,
    COUNT_NONE,
    FIRST_CANDIDATE,
    COUNT_READINGS = FIRST_CANDIDATE + 3 * COUNTING_NUMBERS + 3
};
enum item_form { AS_NUMBER, AS_WORD, AS_REAL, AS_SPACED_LETTERS, AS_ABSENT, ITEM_FORMS };
enum line_form {
    LINE_AS_STATED,
    LINE_JOINED,
    LINE_SPLIT,
    LINE_ABSENT,
    LINE_WITHOUT_CHOICES,
    LINE_FORMS
};
/* Where an empty line comes. */
enum { NO_BLANK, BLANK_BEFORE_LINE, BLANK_BEFORE_EACH_ROW, BLANK_READINGS };
/* Of one end of a range. The guesses go from narrow to wide. */
enum { END_OPEN, END_AS_STATED, FIRST_GUESS, END_READINGS = FIRST_GUESS + 4 };
enum { LETTERS_ANY, LETTERS_AS_STATED, LETTER_READINGS = LETTERS_AS_STATED + 11 };

/* A number, a word or a list of them. Counts and lengths are terms in the sentences' notation. */
struct item {
    const char *name;      /* without its @; NULL until the statement gives one */
    const char *subscript; /* that is part of the name, as in x_1; or NULL */
    const char *constant;  /* if it is the tag of a choice */
    const char *count;
    const char *first_index;
    const char *length;
    const char *least; /* that a word such as "positive" gives */
    const char *letters;
    const char *first_letters;
    const char *words; /* that it is one of, each in its quotes; or NULL */
    struct line *line;
    int sentence;
    int digits;
    bool is_word, is_real, is_indexed;
    bool starts_line;
    bool is_spare; /* the statement has no such item, but a sample may */
    const char *layout_name;

    int form, count_reading, length_reading, low_reading, high_reading, letters_reading;
};

struct line {
    bool has_rows;
    const char *rows;     /* NULL if the statement does not say how many */
    bool is_said_of_each; /* its items are those of every row, as in "each line has" */
    bool opens_block;     /* which holds all later lines, as a test case does */
    bool closes_block;    /* but for those after this one */
    const char *blocks;
    const char *first_row; /* the index of its first row, unless that is 1 */
    struct line *owner;    /* of which this is one choice, or NULL */
    int choices;
    int expected; /* items, by "three integers" */
    int sentence;

    int form, rows_reading, block_reading;
    int blank_reading;
};

enum claim_kind {
    CLAIM_COMPARISON,
    CLAIM_EITHER,
    CLAIM_DISTINCT,
    CLAIM_SORTED,
    CLAIM_INCREASING,
    CLAIM_NONINCREASING,
    CLAIM_DECREASING,
    CLAIM_PERMUTATION,
    CLAIM_PRIME,
    CLAIM_BALANCED,
    CLAIM_HAS,
    CLAIM_AMONG, /* the list is in terms.right */
    CLAIM_SOME_CHOICE,
    CLAIM_UNPADDED,
    CLAIM_DISTINCT_CASES,
    CLAIM_DISTINCT_ROWS,
    CLAIM_TREE,
    CLAIM_CONNECTED,
    CLAIM_ACYCLIC,
    CLAIM_DIRECTED,
    CLAIM_NO_LOOPS,
    CLAIM_NO_MULTIPLE_EDGES,
    CLAIM_KINDS
};

/* Something that the statement says of the input, beyond its shape. */
struct claim {
    enum claim_kind kind;
    struct item *item; /* for a graph or for rows, the first of the row */
    struct comparison_of_terms terms;
    const struct comparison_of_terms *alternatives; /* for CLAIM_EITHER; the first is `terms` */
    int alternative_count;
    bool is_firm;     /* it must be used or shown; the story's own claims need not be */
    bool is_promised; /* so that it must be used or shown, though it is of no name */
    bool is_adopted;  /* the samples agree with it */
    bool is_used;     /* in the latest layout */
};

struct sentence_facts {
    struct item *subject; /* the latest item when it ended */
    int group;            /* the subtask or test set that it speaks of, from 1; or 0 */
    bool gave_fact;
    bool declares; /* a line or an item */
    bool is_unused;
};

struct facts {
    struct sentences *sentences;
    struct sentence_facts of[MOST_SENTENCES];
    struct line line[MOST_LINES];
    int lines;
    struct item item[MOST_ITEMS]; /* in the order of the input */
    int items;
    struct claim claim[MOST_CLAIMS];
    int claims;
    int points[MOST_GROUPS + 1]; /* of each group */
    int groups;
    bool has_format_block; /* that gives the shape, so that the prose does not */
    bool is_cut;
    struct ffwd_arena *arena;
};

/* One step through a marked sentence. */
struct mark {
    const char *name;     /* "@" for a variable; NULL at the end */
    const char *argument; /* or "" */
    bool follows_closely; /* only commas, "and" and brackets lie between it and the one before */
};

struct variable {
    const char *name;
    const char *subscript; /* "" if it has none */
};

/* marks.c */
struct mark next_mark(struct ffwd_arena *arena, const char **cursor);
/* Of the @name at the start of the text. */
struct variable variable_at(struct ffwd_arena *arena, const char *text);
bool is_one_digit(const char *term);
bool is_lone_variable(const char *term);
/* Whether it stands for each element in turn, as i and 1..n do. */
bool is_running(const char *subscript);
/* Whether the statement gives it, as it does no tag and no spare item. */
bool is_stated(const struct item *item);
/* Whether that is part of its name, as in x_1. The item may be NULL. */
bool has_subscript(const struct item *item, const char *subscript);
bool variable_names(struct variable variable, const struct item *item);
/* The item that a variable means in that sentence, or NULL. */
struct item *find_item(struct facts *facts, struct variable variable, int sentence);

/* shape.c. Fills in the lines and items of a struct that has its sentences and its arena. */
void read_shape(struct facts *facts);
/* groups.c. Then which sentences hold only for some of the tests. */
void read_groups(struct facts *facts);
/* claims.c. Then the claims, the letters of words, and which sentences went unused. */
void read_claims(struct facts *facts);

#endif
