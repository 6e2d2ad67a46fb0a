/* Parses the lines and statements of a layout. */
#include "layout/arithmetic.h"
#include "layout/parse/parser.h"
#include "text/spelling.h"

static void parse_statements(struct parser *parser, int depth);

/* The node stays open, with every later one inside it, until end_node. */
static struct node *begin_node(struct parser *parser, enum node_kind kind, struct position at) {
    struct layout *layout = parser->layout;
    struct node *node = parser->failed ? NULL : parser_allocate(parser, sizeof *node);
    if (!node) return &parser->nowhere;
    struct node *parent = parser->open;
    *node = (struct node){
        .kind = kind, .id = layout->nodes, .last = INT32_MAX, .parent = parent, .at = at};
    if (parent) {
        struct node *before = layout->node[layout->nodes - 1];
        while (before != parent && before->parent != parent) before = before->parent;
        if (before == parent)
            parent->child = node;
        else
            before->next = node;
        node->sequence = is_sequence(parent) ? parent : parent->sequence;
    }
    if (is_field(node)) layout->field[layout->fields++] = node;
    return parser->open = layout->node[layout->nodes++] = node;
}

static void end_node(struct parser *parser, struct node *node) {
    if (parser->failed) return;
    node->last = parser->layout->nodes - 1;
    parser->open = node->parent;
    if (is_sequence(node)) settle_sequence(parser, node);
}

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
 * A word's length, which `may_be_free`, can also be number ".." number. */
static struct node *begin_sequence(struct parser *parser, enum node_kind kind, bool may_be_free) {
    const struct token *first = parser->token;
    bool indexed = first->kind == TOKEN_NAME && token_is(first + 1, "=");
    if (indexed) parser->token += 2;
    struct expression *least = make_constant(parser, 1);
    struct expression *most = parse_number(parser);
    bool ranged = indexed || (may_be_free && token_is(parser->token, ".."));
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

/* range = number ".." number ["distinct" | "sorted" | "increasing"] */
static void parse_range(struct parser *parser, const struct token *name) {
    static const char *const orders[] = {"distinct", "sorted", "increasing", NULL};
    const struct token *first = parser->token;
    struct expression *least = parse_bound(parser);
    parser_require(parser, "..");
    struct expression *most = parse_bound(parser);
    const char *text = parser_text_since(parser, first);
    if (!least->latest && !most->latest && least->value > most->value)
        parser_refuse(parser, first->at, "the range %s is empty", text);
    const char *declared = declare(parser, name);
    struct node *node = begin_node(parser, NODE_NUMBER, name->at);
    node->name = declared;
    node->least = least;
    node->most = most;
    node->text = text;
    struct position at = parser->token->at;
    for (int i = 0; orders[i] && !node->order; i++)
        if (parser_take(parser, orders[i])) node->order = (enum order)(ORDER_DISTINCT + i);
    if (node->order && !node->sequence)
        parser_refuse(parser, at, "an order needs a list or a repeat");
    if (parser->token->kind == TOKEN_NAME)
        parser_expected(parser, "',' or the end of the line", orders);
    end_node(parser, node);
}

/* The word is the innermost open node. */
static void parse_word(struct parser *parser, const struct token *name, struct node *word) {
    word->kind = NODE_WORD;
    const char *letters = parse_letters(parser);
    const char *declared = declare(parser, name);
    struct node *letter = begin_node(parser, NODE_LETTER, name->at);
    word->name = letter->name = declared;
    letter->text = letters;
    letter->least = make_constant(parser, 0);
    letter->most = make_constant(parser, (wide)strlen(letters) - 1);
    end_node(parser, letter);
}

static void refuse_field(struct parser *parser, const struct token *name, int brackets) {
    static const char *const keywords[] = {"repeat", "either", "require", "subtask", "end", NULL};
    static const char *const expected[] = {"'in' or '['", "'in' or 'of'", "'of'"};
    bool may_be_keyword = brackets == 0 && strlen(name->text) > 2;
    const char *hint =
        may_be_keyword ? spelling_hint(&parser->layout->arena, name->text, keywords) : "";
    if (*hint)
        parser_refuse(parser, name->at, "expected a statement or a field, found '%.40s'%s",
                      name->text, hint);
    parser_expected(parser, expected[brackets], (const char *const[]){"in", "of", NULL});
}

/* field = NAME ["[" rows "]"] "in" range | NAME ["[" rows "]"] "[" rows "]" "of" LETTERS */
static void parse_field(struct parser *parser) {
    const struct token *name = parser->token;
    parser_advance(parser);
    struct node *sequence[2] = {NULL, NULL};
    int count = 0;
    for (; count < 2 && parser_take(parser, "["); count++) {
        sequence[count] = begin_sequence(parser, NODE_LIST, true);
        parser_require(parser, "]");
    }
    if (count > 0 && parser_take(parser, "of"))
        parse_word(parser, name, sequence[count - 1]);
    else if (count < 2 && parser_take(parser, "in"))
        parse_range(parser, name);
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
    if (token->may_be_thousands && !parser->layout->warning) {
        parser->layout->warning = "this comma starts a new item; write a large number without "
                                  "commas, as in 2500, or else put a blank after the comma";
        parser->layout->warning_at = token->at;
    }
    end_node(parser, constant);
}

/* line = (field | constant) {"," (field | constant)} */
static void parse_line(struct parser *parser) {
    struct node *line = begin_node(parser, NODE_LINE, parser->token->at);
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

static void end_line(struct parser *parser, const char *const *words) {
    if (!parser_take(parser, "\n")) parser_expected(parser, "the end of the line", words);
}

static void parse_end(struct parser *parser, const struct node *block, const char *keyword) {
    if (!parser_take(parser, "end"))
        parser_expected(parser,
                        string_format(&parser->layout->arena, "'end' for the '%s' of line %" PRId64,
                                      keyword, block->at.line),
                        NULL);
}

static bool take_property(struct parser *parser, const char *word, bool *property) {
    bool is_there = parser_take(parser, word);
    if (is_there) *property = true;
    return is_there;
}

/* graph = "tree" "(" number ")"
 *       | "graph" "(" number ")" {"simple" | "connected" | "directed" | "acyclic"} */
static void parse_graph(struct parser *parser, struct node *repeat) {
    struct graph *graph = &repeat->graph;
    graph->is_tree = graph->connected = graph->acyclic = parser_take(parser, "tree");
    if (!graph->is_tree && !parser_take(parser, "graph")) return;
    parser_require(parser, "(");
    graph->vertices = parse_number(parser);
    parser_require(parser, ")");
    if (expression_names(graph->vertices, repeat))
        parser_refuse(parser, graph->vertices->at,
                      "the number of vertices cannot depend on the row");
    for (bool has_more = !graph->is_tree; has_more;)
        has_more = take_property(parser, "simple", &graph->simple) ||
                   take_property(parser, "connected", &graph->connected) ||
                   take_property(parser, "directed", &graph->directed) ||
                   take_property(parser, "acyclic", &graph->acyclic);
}

/* repeat = "repeat" rows ["distinct"] [graph] ["distinct"] NEWLINE statements "end" */
static void parse_repeat(struct parser *parser, int depth) {
    static const char *const words[] = {"distinct",  "tree",     "graph",   "simple",
                                        "connected", "directed", "acyclic", NULL};
    struct node *repeat = begin_sequence(parser, NODE_REPEAT, false);
    if (parser_take(parser, "distinct")) repeat->order = ORDER_DISTINCT;
    parse_graph(parser, repeat);
    if (parser_take(parser, "distinct")) repeat->order = ORDER_DISTINCT;
    end_line(parser, words);
    parse_statements(parser, depth + 1);
    if (!repeat->child) parser_expected(parser, "a line to repeat", NULL);
    parse_end(parser, repeat, "repeat");
    end_node(parser, repeat);
}

/* either = "either" statements "or" statements {"or" statements} "end" */
static void parse_either(struct parser *parser, struct position at, int depth) {
    struct node *either = begin_node(parser, NODE_EITHER, at);
    do {
        end_line(parser, NULL);
        struct node *choice = begin_node(parser, NODE_BLOCK, parser->token->at);
        parse_statements(parser, depth + 1);
        end_node(parser, choice);
        const struct node *line = parser->failed ? NULL : choice->child;
        const struct node *first = line && line->kind == NODE_LINE ? line->child : NULL;
        if (!first || first->kind != NODE_CONSTANT) {
            parser_refuse(parser, choice->at,
                          "expected each choice to begin with a constant, such as 1 or \"add\"");
            return;
        }
        choice->text = first->text;
        for (const struct node *other = either->child; other != choice; other = other->next)
            if (string_is(other->text, choice->text))
                parser_refuse(parser, first->at,
                              "expected a new first token, but an earlier choice begins with '%s'",
                              choice->text);
    } while (parser_take(parser, "or"));
    if (!either->child->next) parser_expected(parser, "'or' and a second choice", NULL);
    parse_end(parser, either, "either");
    end_node(parser, either);
}

/* require = "require" condition */
static void parse_require(struct parser *parser) {
    const struct token *first = parser->token;
    struct expression *condition = parse_condition(parser);
    struct node *require = begin_node(parser, NODE_REQUIRE, first->at);
    add_rules(parser, condition, parser_text_since(parser, first), require, NULL);
    end_node(parser, require);
}

/* subtask = "subtask" NAME NUMBER ":" condition */
static void parse_subtask(struct parser *parser) {
    const struct token *name = parser->token;
    if (name->kind != TOKEN_NAME && name->kind != TOKEN_NUMBER)
        parser_expected(parser, "the subtask's name", NULL);
    if (layout_subtask(parser->layout, name->text))
        parser_expected(parser, "a new name for the subtask", NULL);
    parser_advance(parser);
    wide points = parser->token->number;
    wide left = 100;
    struct subtask **last = &parser->layout->subtasks;
    for (; *last; last = &(*last)->next) left -= (*last)->points;
    if (parser->token->kind != TOKEN_NUMBER || points > left)
        parser_expected(parser, "its points, which with the others' may be 100 at most", NULL);
    parser_advance(parser);
    parser_require(parser, ":");
    struct subtask *subtask = parser->failed ? NULL : parser_allocate(parser, sizeof *subtask);
    if (!subtask) return;
    *subtask = (struct subtask){name->text, parser->layout->subtask_count++, (int)points, "", NULL};
    *last = subtask;
    const struct token *first = parser->token;
    parser->names_any = true;
    do {
        parser->token = first;
        parser->more_namesakes = false;
        struct expression *condition = parse_condition(parser);
        subtask->text = parser_text_since(parser, first);
        add_rules(parser, condition, subtask->text, NULL, subtask);
    } while (go_to_next_namesake(parser));
    parser->names_any = false;
    parser->namesake = 0;
}

/* A keyword is a field's name if the rest of a field follows it. */
static bool at_keyword(const struct parser *parser, const char *keyword) {
    if (!token_is(parser->token, keyword)) return false;
    return !token_is(parser->token + 1, "in") && !token_is(parser->token + 1, "[");
}

static bool take_keyword(struct parser *parser, const char *keyword) {
    return at_keyword(parser, keyword) && parser_take(parser, keyword);
}

/* statements = {(repeat | either | require | subtask | line) NEWLINE} */
static void parse_statements(struct parser *parser, int depth) {
    if (depth > LAYOUT_MOST_DEPTH)
        parser_refuse(parser, parser->open->at, "blocks may be %d deep at most", LAYOUT_MOST_DEPTH);
    while (parser->token->kind != TOKEN_END && !at_keyword(parser, "end") &&
           !at_keyword(parser, "or")) {
        struct position at = parser->token->at;
        if (parser_take(parser, "\n")) continue;
        if (depth > 0 && at_keyword(parser, "subtask"))
            parser_refuse(parser, at, "expected 'end': a subtask stands outside every block");
        if (take_keyword(parser, "repeat"))
            parse_repeat(parser, depth);
        else if (take_keyword(parser, "either"))
            parse_either(parser, at, depth);
        else if (take_keyword(parser, "require"))
            parse_require(parser);
        else if (take_keyword(parser, "subtask"))
            parse_subtask(parser);
        else
            parse_line(parser);
        end_line(parser, (const char *const[]){"and", "or", NULL});
    }
}

bool layout_parse(struct layout *layout, const char *text, size_t length, struct fault *fault) {
    *layout = (struct layout){0};
    if (length > LAYOUT_MOST_BYTES)
        return FAULT(fault, BLAME_LAYOUT, "a layout may have 64 KB at most");
    struct parser parser = {.layout = layout, .fault = fault};
    /* Each node takes a character of the text at least, but for the root and a short line. */
    layout->node = parser_allocate(&parser, (2 * length + 2) * sizeof(struct node *));
    layout->field = parser_allocate(&parser, (length + 1) * sizeof(struct node *));
    lex_layout(&parser, text, length);
    struct node *root = begin_node(&parser, NODE_BLOCK, (struct position){1, 1});
    parse_statements(&parser, 0);
    if (parser.token->kind != TOKEN_END || !root->child)
        parser_expected(&parser, "a line of input, such as n in 1..100", NULL);
    end_node(&parser, root);
    return layout->arena.failed ? FAULT_NO_MEMORY(fault) : !parser.failed;
}
