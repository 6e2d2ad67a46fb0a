/* A layout: what a problem's input looks like, as a tree. docs/layouts.md has the language. */
#ifndef FFWD_LAYOUT_LAYOUT_H
#define FFWD_LAYOUT_LAYOUT_H

#include "base/arena.h"
#include "text/fault.h"

__extension__ typedef __int128 wide;

enum { LAYOUT_MOST_BYTES = 64 << 10, LAYOUT_MOST_DEPTH = 32, INPUT_MOST_TOKENS = 100000000 };

enum operation {
    OP_CONSTANT,
    OP_NAME,
    OP_ELEMENT,
    OP_TOTAL,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_POWER,
    OP_MIN,
    OP_MAX,
    OP_GCD,
    OP_IN_SET, /* whether the letter of `node` is in `letters` */
    OP_LESS,
    OP_AT_MOST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_AND,
    OP_OR
};

struct expression {
    wide value;
    enum operation operation;
    struct expression *left; /* of an element, its index */
    struct expression *right;
    struct node *node; /* that a name or an element stands for: a field, or a sequence's index */
    struct total *total;
    const char *letters;
    struct position at;
    struct node *latest; /* the last node that it depends on; NULL for a constant */
    int height;
};

/* A sum, a least or a greatest value, which starts afresh at each pass of `block`. */
struct total {
    int id;
    enum operation operation; /* OP_ADD, OP_MIN or OP_MAX */
    struct node *block;
    struct term *terms; /* one for each field of the name */
    struct total *next; /* of that block */
};

/* Adds its value whenever `node` has a new one. */
struct term {
    struct total *total;
    struct node *node;
    struct expression *value;
    struct term *next_of_total;
    struct term *next_of_node;
};

/* One of the parts of a condition that `and` joins. */
struct rule {
    struct expression *condition;
    const char *text;
    const struct subtask *subtask; /* that it belongs to, or NULL */
    struct rule *next;
};

struct subtask {
    const char *name;
    size_t number; /* from 0 */
    int points;
    const char *text;
    struct subtask *next;
};

enum node_kind {
    NODE_BLOCK, /* the whole layout, or one choice */
    NODE_EITHER,
    NODE_REQUIRE,
    NODE_LINE,
    NODE_CONSTANT,
    NODE_NUMBER,
    NODE_LETTER, /* the fields */
    NODE_REPEAT,
    NODE_LIST,
    NODE_WORD /* the sequences: of rows, of tokens, of letters */
};

enum order { ORDER_ANY, ORDER_DISTINCT, ORDER_SORTED, ORDER_INCREASING };

/* Of a word. A numeral is an integer past 64 bits, and text is the rest of its line. */
enum form { FORM_PLAIN, FORM_BALANCED, FORM_NUMERAL, FORM_TEXT };

struct graph {
    struct expression *vertices; /* NULL unless the rows are edges */
    struct node *end[2];         /* the same node twice if they are in a list */
    size_t stride;               /* values of that node in each row */
    bool is_tree, simple, connected, directed, acyclic;
};

struct node {
    enum node_kind kind;
    int id;   /* in the order of the text, which is also that of the input */
    int last; /* the id of its last descendant */
    struct node *parent, *child, *next;
    struct node *sequence; /* the nearest one around it, or NULL */
    struct position at;
    const char *name; /* of a field or a word, or of a sequence's index; or NULL */
    const char *text; /* a constant, a letter's set, or a number's range as written */
    /* The range of a number, of a sequence's index, or of a free word's length. */
    struct expression *least, *most;
    bool is_free;     /* a word or a repeat whose length the input does not give */
    bool is_implicit; /* a repeat over the free index of a `require` */
    enum order order;
    bool falls; /* that order is from high to low */
    bool is_prime;
    struct node *pool;        /* the earlier field among whose values a number must be, or NULL */
    const char *const *words; /* that a number's values stand for in the text, or NULL */
    enum form form;
    /* Of a real number, those after its point: its values count units of the last. Of a numeral,
     * the exponent of the power of ten that bounds it. */
    int digits;
    int64_t least_numeral;
    int tag_place; /* of an `either`: the tokens before the one that tells its choices apart */
    struct graph graph;
    struct node *counter; /* the number that gives a sequence its length, or NULL */
    struct node *sole;    /* a sequence's field, if each row is just that */
    bool is_count, is_vertices, counts_cases;
    struct rule *rules; /* checked at a `require`, at each value of a field, or at the root's end */
    struct rule *hints; /* what a generator should heed when it draws this */
    struct term *terms;
    struct total *totals;
};

struct layout {
    struct node **node; /* by id; the first is the root */
    int nodes;
    struct node **field; /* the numbers and letters among them */
    int fields;
    int totals;
    struct subtask *subtasks;
    size_t subtask_count;
    bool has_tree, has_graph, has_cases;
    const char *warning; /* of something that may not mean what it says; or NULL */
    struct position warning_at;
    struct ffwd_arena arena;
};

/* The caller closes the layout whatever the result. */
bool layout_parse(struct layout *layout, const char *text, size_t length, struct fault *fault);
void layout_close(struct layout *layout);
/* NULL if there is none. */
const struct subtask *layout_subtask(const struct layout *layout, const char *name);
/* The constant that bounds a field from above, within a subtask unless that is NULL. INT64_MAX if
 * there is none. */
int64_t field_limit(const struct node *field, const struct subtask *subtask);

/* Those of the 100 that only a solution of the whole problem earns. */
FFWD_INLINE int points_outside_subtasks(const struct layout *layout) {
    int points = 100;
    for (const struct subtask *subtask = layout->subtasks; subtask; subtask = subtask->next)
        points -= subtask->points;
    return points;
}

FFWD_INLINE bool is_sequence(const struct node *node) {
    return node->kind >= NODE_REPEAT;
}

FFWD_INLINE bool is_field(const struct node *node) {
    return node->kind == NODE_NUMBER || node->kind == NODE_LETTER;
}

/* Whether `inner` is `outer` or inside it. */
FFWD_INLINE bool node_holds(const struct node *outer, const struct node *inner) {
    return outer->id <= inner->id && inner->id <= outer->last;
}

FFWD_INLINE int64_t count_choices(const struct node *either) {
    int64_t count = 0;
    for (const struct node *block = either->child; block; block = block->next) count++;
    return count;
}

FFWD_INLINE const struct node *choice_of(const struct node *either, int64_t choice) {
    const struct node *block = either->child;
    for (; choice > 0 && block->next; choice--) block = block->next;
    return block;
}

/* The constant that tells a choice from the others. */
FFWD_INLINE struct node *tag_of(const struct node *choice) {
    struct node *tag = choice->child->child;
    for (int place = 0; place < choice->parent->tag_place; place++) tag = tag->next;
    return tag;
}

FFWD_INLINE bool is_real(const struct node *node) {
    return node->kind == NODE_NUMBER && node->digits > 0;
}

/* Whether the text has its value as it is. */
FFWD_INLINE bool is_integer(const struct node *node) {
    return node->kind == NODE_NUMBER && node->digits == 0 && !node->words;
}

FFWD_INLINE int64_t ten_to_the(int exponent) {
    int64_t power = 1;
    for (; exponent > 0; exponent--) power *= 10;
    return power;
}

/* Whether its value is the length of some sequence. */
FFWD_INLINE bool is_length(const struct node *node) {
    return node->is_count || node->is_free;
}

/* Whether a field's range stays the same for a whole pass of its sequence. */
FFWD_INLINE bool has_steady_range(const struct node *field) {
    if (!field->sequence) return false;
    if (field->least->latest && field->least->latest->id >= field->sequence->id) return false;
    return !field->most->latest || field->most->latest->id < field->sequence->id;
}

FFWD_INLINE int64_t clamp_to(wide value, int64_t least, int64_t most) {
    return (int64_t)FFWD_MIN(FFWD_MAX(value, least), most);
}

FFWD_INLINE int64_t simplest_in(int64_t least, int64_t most) {
    return clamp_to(0, least, most);
}

FFWD_INLINE int64_t wide_clamp(wide value) {
    return (int64_t)FFWD_MAX(FFWD_MIN(value, INT64_MAX), INT64_MIN);
}

#endif
