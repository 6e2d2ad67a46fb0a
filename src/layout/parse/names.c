/* Which field a name stands for, and which one a mistyped name was meant to. */
#include "layout/parse/parser.h"
#include "text/spelling.h"

struct node *block_of(struct node *node) {
    do node = node->parent;
    while (node->kind != NODE_BLOCK && node->kind != NODE_REPEAT);
    return node;
}

/* A node that has not ended has every later id inside it. */
bool is_in_scope(const struct parser *parser, const struct node *node) {
    if (is_sequence(node)) return node_holds(node, parser->open);
    return node_holds(block_of((struct node *)node), parser->open);
}

static bool is_usable(const struct parser *parser, const struct node *node, bool indexed) {
    if (is_in_scope(parser, node) || parser->names_any) return true;
    /* The numbers of a repeat are its elements, for as long as the repeat's own block lasts. */
    if (!indexed || !is_field(node) || block_of((struct node *)node)->kind != NODE_REPEAT)
        return false;
    struct node *value = node->kind == NODE_LETTER ? node->parent : (struct node *)node;
    return node_holds(block_of(value->sequence), parser->open);
}

struct node *find_name(struct parser *parser, const struct token *name, bool indexed) {
    static const char *const functions[] = {"min",    "max",   "abs",   "gcd", "sum",
                                            "length", "count", "times", NULL};
    struct layout *layout = parser->layout;
    struct node *found = NULL;
    bool ended = false;
    int seen = 0;
    for (int id = layout->nodes; id-- > 0;) {
        struct node *node = layout->node[id];
        if (!node->name || node->kind == NODE_WORD || !string_is(node->name, name->text)) continue;
        ended = true;
        if (!is_usable(parser, node, indexed)) continue;
        if (seen++ <= parser->namesake) found = node;
        if (!parser->names_any) break;
    }
    parser->more_namesakes |= seen > parser->namesake + 1;
    if (found) return found;
    struct strings known = {0};
    for (int id = layout->nodes; id-- > 0;)
        if (layout->node[id]->name) strings_add(&layout->arena, &known, layout->node[id]->name);
    if (ended)
        parser_refuse(parser, name->at,
                      "'%.40s' lasts only to the end of its block; after that it can be totalled, "
                      "as in sum(%.40s)",
                      name->text, name->text);
    parser_refuse(parser, name->at, "expected an earlier name, found '%.40s'%s", name->text,
                  spelling_hint(&parser->layout->arena, name->text,
                                token_is(name + 1, "(") ? functions : known.item));
    return &parser->nowhere;
}

bool go_to_next_namesake(struct parser *parser) {
    if (parser->failed || !parser->more_namesakes) return false;
    return ++parser->namesake < MOST_NAMESAKES;
}
