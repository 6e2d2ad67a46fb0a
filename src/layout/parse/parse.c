/* Parses the statements of a layout. */
#include "layout/arithmetic.h"
#include "layout/parse/parser.h"
#include "text/spelling.h"

static void parse_statements(struct parser *parser, int depth);

struct node *begin_node(struct parser *parser, enum node_kind kind, struct position at) {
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

void end_node(struct parser *parser, struct node *node) {
    if (parser->failed) return;
    node->last = parser->layout->nodes - 1;
    parser->open = node->parent;
    if (is_sequence(node)) settle_sequence(parser, node);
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

/* graph = ("tree" | "forest") "(" number ")"
 *       | "graph" "(" number ")" {"simple" | "connected" | "directed" | "acyclic"} */
static void parse_graph(struct parser *parser, struct node *repeat) {
    struct graph *graph = &repeat->graph;
    graph->is_tree = graph->connected = graph->acyclic = parser_take(parser, "tree");
    bool is_forest = !graph->is_tree && take_property(parser, "forest", &graph->acyclic);
    if (!graph->is_tree && !is_forest && !parser_take(parser, "graph")) return;
    if (repeat->is_free) parser_refuse(parser, repeat->at, "the edges of a graph need a count");
    parser_require(parser, "(");
    graph->vertices = parse_number(parser);
    parser_require(parser, ")");
    if (expression_names(graph->vertices, repeat))
        parser_refuse(parser, graph->vertices->at,
                      "the number of vertices cannot depend on the row");
    for (bool has_more = !graph->is_tree && !is_forest; has_more;)
        has_more = take_property(parser, "simple", &graph->simple) ||
                   take_property(parser, "connected", &graph->connected) ||
                   take_property(parser, "directed", &graph->directed) ||
                   take_property(parser, "acyclic", &graph->acyclic);
}

/* repeat = "repeat" rows ["distinct"] [graph] ["distinct"] NEWLINE statements "end" */
static void parse_repeat(struct parser *parser, int depth) {
    static const char *const words[] = {"distinct", "tree",    "graph",  "simple", "connected",
                                        "directed", "acyclic", "forest", NULL};
    struct node *repeat = begin_sequence(parser, NODE_REPEAT);
    if (parser_take(parser, "distinct")) repeat->order = ORDER_DISTINCT;
    parse_graph(parser, repeat);
    if (parser_take(parser, "distinct")) repeat->order = ORDER_DISTINCT;
    end_line(parser, words);
    parse_statements(parser, depth + 1);
    if (!repeat->child) parser_expected(parser, "a line to repeat", NULL);
    parse_end(parser, repeat, "repeat");
    end_node(parser, repeat);
}

/* The first constant of a choice's line, if it stands where that of the first choice does. */
static const struct node *find_tag(struct node *either, const struct node *line) {
    if (!line || line->kind != NODE_LINE) return NULL;
    const struct node *item = line->child;
    int place = 0;
    for (; item && item->kind == NODE_NUMBER; item = item->next) place++;
    if (line->parent == either->child) either->tag_place = place;
    return item && item->kind == NODE_CONSTANT && place == either->tag_place ? item : NULL;
}

void note_constant(struct node *constant) {
    struct node *choice = constant->parent ? constant->parent->parent : NULL;
    if (!choice || !choice->parent || choice->parent->kind != NODE_EITHER) return;
    if (find_tag(choice->parent, choice->child) == constant) choice->text = constant->text;
}

/* either = "either" statements "or" statements {"or" statements} "end" */
static void parse_either(struct parser *parser, struct position at, int depth) {
    struct node *either = begin_node(parser, NODE_EITHER, at);
    do {
        end_line(parser, NULL);
        struct node *choice = begin_node(parser, NODE_BLOCK, parser->token->at);
        parse_statements(parser, depth + 1);
        end_node(parser, choice);
        if (parser->failed || !choice->text) {
            parser_refuse(parser, choice->at,
                          "expected each choice to begin with a constant, such as 1 or \"add\", or "
                          "all to have one after as many numbers");
            return;
        }
        const struct node *first = tag_of(choice);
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

static bool is_declared(const struct parser *parser, const struct token *name) {
    for (int id = 0; id < parser->layout->nodes; id++) {
        const struct node *node = parser->layout->node[id];
        if (node->name && string_is(node->name, name->text) && is_in_scope(parser, node))
            return true;
    }
    return false;
}

/* The first `a[i` on the line whose i is no name yet, or NULL. */
static const struct token *find_free_index(const struct parser *parser) {
    for (const struct token *list = parser->token; list->kind > TOKEN_NEWLINE; list++) {
        if (list->kind != TOKEN_NAME || !token_is(list + 1, "[")) continue;
        if (list[2].kind != TOKEN_NAME || token_is(list + 3, "(") || token_is(list + 3, "["))
            continue;
        if (!is_declared(parser, list + 2)) return list;
    }
    return NULL;
}

/* `require a[i] != a[i-1]` stands in a repeat over the indices of a. NULL if it has no such i. */
static struct node *begin_free_index(struct parser *parser) {
    const struct token *list = find_free_index(parser);
    if (!list) return NULL;
    struct node *sequence = find_name(parser, list, true)->sequence;
    bool is_length = token_is(list - 1, "(") && token_is(list - 2, "length");
    if (sequence && is_length) sequence = sequence->sequence;
    if (!sequence) return NULL;
    if (node_holds(sequence, parser->open))
        parser_refuse(parser, list[2].at, "a rule with a free index stands after the repeat's end");
    wide shift = token_is(list + 3, "+") ? list[4].number : 0;
    if (token_is(list + 3, "-")) shift = -list[4].number;
    struct expression *least = sequence->is_free ? make_constant(parser, 1) : sequence->least;
    struct expression *most =
        sequence->is_free ? make_name(parser, sequence, list->at) : sequence->most;
    struct node *loop = begin_node(parser, NODE_REPEAT, list[2].at);
    loop->name = list[2].text;
    loop->is_implicit = true;
    loop->least = make_operation(parser, OP_SUBTRACT, least, make_constant(parser, shift));
    loop->most = make_operation(parser, OP_SUBTRACT, most, make_constant(parser, shift));
    return loop;
}

/* require = "require" condition */
static void parse_require(struct parser *parser) {
    const struct token *first = parser->token;
    struct node *loop = begin_free_index(parser);
    struct expression *condition = parse_condition(parser);
    struct node *require = begin_node(parser, NODE_REQUIRE, first->at);
    add_rules(parser, condition, parser_text_since(parser, first), require, NULL);
    end_node(parser, require);
    if (loop) end_node(parser, loop);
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
    for (int id = 0; id < layout->nodes && !parser.failed; id++)
        check_open_repeat(&parser, layout->node[id]);
    return layout->arena.failed ? FAULT_NO_MEMORY(fault) : !parser.failed;
}
