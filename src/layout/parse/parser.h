/* What the parts of the layout parser share. After the first fault every step does nothing and
 * the text seems to end, so that only loops need to look at `failed`. */
#ifndef FFWD_LAYOUT_PARSE_PARSER_H
#define FFWD_LAYOUT_PARSE_PARSER_H

#include "base/strings.h"
#include "layout/layout.h"

enum { MOST_NAMESAKES = 32 };

enum token_kind { TOKEN_END, TOKEN_NEWLINE, TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_SYMBOL };

struct token {
    wide number;
    int exponent; /* of ten, left over where the number is not whole or is past 128 bits */
    enum token_kind kind;
    const char *text; /* a string without its quotes; a symbol in ASCII */
    struct position at;
    const char *start; /* in the source */
    const char *end;
    bool may_be_thousands; /* it is the 500 of 2,500 */
};

struct parser {
    struct layout *layout;
    struct fault *fault;
    bool failed;
    const struct token *token; /* the next one */
    struct node *open;         /* the innermost node that has not ended */
    int depth;
    /* While any field may be named: in a subtask or a total. A name that several fields share
     * stands for the `namesake`-th from the last, and the text is parsed once for each. */
    bool names_any;
    int namesake;
    bool more_namesakes;
    struct expression nothing; /* stand-ins, after a fault */
    struct node nowhere;
};

/* lexer.c. The tokens end with TOKEN_END. */
void lex_layout(struct parser *parser, const char *text, size_t length);
FFWD_PRINTF(3)
void parser_refuse(struct parser *parser, struct position at, const char *format, ...);
/* Says what was expected and what was found. A word near one of `words`, if given, gets a hint. */
void parser_expected(struct parser *parser, const char *what, const char *const *words);
void parser_advance(struct parser *parser);
bool token_is(const struct token *token, const char *text);
/* Takes the next token if it is that word or symbol. */
bool parser_take(struct parser *parser, const char *text);
void parser_require(struct parser *parser, const char *text);
/* The tokens from `first` up to the next one, as text. */
const char *parser_text_since(struct parser *parser, const struct token *first);
void *parser_allocate(struct parser *parser, size_t size);

/* names.c */
bool is_in_scope(const struct parser *parser, const struct node *node);
struct node *find_name(struct parser *parser, const struct token *name, bool indexed);
/* Whether the text just parsed must be parsed again, for another field of the same name. */
bool go_to_next_namesake(struct parser *parser);
/* The block or repeat that a node's name lasts to the end of. */
struct node *block_of(struct node *node);

/* parse.c. The node stays open, with every later one inside it, until end_node. */
struct node *begin_node(struct parser *parser, enum node_kind kind, struct position at);
void end_node(struct parser *parser, struct node *node);

/* Gives the open choice its tag, as soon as that is parsed, so that the rest of it can count it. */
void note_constant(struct node *constant);

/* fields.c */
struct node *begin_sequence(struct parser *parser, enum node_kind kind);
void parse_line(struct parser *parser);

/* expression.c */
struct expression *parse_number(struct parser *parser);
struct expression *parse_condition(struct parser *parser);
/* A set in quotes, with its ranges spelt out. */
const char *parse_letters(struct parser *parser);
struct expression *make_constant(struct parser *parser, wide value);
struct expression *make_operation(struct parser *parser, enum operation operation,
                                  struct expression *left, struct expression *right);
struct expression *make_name(struct parser *parser, struct node *node, struct position at);
struct expression *make_length(struct parser *parser, const struct node *sequence);

/* rules.c. Adds the parts of a condition: to a `require`, or for a subtask where each belongs. */
void add_rules(struct parser *parser, struct expression *condition, const char *text,
               struct node *require, const struct subtask *subtask);
/* Refuses a repeat with no count, if a reader could not tell where it ends. */
void check_open_repeat(struct parser *parser, const struct node *repeat);
/* Works out, once a sequence has ended, what gives its length and what its rows must allow. */
void settle_sequence(struct parser *parser, struct node *sequence);

#endif
