/* The one walk over a layout. It works out ranges and counts, holds the values to every rule and
 * records them. A supplier gives the values: from text, at random, or from an older input. */
#ifndef FFWD_LAYOUT_WALK_H
#define FFWD_LAYOUT_WALK_H

#include "layout/input.h"
#include "layout/set.h"
#include "text/token.h"

/* Tokens, letters and rows together: room for the longest input, with a row for each token. */
enum { WALK_MOST_STEPS = 3 * INPUT_MOST_TOKENS };

/* What an input is held to. */
struct bounds {
    const struct subtask *subtask; /* or NULL */
    /* With either of these, somebody else knows which inputs are valid. */
    bool unlimited; /* constant upper bounds do not apply */
    bool loose;     /* nor does any rule or order, or a bound on a count */
};

struct node_state {
    int64_t value; /* a field's latest, a sequence's index, or a free word's length */
    int64_t least; /* the range for that */
    int64_t most;
    int64_t length;        /* of a sequence's present or latest pass */
    int64_t done;          /* rows of it */
    int64_t open_brackets; /* of a balanced word */
    bool is_open;
    bool is_being_read;    /* a word that comes from text, and so is only checked */
    bool has_steady_range; /* that is known, and the same for the whole pass of its sequence */
    bool is_pooled;        /* `seen` has all the values of its latest pass */
    bool trusted;          /* its supplier vouches for the order, or for the graph */
    size_t pass_start;     /* in the node's column, where the pass of its sequence began */
    struct position at;    /* in the text, of its latest value or of its pass */
    struct set seen;
    size_t *row_start; /* of a repeat: its nodes' counts as the row began */
    wide *row_totals;
};

enum next_row { ROW_FOLLOWS, ROWS_END, ROW_FAULT };

struct walk;

/* Each returns false on a fault. Those after `choose` may be NULL. */
struct supplier {
    /* Sets the value of a number or a letter, which is to be in its range. */
    bool (*value)(struct walk *walk, const struct node *field, struct node_state *state);
    bool (*choose)(struct walk *walk, const struct node *either, int64_t *choice);
    bool (*constant)(struct walk *walk, const struct node *constant);
    /* Of a sequence. For a free word it sets the length, or the most that it can be. */
    bool (*begin)(struct walk *walk, const struct node *sequence, struct node_state *state);
    enum next_row (*row)(struct walk *walk, const struct node *sequence, struct node_state *state);
    /* Of a sequence or a line. */
    bool (*end)(struct walk *walk, const struct node *node);
    /* Whether to take back a repeat's row that broke a rule, and try it again. */
    bool (*retry)(struct walk *walk, const struct node *repeat, int attempts);
};

/* How to guess at what has not been drawn yet. */
enum guess {
    GUESS_NOTHING,
    GUESS_LOW,
    GUESS_HIGH,
    GUESS_ALIKE, /* later terms of a total are like this one, and other fields are low */
    GUESS_SAME   /* and other fields too are what this one is */
};

struct walk {
    const struct supplier *supplier;
    void *context;
    struct input *input;
    struct bounds bounds;
    struct fault *fault;
    struct position at;         /* of the latest token, which a supplier of text keeps */
    const struct node *culprit; /* of the fault */
    size_t steps;               /* tokens, letters and rows */
    size_t most_steps;
    bool foresees; /* that each row around a sequence will be as long as this one */
    bool too_long;
    bool has_empty_word; /* on the present line */
    struct node_state *state;
    wide *total;
    /* While an expression is evaluated. */
    const struct expression *troubled;
    const char *trouble;
    const struct node *drawing; /* the field that is getting its value */
    enum guess guess;
    int guesses;
    const struct node *guessed_loop; /* a later sequence whose index is taken as `guessed_index` */
    int64_t guessed_index;
    struct ffwd_arena arena;
};

/* Needs the members up to `fault`, and `most_steps` unless that is the limit of every input.
 * Empties the input, which is open, and fills it. */
bool walk_layout(struct walk *walk);

/* On trouble it sets `troubled`, and the value means nothing. */
wide evaluate(struct walk *walk, const struct expression *expression);
/* Works out the node's range, into its state. */
bool walk_range(struct walk *walk, const struct node *node, struct node_state *state);
/* The least and the greatest value that keep a field's column in its order. Either may be outside
 * the range. */
wide least_in_order(const struct walk *walk, const struct node *field);
wide most_in_order(const struct walk *walk, const struct node *field);
/* The field's name in a message, such as "n", "a[3]" or "pace 7". */
struct label walk_label(const struct walk *walk, const struct node *field, int64_t row);
/* Makes the fault, and is false. */
FFWD_PRINTF(4)
bool walk_refuse(struct walk *walk, const struct node *culprit, struct position at,
                 const char *format, ...);
/* Checks the edges of a repeat that has just ended. */
bool walk_check_graph(struct walk *walk, const struct node *repeat);

FFWD_INLINE bool rule_applies(const struct walk *walk, const struct rule *rule) {
    return !walk->bounds.loose && (!rule->subtask || rule->subtask == walk->bounds.subtask);
}

#endif
