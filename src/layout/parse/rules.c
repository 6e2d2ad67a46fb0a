/* Hangs each rule where it is checked, and on each field that a generator must draw with it in
 * mind. */
#include "layout/arithmetic.h"
#include "layout/parse/parser.h"

#include <stdlib.h>

/* A count that cannot pass this leaves the rows around it small. */
enum { SMALL_COUNT = 64 };

static void link_rule(struct parser *parser, struct rule **list, struct rule rule) {
    struct rule *kept = parser_allocate(parser, sizeof *kept);
    if (!kept) return;
    *kept = rule;
    while (*list) list = &(*list)->next;
    *list = kept;
}

static void add_hints(struct parser *parser, const struct expression *part, struct rule rule) {
    enum { MOST_HINTS = 32 };
    if (!part) return;
    for (struct term *term = part->total ? part->total->terms : NULL; term;
         term = term->next_of_total)
        add_hints(parser, term->value, rule);
    add_hints(parser, part->left, rule);
    add_hints(parser, part->right, rule);
    if (!part->node) return;
    int count = 0;
    for (const struct rule *hint = part->node->hints; hint; hint = hint->next, count++)
        if (hint->condition == rule.condition) return;
    if (count < MOST_HINTS) link_rule(parser, &part->node->hints, rule);
}

/* The last field that a subtask's rule names outside any total, or NULL. */
static struct node *last_named(const struct expression *part) {
    if (!part || part->total) return NULL;
    struct node *last = part->operation == OP_NAME && is_field(part->node) ? part->node : NULL;
    struct node *others[] = {last_named(part->left), last_named(part->right)};
    for (int i = 0; i < 2; i++)
        if (!last || (others[i] && others[i]->id > last->id)) last = others[i];
    return last;
}

/* The field that completes the condition, or else the whole layout. */
static struct node *owner_in_subtask(struct parser *parser, const struct expression *condition) {
    struct node *last = last_named(condition);
    return last && last == condition->latest ? last : parser->layout->node[0];
}

void add_rules(struct parser *parser, struct expression *condition, const char *text,
               struct node *require, const struct subtask *subtask) {
    if (parser->failed) return;
    if (condition->operation == OP_AND) {
        add_rules(parser, condition->left, text, require, subtask);
        add_rules(parser, condition->right, text, require, subtask);
        return;
    }
    struct node *owner = require ? require : owner_in_subtask(parser, condition);
    struct rule rule = {condition, text, subtask, NULL};
    link_rule(parser, &owner->rules, rule);
    add_hints(parser, condition, rule);
}

/* What the structure implies is only a hint: reading finds the same fault by itself. */
static void imply(struct parser *parser, struct expression *lesser, struct expression *greater) {
    struct expression *condition = make_operation(parser, OP_AT_MOST, lesser, greater);
    add_hints(parser, condition, (struct rule){.condition = condition});
}

static void imply_even(struct parser *parser, struct expression *number) {
    imply(parser, make_operation(parser, OP_REMAINDER, number, make_constant(parser, 2)),
          make_constant(parser, 0));
}

/* A count's lower bound is as much a count as it is. */
static void mark_counts(const struct expression *part, bool vertices) {
    if (!part) return;
    if (part->node && part->node->kind == NODE_NUMBER) {
        part->node->is_vertices |= vertices;
        if (!part->node->is_count) {
            part->node->is_count = true;
            mark_counts(part->node->least, false);
        }
    }
    mark_counts(part->left, vertices);
    mark_counts(part->right, vertices);
}

/* The ends are a row's first two numbers, or the first two of a list with a fixed length. */
static bool find_ends(struct parser *parser, struct node *repeat) {
    struct graph *graph = &repeat->graph;
    graph->stride = 1;
    for (int id = repeat->id; id < parser->layout->nodes && !graph->end[1]; id++) {
        struct node *node = parser->layout->node[id];
        if (node->kind != NODE_NUMBER) continue;
        if (block_of(node) != repeat || !is_integer(node)) return false;
        if (node->parent->kind != NODE_LIST) {
            graph->end[graph->end[0] ? 1 : 0] = node;
            continue;
        }
        const struct expression *length = make_length(parser, node->parent);
        if (graph->end[0] || length->latest || length->value < 2) return false;
        graph->stride = (size_t)wide_clamp(length->value);
        graph->end[0] = graph->end[1] = node;
    }
    if (!graph->end[0] || !graph->end[1]) return false;
    const struct node *low_end = graph->end[0]->least->latest;
    return !low_end || low_end->id < repeat->id;
}

static void settle_graph(struct parser *parser, struct node *repeat) {
    struct graph *graph = &repeat->graph;
    struct layout *layout = parser->layout;
    if (!find_ends(parser, repeat)) {
        parser_refuse(parser, repeat->at,
                      "expected each row to begin with two numbers, the ends of its edge, of which "
                      "the first has a fixed low end");
        return;
    }
    layout->has_tree |= graph->is_tree;
    layout->has_graph |= !graph->is_tree;
    mark_counts(graph->vertices, true);
    struct expression *edges = make_length(parser, repeat);
    struct expression *in_tree =
        make_operation(parser, OP_SUBTRACT, graph->vertices, make_constant(parser, 1));
    struct expression *pairs = make_operation(parser, OP_MULTIPLY, graph->vertices, in_tree);
    if (!graph->directed || graph->acyclic)
        pairs = make_operation(parser, OP_DIVIDE, pairs, make_constant(parser, 2));
    if (graph->connected) imply(parser, in_tree, edges);
    if (graph->acyclic && !graph->directed)
        imply(parser, edges, in_tree);
    else if (graph->simple || graph->acyclic || repeat->order == ORDER_DISTINCT)
        imply(parser, edges, pairs);
}

/* Rows are cases if each may be large by itself. */
static bool makes_row_a_case(const struct node *node) {
    if (node->is_vertices) return true;
    return is_length(node) && (node->most->latest || node->most->value > SMALL_COUNT);
}

static void settle_fields(struct parser *parser, struct node *sequence) {
    struct layout *layout = parser->layout;
    for (int id = sequence->id + 1; id < layout->nodes; id++) {
        struct node *node = layout->node[id];
        if (sequence->counter && makes_row_a_case(node))
            layout->has_cases = sequence->counter->counts_cases = true;
        if (node->sequence != sequence || node->kind != NODE_NUMBER) continue;
        if (node->order != ORDER_DISTINCT && node->order != ORDER_INCREASING) continue;
        struct expression *values = make_length(parser, node);
        if (!values->latest || values->latest->id < sequence->id)
            imply(parser, make_length(parser, sequence), values);
    }
}

void settle_sequence(struct parser *parser, struct node *sequence) {
    if (parser->failed || sequence->is_implicit) return;
    if (sequence->is_free) {
        if (sequence->kind == NODE_WORD) sequence->sole = sequence->child;
        return;
    }
    if (sequence->form == FORM_BALANCED) imply_even(parser, make_length(parser, sequence));
    struct node *row = sequence->child;
    if (row && row->kind == NODE_LINE && !row->next) row = row->child;
    if (row && is_field(row) && !row->next) sequence->sole = row;
    if (sequence->sole && sequence->order == ORDER_DISTINCT && sequence->kind != NODE_WORD) {
        sequence->sole->order =
            sequence->sole->order >= ORDER_SORTED ? ORDER_INCREASING : ORDER_DISTINCT;
        sequence->order = ORDER_ANY;
    }
    mark_counts(sequence->most, false);
    struct node *counter = sequence->most->latest;
    if (counter && counter->kind == NODE_NUMBER && counter->parent->kind == NODE_LINE)
        sequence->counter = counter;
    if (sequence->graph.vertices) settle_graph(parser, sequence);
    settle_fields(parser, sequence);
}

static bool has_first_token(const struct node *row) {
    if (row->kind == NODE_EITHER) return true;
    if (row->kind != NODE_LINE || !row->child) return false;
    const struct node *item = row->child;
    if (item->kind != NODE_WORD) return item->kind != NODE_LIST;
    return item->is_free && !item->least->latest && item->least->value > 0;
}

/* Whether one of the row's first numbers cannot be the constant in its place. */
static bool differs_from_constants(const struct node *row, const struct node *line) {
    const struct node *item = row->kind == NODE_LINE ? row->child : NULL;
    bool differs = false;
    for (const struct node *last = line->child; last; last = last->next) {
        if (last->kind != NODE_CONSTANT) return false;
        if (!item || !is_integer(item)) {
            item = NULL;
            continue;
        }
        differs |= !item->least->latest && strtoll(last->text, NULL, 10) < item->least->value;
        item = item->next;
    }
    return differs;
}

void check_open_repeat(struct parser *parser, const struct node *repeat) {
    if (repeat->kind != NODE_REPEAT || !repeat->is_free) return;
    const struct node *next = repeat->next;
    while (next && (next->kind == NODE_REQUIRE || next->is_implicit)) next = next->next;
    bool has_clear_end =
        next ? next->kind == NODE_LINE && differs_from_constants(repeat->child, next)
             : !repeat->parent->parent;
    if (has_clear_end && has_first_token(repeat->child)) return;
    parser_refuse(parser, repeat->at,
                  "with no count, rows start with a token, and end with the file or with constants "
                  "below their range, such as 0");
}
