/* Parses one line of a layout: its numbers, lists, words and constants. */
#include "layout/parse/parser.h"
#include "text/spelling.h"

#include <stdlib.h>

static const char *declare(struct parser *parser, const struct token *name) {
    for (int id = 0; id < parser->layout->nodes; id++) {
        const struct node *node = parser->layout->node[id];
        if (!node->name || node->kind == NODE_WORD) continue;
        if (string_is(node->name, name->text) && is_in_scope(parser, node))
            parser_refuse(parser, name->at,
                          "expected a new name, but line %" PRId64 " has '%.40s' already",
                          node->at.line, name->text);
    }
    return name->text;
}

/* rows = number | NAME "=" number ".." number
 * A length that the input does not give is number ".." number. */
struct node *begin_sequence(struct parser *parser, enum node_kind kind) {
    const struct token *first = parser->token;
    bool indexed = first->kind == TOKEN_NAME && token_is(first + 1, "=");
    if (indexed) parser->token += 2;
    struct expression *least = make_constant(parser, 1);
    struct expression *most = parse_number(parser);
    bool ranged = indexed || token_is(parser->token, "..");
    if (ranged) {
        parser_require(parser, "..");
        least = most;
        most = parse_number(parser);
    }
    const char *index = indexed ? declare(parser, first) : NULL;
    struct node *node = begin_node(parser, kind, first->at);
    node->name = index;
    node->least = least;
    node->most = most;
    node->is_free = ranged && !indexed;
    return node;
}

static struct expression *parse_bound(struct parser *parser) {
    struct expression *bound = parse_number(parser);
    if (!bound->latest && bound->value != wide_clamp(bound->value))
        parser_refuse(parser, bound->at, "expected a bound that fits in a signed 64-bit integer");
    return bound;
}

/* order = "distinct" | "sorted" | "increasing" | "nonincreasing" | "decreasing" */
static void parse_guarantees(struct parser *parser, struct node *node) {
    static const char *const words[] = {"distinct",   "sorted", "increasing", "nonincreasing",
                                        "decreasing", "prime",  NULL};
    static const enum order orders[] = {ORDER_DISTINCT, ORDER_SORTED, ORDER_INCREASING,
                                        ORDER_SORTED, ORDER_INCREASING};
    enum { FIRST_THAT_FALLS = 3 };
    node->is_prime = !is_real(node) && parser_take(parser, "prime");
    struct position at = parser->token->at;
    for (size_t i = 0; i < FFWD_COUNT(orders) && !node->order; i++) {
        if (!parser_take(parser, words[i])) continue;
        node->order = orders[i];
        node->falls = i >= FIRST_THAT_FALLS;
    }
    if (!is_real(node) && parser_take(parser, "prime")) node->is_prime = true;
    if (node->order && !node->sequence)
        parser_refuse(parser, at, "an order needs a list or a repeat");
    if (parser->token->kind == TOKEN_NAME)
        parser_expected(parser, "',' or the end of the line", words);
}

/* The N of a `digits N` that ends this range, or 0. */
static int digits_ahead(struct parser *parser) {
    enum { MOST_DIGITS = 18 };
    for (const struct token *token = parser->token; token->kind > TOKEN_NEWLINE; token++) {
        if (token_is(token, ",")) break;
        if (!token_is(token, "digits") || token[1].kind != TOKEN_NUMBER) continue;
        if (token[1].number >= 1 && token[1].number <= MOST_DIGITS) return (int)token[1].number;
        parser_refuse(parser, token[1].at, "expected 1 to %d digits", MOST_DIGITS);
    }
    return 0;
}

/* In units of the last digit. */
static struct expression *parse_real_bound(struct parser *parser, int digits) {
    const struct token *first = parser->token;
    const struct token *number = first + token_is(first, "-");
    struct expression *bound;
    if (number->exponent < 0 && digits + number->exponent >= 0) {
        bound = make_constant(parser, number == first ? number->number : -number->number);
        digits += number->exponent;
        parser->token = number + 1;
    } else {
        bound = parse_number(parser);
    }
    bound = make_operation(parser, OP_MULTIPLY, bound, make_constant(parser, ten_to_the(digits)));
    if (!bound->latest && (bound->value > INT64_MAX || bound->value < -INT64_MAX))
        parser_refuse(parser, first->at, "a real number may have 18 digits in all");
    return bound;
}

/* Takes a bound such as 10^100 or 1e100, and gives its exponent. 0 if the bound is no such one. */
static int take_large_power(struct parser *parser) {
    enum { LARGEST_IN_64_BITS = 18 };
    const struct token *token = parser->token;
    if (token->kind != TOKEN_NUMBER) return 0;
    wide exponent = token->number == 1 ? token->exponent : 0;
    if (string_starts(token->text, "1e")) exponent = strtol(token->text + 2, NULL, 10);
    if (token->number == 10 && token_is(token + 1, "^") && token[2].kind == TOKEN_NUMBER) {
        token += 2;
        exponent = token->number;
    }
    const struct token *next = token + 1;
    bool ends_bound = next->kind != TOKEN_SYMBOL || token_is(next, ",");
    if (next->kind == TOKEN_SYMBOL && token_is(next, "-") && token_is(next + 1, "1"))
        ends_bound = next[2].kind != TOKEN_SYMBOL || token_is(next + 2, ",");
    if (exponent <= LARGEST_IN_64_BITS || exponent > INPUT_MOST_TOKENS || !ends_bound) return 0;
    parser->token = next;
    return (int)exponent;
}

static struct node *add_letters(struct parser *parser, const struct token *name,
                                const char *letters) {
    struct node *word = parser->open;
    const char *declared = declare(parser, name);
    struct node *letter = begin_node(parser, NODE_LETTER, name->at);
    word->name = letter->name = declared;
    letter->text = letters;
    letter->least = make_constant(parser, 0);
    letter->most = make_constant(parser, (wide)strlen(letters) - 1);
    end_node(parser, letter);
    return letter;
}

static void parse_distinct_words(struct parser *parser, struct node *word) {
    struct position at = parser->token->at;
    if (parser_take(parser, "distinct")) word->order = ORDER_DISTINCT;
    if (word->order && !word->sequence)
        parser_refuse(parser, at, "an order needs a list or a repeat");
}

/* An integer past 64 bits is a word of digits. */
static void parse_numeral(struct parser *parser, const struct token *name,
                          const struct expression *least, int exponent) {
    if (least->latest || least->value < 0)
        parser_refuse(parser, least->at,
                      "a range past 64 bits must start at a constant, 0 or more");
    bool has_power = !parser_take(parser, "-");
    if (!has_power) parser_advance(parser);
    int shortest = 1;
    for (wide rest = least->value; rest > 9; rest /= 10) shortest++;
    struct node *word = begin_node(parser, NODE_WORD, name->at);
    word->is_free = true;
    word->form = FORM_NUMERAL;
    word->digits = exponent;
    word->least_numeral = wide_clamp(least->value);
    word->least = make_constant(parser, shortest);
    word->most = make_constant(parser, exponent + has_power);
    add_letters(parser, name, "0123456789");
    parse_distinct_words(parser, word);
    end_node(parser, word);
}

static struct node *parse_pool(struct parser *parser) {
    const struct token *name = parser->token;
    if (name->kind != TOKEN_NAME) parser_expected(parser, "the name of a list", NULL);
    if (parser->failed) return NULL;
    parser_advance(parser);
    struct node *pool = find_name(parser, name, true);
    if (!is_integer(pool) || !pool->sequence || node_holds(pool->sequence, parser->open))
        parser_refuse(parser, name->at,
                      "expected the integers of a list or a repeat that has ended");
    return pool;
}

/* words = STRING "or" STRING {"or" STRING} ["distinct"]. Each is a number, from 0. */
static void parse_words(struct parser *parser, const struct token *name) {
    const struct token *first = parser->token;
    struct strings words = {0};
    do {
        const struct token *word = parser->token;
        if (word->kind != TOKEN_STRING || strchr(word->text, ' ') ||
            strings_have(&words, word->text))
            parser_expected(parser, "a new word in quotes, with no blank", NULL);
        strings_add(&parser->layout->arena, &words, word->text);
        parser_advance(parser);
    } while (parser_take(parser, "or"));
    const char *declared = declare(parser, name);
    struct node *node = begin_node(parser, NODE_NUMBER, name->at);
    node->name = declared;
    node->least = make_constant(parser, 0);
    node->most = make_constant(parser, (wide)words.count - 1);
    node->text = parser_text_since(parser, first);
    node->words = words.item;
    parse_distinct_words(parser, node);
    end_node(parser, node);
}

/* range = number ".." number ["digits" NUMBER | "among" NAME] [order] ["prime"] */
static void parse_range(struct parser *parser, const struct token *name) {
    const struct token *first = parser->token;
    int digits = digits_ahead(parser);
    struct expression *least = digits ? parse_real_bound(parser, digits) : parse_bound(parser);
    parser_require(parser, "..");
    int exponent = digits ? 0 : take_large_power(parser);
    if (exponent) {
        parse_numeral(parser, name, least, exponent);
        return;
    }
    struct expression *most = digits ? parse_real_bound(parser, digits) : parse_bound(parser);
    const char *text = parser_text_since(parser, first);
    if (!least->latest && !most->latest && least->value > most->value)
        parser_refuse(parser, first->at, "the range %s is empty", text);
    if (digits && parser_take(parser, "digits")) parser_advance(parser);
    struct node *pool = !digits && parser_take(parser, "among") ? parse_pool(parser) : NULL;
    const char *declared = declare(parser, name);
    struct node *node = begin_node(parser, NODE_NUMBER, name->at);
    node->name = declared;
    node->least = least;
    node->most = most;
    node->text = text;
    node->digits = digits;
    node->pool = pool;
    parse_guarantees(parser, node);
    end_node(parser, node);
}

/* word = LETTERS ["first" number | "balanced"] ["distinct"]. It is the innermost open node. */
static void parse_word(struct parser *parser, const struct token *name, struct node *word) {
    word->kind = NODE_WORD;
    const char *letters = parse_letters(parser);
    struct position at = parser->token->at;
    struct expression *first = parser_take(parser, "first") ? parse_number(parser) : NULL;
    struct node *letter = add_letters(parser, name, letters);
    if (first) {
        first = make_operation(parser, OP_SUBTRACT, first, make_constant(parser, 1));
        letter->most = make_operation(parser, OP_MIN, first, letter->most);
    } else if (parser_take(parser, "balanced")) {
        word->form = FORM_BALANCED;
        if (strlen(letters) != 2)
            parser_refuse(parser, at, "a balanced word has two characters, as in \"()\"");
    }
    parse_distinct_words(parser, word);
    if (!strchr(letters, ' ')) return;
    word->form = FORM_TEXT;
    if (!letters[1]) parser_refuse(parser, at, "expected some character besides the space");
    if (parser->token->kind != TOKEN_NEWLINE || (word->parent && word->parent->kind != NODE_LINE))
        parser_refuse(parser, at, "with a space in its set, a word is the rest of its line");
}

/* A letter in quotes may also start a range, as its code. */
static void parse_values(struct parser *parser, const struct token *name) {
    if (parser->token->kind == TOKEN_STRING && token_is(parser->token + 1, "or"))
        parse_words(parser, name);
    else
        parse_range(parser, name);
}

static void refuse_field(struct parser *parser, const struct token *name, int brackets) {
    static const char *const keywords[] = {"repeat", "either", "require", "subtask", "end", NULL};
    static const char *const expected[] = {"'in' or '['", "'in' or 'of'", "'of'"};
    bool may_be_keyword = brackets == 0 && strlen(name->text) > 2;
    if (brackets == 2 && token_is(parser->token, "in"))
        parser_refuse(parser, name->at,
                      "one line of a layout is one line of input, so a matrix takes three: "
                      "'repeat ROWS', '%.40s[COLUMNS] in LO..HI' and 'end'",
                      name->text);
    const char *hint =
        may_be_keyword ? spelling_hint(&parser->layout->arena, name->text, keywords) : "";
    if (*hint)
        parser_refuse(parser, name->at, "expected a statement or a field, found '%.40s'%s",
                      name->text, hint);
    parser_expected(parser, expected[brackets], (const char *const[]){"in", "of", NULL});
}

/* field = NAME ["[" rows "]"] "in" (range | words)
 *       | NAME ["[" rows "]"] "[" rows "]" "of" LETTERS */
static void parse_field(struct parser *parser) {
    const struct token *name = parser->token;
    parser_advance(parser);
    struct node *sequence[2] = {NULL, NULL};
    int count = 0;
    for (; count < 2 && parser_take(parser, "["); count++) {
        sequence[count] = begin_sequence(parser, NODE_LIST);
        parser_require(parser, "]");
    }
    if (count > 0 && parser_take(parser, "of"))
        parse_word(parser, name, sequence[count - 1]);
    else if (count < 2 && parser_take(parser, "in"))
        parse_values(parser, name);
    else
        refuse_field(parser, name, count);
    while (count-- > 0) {
        if (sequence[count]->is_free && sequence[count]->kind == NODE_LIST)
            parser_refuse(parser, sequence[count]->at,
                          "expected a count, or an index as in [i = 1..n]: only a word's length "
                          "may be a range");
        end_node(parser, sequence[count]);
    }
}

/* constant = STRING | number */
static void parse_constant(struct parser *parser) {
    enum { LONGEST_CONSTANT = 100 };
    const struct token *token = parser->token;
    struct node *constant = begin_node(parser, NODE_CONSTANT, token->at);
    constant->text = token->text;
    if (token->kind == TOKEN_STRING) {
        parser_advance(parser);
    } else {
        struct expression *value = parse_bound(parser);
        if (value->latest)
            parser_refuse(parser, token->at, "expected a constant or a field, as in n in 1..100");
        constant->text =
            string_format(&parser->layout->arena, "%" PRId64, wide_clamp(value->value));
    }
    if (strlen(constant->text) > LONGEST_CONSTANT)
        parser_refuse(parser, token->at, "a constant may have %d characters at most",
                      LONGEST_CONSTANT);
    if (strchr(constant->text, ' '))
        parser_refuse(parser, token->at, "a constant is one token, with no blank");
    if (token->may_be_thousands && !parser->layout->warning) {
        parser->layout->warning = "this comma starts a new item; write a large number without "
                                  "commas, as in 2500, or else put a blank after the comma";
        parser->layout->warning_at = token->at;
    }
    end_node(parser, constant);
    if (!parser->failed) note_constant(constant);
}

/* line = "blank" | (field | constant) {"," (field | constant)} */
void parse_line(struct parser *parser) {
    struct node *line = begin_node(parser, NODE_LINE, parser->token->at);
    if (token_is(parser->token, "blank") && parser->token[1].kind == TOKEN_NEWLINE) {
        parser_advance(parser);
        end_node(parser, line);
        return;
    }
    do {
        if (parser->token->kind == TOKEN_NAME)
            parse_field(parser);
        else
            parse_constant(parser);
    } while (parser_take(parser, ","));
    if (parser->token->kind != TOKEN_NEWLINE)
        parser_expected(parser, "',' or the end of the line (a field is written as in n in 1..100)",
                        NULL);
    end_node(parser, line);
}
