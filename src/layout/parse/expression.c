/* Parses expressions and conditions, by recursive descent. Constants are folded at once. */
#include "layout/arithmetic.h"
#include "layout/parse/parser.h"

/* Evaluating recurses, and a long chain of terms is as deep as it is long. */
enum { MOST_HEIGHT = 200 };

static struct expression *parse_disjunction(struct parser *parser);
static struct expression *parse_signed(struct parser *parser);

static struct expression *make(struct parser *parser, struct expression fields) {
    if (fields.height > MOST_HEIGHT)
        parser_refuse(parser, fields.at, "an expression may chain %d steps at most", MOST_HEIGHT);
    struct expression *made = parser->failed ? NULL : parser_allocate(parser, sizeof *made);
    if (!made) return &parser->nothing;
    *made = fields;
    return made;
}

static struct node *later_of(struct node *one, struct node *other) {
    if (!one || !other) return one ? one : other;
    return other->id > one->id ? other : one;
}

struct expression *make_constant(struct parser *parser, wide value) {
    return make(parser, (struct expression){.value = value, .at = parser->token->at});
}

struct expression *make_operation(struct parser *parser, enum operation operation,
                                  struct expression *left, struct expression *right) {
    struct expression made = {.operation = operation,
                              .left = left,
                              .right = right,
                              .at = left->at,
                              .latest = later_of(left->latest, right->latest),
                              .height = FFWD_MAX(left->height, right->height) + 1};
    if (made.latest || operation >= OP_LESS) return make(parser, made);
    const char *trouble = operate(operation, left->value, right->value, &made.value);
    if (trouble) parser_refuse(parser, left->at, "%s", trouble);
    return make(parser, (struct expression){.value = made.value, .at = left->at});
}

struct expression *make_length(struct parser *parser, const struct node *sequence) {
    struct expression *before =
        make_operation(parser, OP_SUBTRACT, sequence->least, make_constant(parser, 1));
    return make_operation(parser, OP_SUBTRACT, sequence->most, before);
}

static struct expression *typed(struct parser *parser, struct expression *expression,
                                bool condition) {
    if ((expression->operation >= OP_LESS) != condition)
        parser_refuse(parser, expression->at, "expected %s",
                      condition ? "a comparison, such as a <= b" : "a number, not a comparison");
    return expression;
}

struct expression *make_name(struct parser *parser, struct node *node, struct position at) {
    return make(parser,
                (struct expression){.operation = OP_NAME, .node = node, .latest = node, .at = at});
}

static struct expression *parse_element(struct parser *parser, struct node *node,
                                        struct position at) {
    parser_require(parser, "[");
    struct expression *index = typed(parser, parse_disjunction(parser), false);
    parser_require(parser, "]");
    return make(parser, (struct expression){.operation = OP_ELEMENT,
                                            .node = node,
                                            .left = index,
                                            .at = at,
                                            .latest = later_of(node, index->latest),
                                            .height = index->height + 1});
}

/* length(s[i]), which is no total but an element of the word's own column. */
static struct expression *parse_length_of_element(struct parser *parser) {
    const struct token *name = parser->token;
    parser_advance(parser);
    struct node *letter = find_name(parser, name, true);
    if (letter->kind != NODE_LETTER || !letter->parent->sequence)
        parser_refuse(parser, name->at, "expected the words of a list or a repeat");
    return parser->failed ? &parser->nothing : parse_element(parser, letter->parent, name->at);
}

/* name = NAME ["[" number "]"] */
static struct expression *parse_name(struct parser *parser) {
    const struct token *name = parser->token;
    parser_advance(parser);
    bool indexed = token_is(parser->token, "[");
    struct node *node = find_name(parser, name, indexed);
    bool is_list = node->kind == NODE_NUMBER && node->parent->kind == NODE_LIST;
    bool is_column = node->kind == NODE_NUMBER && block_of(node)->kind == NODE_REPEAT;
    if (node->kind == NODE_LETTER && indexed && is_in_scope(parser, node))
        return parse_element(parser, node, name->at);
    if (is_real(node) || node->words || (node->parent && node->parent->form == FORM_NUMERAL))
        parser_refuse(parser, name->at, "'%.40s' is no 64-bit integer, so no expression can use it",
                      name->text);
    else if (node->kind == NODE_LETTER)
        parser_refuse(parser, name->at,
                      "'%.40s' is a word, so expected length(%.40s) or count(%.40s, \"...\")",
                      name->text, name->text, name->text);
    else if (is_list && !indexed && !parser->names_any)
        parser_refuse(parser, name->at, "'%.40s' is a list, so expected an index or sum(%.40s)",
                      name->text, name->text);
    else if (indexed && !is_list && !is_column)
        parser_refuse(parser, name->at, "'%.40s' is one number, so it takes no index", name->text);
    return indexed ? parse_element(parser, node, name->at) : make_name(parser, node, name->at);
}

/* The term of length(s), count(s, "set") or count(a, 2). It goes by the node in its `latest`. */
static struct expression *parse_word_term(struct parser *parser, bool counting) {
    const struct token *name = parser->token;
    if (name->kind != TOKEN_NAME) parser_expected(parser, "the name of a word", NULL);
    if (parser->failed) return &parser->nothing;
    parser_advance(parser);
    struct node *letter = find_name(parser, name, false);
    if (counting && letter->kind == NODE_NUMBER && !letter->words) {
        parser_require(parser, ",");
        return make_operation(parser, OP_EQUAL, make_name(parser, letter, name->at),
                              parse_number(parser));
    }
    if (letter->kind != NODE_LETTER)
        parser_refuse(parser, name->at, "expected a word, and '%.40s' is none", name->text);
    if (parser->failed) return &parser->nothing;
    struct node *word = letter->parent;
    if (!counting && word->is_free) return make_name(parser, word, name->at);
    if (!counting) {
        struct expression length = *make_length(parser, word);
        length.latest = word;
        return make(parser, length);
    }
    parser_require(parser, ",");
    const char *letters = parse_letters(parser);
    return make(parser, (struct expression){.operation = OP_IN_SET,
                                            .node = letter,
                                            .latest = letter,
                                            .letters = letters,
                                            .at = name->at});
}

static void add_term(struct parser *parser, struct total *total, struct expression *value) {
    bool is_over_field =
        value->latest && (!is_sequence(value->latest) || value->latest->kind == NODE_WORD);
    if (!is_over_field || expression_has_total(value))
        parser_refuse(parser, value->at, "expected a sum over a field, with no other total in it");
    struct term *term = parser->failed ? NULL : parser_allocate(parser, sizeof *term);
    if (!term || !value->latest) return;
    *term = (struct term){total, value->latest, value, total->terms, value->latest->terms};
    total->terms = value->latest->terms = term;
    while (!node_holds(total->block, term->node)) total->block = block_of(total->block);
}

/* A total covers a pass of the block that it is written in, or of the one that has its field. */
static struct expression *parse_total(struct parser *parser, const struct token *function) {
    struct total *total = parser_allocate(parser, sizeof *total);
    if (!total) return &parser->nothing;
    struct node *block = parser->open;
    if (block->kind != NODE_BLOCK && block->kind != NODE_REPEAT) block = block_of(block);
    *total = (struct total){.id = parser->layout->totals++, .operation = OP_ADD, .block = block};
    if (token_is(function, "min")) total->operation = OP_MIN;
    if (token_is(function, "max")) total->operation = OP_MAX;
    struct parser outer = *parser;
    struct node *latest = NULL;
    struct expression *value;
    parser->names_any = true;
    parser->namesake = 0;
    do {
        parser->token = outer.token;
        parser->more_namesakes = false;
        if (token_is(function, "sum") || total->operation != OP_ADD)
            value = typed(parser, parse_disjunction(parser), false);
        else
            value = parse_word_term(parser, token_is(function, "count"));
        if (value->operation == OP_TOTAL && total->operation == OP_ADD)
            break; /* sum(length(s)) is length(s) */
        add_term(parser, total, value);
        latest = later_of(latest, value->latest);
    } while (go_to_next_namesake(parser));
    parser->names_any = outer.names_any;
    parser->namesake = outer.namesake;
    parser->more_namesakes = outer.more_namesakes;
    if (value->operation == OP_TOTAL) return value;
    total->next = total->block->totals;
    total->block->totals = total;
    return make(parser,
                (struct expression){
                    .operation = OP_TOTAL, .total = total, .latest = latest, .at = function->at});
}

/* A total of ones, at the first token of a choice, over the rows of its repeat so far. */
static struct expression *parse_times(struct parser *parser) {
    const struct token *token = parser->token;
    const char *text =
        token->kind == TOKEN_NUMBER
            ? string_format(&parser->layout->arena, "%" PRId64, wide_clamp(token->number))
            : token->text;
    struct node *choice = NULL;
    for (int id = 0; id < parser->layout->nodes; id++) {
        struct node *node = parser->layout->node[id];
        if (node->kind == NODE_BLOCK && node->text && node->sequence && string_is(node->text, text))
            choice = node;
    }
    if (!choice)
        parser_expected(parser, "the first token of this or an earlier choice in a repeat", NULL);
    struct total *total = parser_allocate(parser, sizeof *total);
    struct term *term = parser_allocate(parser, sizeof *term);
    if (parser->failed || !choice || !total || !term) return &parser->nothing;
    parser_advance(parser);
    struct node *first = tag_of(choice);
    struct node *block = block_of(choice->sequence);
    *term = (struct term){total, first, make_constant(parser, 1), NULL, first->terms};
    *total = (struct total){parser->layout->totals++, OP_ADD, block, term, block->totals};
    first->terms = term;
    block->totals = total;
    return make(parser,
                (struct expression){
                    .operation = OP_TOTAL, .total = total, .latest = first, .at = token->at});
}

/* call = FUNCTION "(" arguments ")". The caller takes the closing bracket. */
static struct expression *parse_call(struct parser *parser) {
    const struct token *name = parser->token;
    parser->token += 2;
    if (token_is(name, "times")) return parse_times(parser);
    bool has_name_first = parser->token->kind == TOKEN_NAME;
    if (token_is(name, "length") && has_name_first && token_is(parser->token + 1, "["))
        return parse_length_of_element(parser);
    bool is_extreme = token_is(name, "min") || token_is(name, "max");
    if (is_extreme && has_name_first && token_is(parser->token + 1, ")"))
        return parse_total(parser, name);
    if (token_is(name, "sum") || token_is(name, "length") || token_is(name, "count"))
        return parse_total(parser, name);
    struct expression *value = typed(parser, parse_disjunction(parser), false);
    if (token_is(name, "abs"))
        return make_operation(parser, OP_GCD, value, make_constant(parser, 0));
    enum operation operation = OP_GCD;
    if (token_is(name, "min")) operation = OP_MIN;
    if (token_is(name, "max")) operation = OP_MAX;
    parser_require(parser, ",");
    do
        value = make_operation(parser, operation, value,
                               typed(parser, parse_disjunction(parser), false));
    while (parser_take(parser, ","));
    return value;
}

static bool is_call(const struct token *token) {
    static const char *const functions[] = {"min", "max",    "abs",   "gcd",
                                            "sum", "length", "count", "times"};
    for (size_t i = 0; i < FFWD_COUNT(functions); i++)
        if (token_is(token, functions[i])) return token_is(token + 1, "(");
    return false;
}

/* atom = NUMBER | CHARACTER | name | call | "(" condition ")" */
static struct expression *parse_atom(struct parser *parser) {
    const struct token *token = parser->token;
    struct expression *atom = &parser->nothing;
    if (token->kind == TOKEN_NUMBER) {
        atom = make_constant(parser, token->number);
        if (token->exponent < 0)
            parser_refuse(parser, token->at,
                          "expected a whole number; a real one is as in x in 0.0..1.0 digits 6");
        if (token->exponent > 0)
            parser_refuse(parser, token->at, "the result does not fit in 128 bits");
        parser_advance(parser);
    } else if (token->kind == TOKEN_STRING && !token->text[1]) {
        atom = make_constant(parser, *token->text);
        parser_advance(parser);
    } else if (is_call(token) || parser_take(parser, "(")) {
        atom = is_call(token) ? parse_call(parser) : parse_disjunction(parser);
        parser_require(parser, ")");
    } else if (token->kind == TOKEN_NAME) {
        atom = parse_name(parser);
    } else {
        parser_expected(parser, "a number or a name", NULL);
    }
    return atom;
}

/* signed = "-" signed | atom ["^" signed]
 * A power binds more tightly than a leading minus, and to the right. */
static struct expression *parse_signed(struct parser *parser) {
    if (parser->depth++ > LAYOUT_MOST_DEPTH)
        parser_refuse(parser, parser->token->at, "brackets may be %d deep at most",
                      LAYOUT_MOST_DEPTH);
    struct expression *value;
    if (token_is(parser->token, "-")) {
        struct expression *zero = make_constant(parser, 0);
        parser_advance(parser);
        value =
            make_operation(parser, OP_SUBTRACT, zero, typed(parser, parse_signed(parser), false));
    } else {
        value = parse_atom(parser);
        if (parser_take(parser, "^"))
            value = make_operation(parser, OP_POWER, typed(parser, value, false),
                                   typed(parser, parse_signed(parser), false));
    }
    parser->depth--;
    return value;
}

enum level { LEVEL_OR, LEVEL_AND, LEVEL_COMPARISON, LEVEL_SUM, LEVEL_PRODUCT, LEVEL_SIGNED };

static const struct infix {
    const char *symbol;
    enum level level;
    enum operation operation;
    bool reversed;
} infixes[] = {
    {"or", LEVEL_OR, OP_OR, false},
    {"and", LEVEL_AND, OP_AND, false},
    {"<", LEVEL_COMPARISON, OP_LESS, false},
    {">", LEVEL_COMPARISON, OP_LESS, true},
    {"<=", LEVEL_COMPARISON, OP_AT_MOST, false},
    {">=", LEVEL_COMPARISON, OP_AT_MOST, true},
    {"==", LEVEL_COMPARISON, OP_EQUAL, false},
    {"!=", LEVEL_COMPARISON, OP_UNEQUAL, false},
    {"+", LEVEL_SUM, OP_ADD, false},
    {"-", LEVEL_SUM, OP_SUBTRACT, false},
    {"*", LEVEL_PRODUCT, OP_MULTIPLY, false},
    {"/", LEVEL_PRODUCT, OP_DIVIDE, false},
    {"%", LEVEL_PRODUCT, OP_REMAINDER, false},
};

static const struct infix *take_infix(struct parser *parser, enum level level) {
    for (size_t i = 0; i < FFWD_COUNT(infixes); i++)
        if (infixes[i].level == level && parser_take(parser, infixes[i].symbol)) return &infixes[i];
    return NULL;
}

/* level = next-level {INFIX next-level}, with the infixes of that level.
 * Comparisons chain: a < b < c is a < b and b < c. */
static struct expression *parse_level(struct parser *parser, enum level level) {
    if (level == LEVEL_SIGNED) return parse_signed(parser);
    struct expression *whole = parse_level(parser, level + 1);
    struct expression *last = whole;
    for (const struct infix *infix; (infix = take_infix(parser, level));) {
        bool chained = level == LEVEL_COMPARISON && last != whole;
        struct expression *left = typed(parser, chained ? last : whole, level < LEVEL_COMPARISON);
        last = typed(parser, parse_level(parser, level + 1), level < LEVEL_COMPARISON);
        struct expression *step = infix->reversed
                                      ? make_operation(parser, infix->operation, last, left)
                                      : make_operation(parser, infix->operation, left, last);
        whole = chained ? make_operation(parser, OP_AND, whole, step) : step;
    }
    return whole;
}

static struct expression *parse_disjunction(struct parser *parser) {
    return parse_level(parser, LEVEL_OR);
}

struct expression *parse_number(struct parser *parser) {
    return typed(parser, parse_level(parser, LEVEL_SUM), false);
}

struct expression *parse_condition(struct parser *parser) {
    struct expression *condition = parse_disjunction(parser);
    if (token_is(parser->token, "=")) parser_expected(parser, "'==' to compare", NULL);
    return typed(parser, condition, true);
}

const char *parse_letters(struct parser *parser) {
    const struct token *token = parser->token;
    if (token->kind != TOKEN_STRING)
        parser_expected(parser, "a set of characters in quotes, such as \"a-z\"", NULL);
    char *letters = parser->failed ? NULL : parser_allocate(parser, 128);
    if (!letters) return "";
    for (const char *at = token->text; *at; at++) {
        char first = *at;
        if (at[1] == '-' && at[2]) at += 2;
        if (*at < first)
            parser_refuse(parser, token->at, "the range %c-%c runs backwards", first, *at);
        for (char letter = first; letter <= *at; letter++)
            if (!strchr(letters, letter)) letters[strlen(letters)] = letter;
    }
    char *space = strchr(letters, ' '); /* it goes last, so that a range can leave it out */
    if (space) {
        size_t after = strlen(space + 1);
        memmove(space, space + 1, after);
        space[after] = ' ';
    }
    parser_advance(parser);
    return letters;
}
