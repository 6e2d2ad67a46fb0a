#include "layout/walk.h"

#include "layout/arithmetic.h"

#include <stdarg.h>

static bool walk_nodes(struct walk *walk, const struct node *node);

bool walk_refuse(struct walk *walk, const struct node *culprit, struct position at,
                 const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fault_set_list(walk->fault, BLAME_INPUT, at, format, arguments);
    va_end(arguments);
    walk->culprit = culprit;
    return false;
}

/* As in a statement, a symbol takes a subscript and a word a number. */
struct label walk_label(const struct walk *walk, const struct node *field, int64_t row) {
    struct label label;
    const struct node *sequence = field->sequence;
    int64_t index = sequence ? wide_clamp((wide)walk->state[sequence->id].least + row) : 0;
    if (!sequence)
        (void)snprintf(label.text, sizeof label.text, "%.40s", field->name);
    else
        (void)snprintf(label.text, sizeof label.text,
                       strlen(field->name) > 2 ? "%.40s %" PRId64 : "%.40s[%" PRId64 "]",
                       field->name, index);
    return label;
}

static bool is_untroubled(struct walk *walk, const struct node *node) {
    if (!walk->troubled) return true;
    walk->culprit = node;
    fault_set(walk->fault, BLAME_LAYOUT, walk->troubled->at, "%s", walk->trouble);
    walk->troubled = NULL;
    return false;
}

static bool has_room(struct walk *walk, const struct node *node, wide more) {
    walk->too_long = more > (wide)walk->most_steps - (wide)walk->steps ||
                     walk->input->tokens > INPUT_MOST_TOKENS;
    return !walk->too_long || walk_refuse(walk, node, walk->at,
                                          "the input is too long: it may have 10^8 tokens at most");
}

/* A broken rule points at the last field that it names, or at the start of that list. */
static bool check_rules(struct walk *walk, const struct node *node) {
    for (const struct rule *rule = node->rules; rule; rule = rule->next) {
        if (!rule_applies(walk, rule)) continue;
        const struct expression *condition = rule->condition;
        bool holds = evaluate(walk, condition);
        if (!is_untroubled(walk, node)) return false;
        if (holds) continue;
        const struct node *named = condition->latest ? condition->latest : node;
        if (named != node && named->parent && named->parent->kind == NODE_LIST)
            named = named->parent;
        struct position at = walk->state[named->id].at.line ? walk->state[named->id].at : walk->at;
        char sides[80] = "";
        if (condition->operation < OP_AND)
            (void)snprintf(sides, sizeof sides, " (it compares %" PRId64 " with %" PRId64 ")",
                           wide_clamp(evaluate(walk, condition->left)),
                           wide_clamp(evaluate(walk, condition->right)));
        if (rule->subtask)
            return walk_refuse(walk, node, at, "subtask %.40s requires %s%s", rule->subtask->name,
                               rule->text, sides);
        return walk_refuse(walk, node, at, "the rule %s does not hold%s", rule->text, sides);
    }
    return true;
}

static bool add_terms(struct walk *walk, const struct node *node) {
    for (const struct term *term = node->terms; term; term = term->next_of_node) {
        wide *total = &walk->total[term->total->id];
        const char *trouble = operate(OP_ADD, *total, evaluate(walk, term->value), total);
        if (trouble) return FAULT_AT(walk->fault, BLAME_LAYOUT, term->value->at, "%s", trouble);
    }
    return is_untroubled(walk, node);
}

static wide evaluate_without_limits(struct walk *walk, const struct expression *most) {
    if (most->operation != OP_MIN) return most->latest ? evaluate(walk, most) : INT64_MAX;
    wide left = evaluate_without_limits(walk, most->left);
    wide right = evaluate_without_limits(walk, most->right);
    return FFWD_MIN(left, right);
}

bool walk_range(struct walk *walk, const struct node *node, struct node_state *state) {
    wide least = node->least->latest ? evaluate(walk, node->least) : node->least->value;
    wide most = node->most->latest ? evaluate(walk, node->most) : node->most->value;
    if (walk->bounds.unlimited && node->kind == NODE_NUMBER)
        most = walk->bounds.loose && node->is_count ? INT64_MAX
                                                    : evaluate_without_limits(walk, node->most);
    for (const struct rule *rule = node->rules; rule; rule = rule->next)
        if (rule_applies(walk, rule)) rule_narrow(rule, node, &least, &most);
    if (node->is_free) least = FFWD_MAX(least, 0);
    state->least = wide_clamp(least);
    state->most = wide_clamp(most);
    if (!is_untroubled(walk, node)) return false;
    if ((is_sequence(node) && !node->is_free) ||
        FFWD_MAX(least, INT64_MIN) <= FFWD_MIN(most, INT64_MAX))
        return true;
    return walk_refuse(walk, node, walk->at,
                       "the numbers before %.40s leave it no value: its range is %" PRId64
                       "..%" PRId64,
                       node->name, state->least, state->most);
}

static bool check_order(struct walk *walk, const struct node *field, struct node_state *state) {
    const struct column *column = &walk->input->column[field->id];
    int64_t row = walk->state[field->sequence->id].done;
    if (field->order == ORDER_DISTINCT) {
        int64_t first = set_add(&state->seen, (struct key){(uint64_t)state->value, 0}, row);
        if (first == SET_NO_MEMORY) return FAULT_NO_MEMORY(walk->fault);
        if (first == SET_ABSENT || first == row) return true; /* its own, from a row taken back */
        return walk_refuse(
            walk, field, walk->at, "%s equals %s (both %" PRId64 "), and they must be distinct",
            walk_label(walk, field, row).text, walk_label(walk, field, first).text, state->value);
    }
    if (column->count == state->pass_start) return true;
    int64_t before = column->value[column->count - 1];
    if (state->value > before || (state->value == before && field->order == ORDER_SORTED))
        return true;
    return walk_refuse(walk, field, walk->at,
                       "the %.40s must %s, but %s is %" PRId64 ", after %" PRId64, field->name,
                       field->order == ORDER_SORTED ? "be sorted" : "increase",
                       walk_label(walk, field, row).text, state->value, before);
}

static bool is_steady(const struct node *field, const struct expression *end) {
    return field->sequence && (!end->latest || end->latest->id < field->sequence->id);
}

/* A supplier may narrow the range of a field that has an order. */
static bool walk_field(struct walk *walk, const struct node *field) {
    struct node_state *state = &walk->state[field->id];
    if (!state->has_steady_range) {
        walk->drawing = NULL;
        if (!walk_range(walk, field, state)) return false;
        state->has_steady_range =
            !field->order && is_steady(field, field->least) && is_steady(field, field->most);
    }
    walk->drawing = field;
    if (!walk->supplier->value(walk, field, state)) return false;
    state->at = walk->at;
    walk->input->tokens += field->kind == NODE_NUMBER;
    if (field->sequence && walk->state[field->sequence->id].done == 0 &&
        field->parent == field->sequence)
        walk->state[field->sequence->id].at = walk->at;
    if (field->order && !state->trusted && !walk->bounds.loose && !check_order(walk, field, state))
        return false;
    if (!column_push(&walk->input->column[field->id], state->value))
        return FAULT_NO_MEMORY(walk->fault);
    return (!field->terms || add_terms(walk, field)) && (!field->rules || check_rules(walk, field));
}

static bool walk_block(struct walk *walk, const struct node *block) {
    for (const struct total *total = block->totals; total; total = total->next)
        walk->total[total->id] = 0;
    return walk_nodes(walk, block->child);
}

static bool check_row_is_new(struct walk *walk, const struct node *repeat,
                             struct node_state *state) {
    struct key key = {0, 0};
    for (int id = repeat->id + 1; id <= repeat->last; id++) {
        const struct column *column = &walk->input->column[id];
        for (size_t i = state->row_start[id - repeat->id]; i < column->count; i++)
            key = key_mix(key, column->value[i]);
    }
    int64_t first = set_add(&state->seen, key, state->done);
    if (first == SET_NO_MEMORY) return FAULT_NO_MEMORY(walk->fault);
    return first == SET_ABSENT ||
           walk_refuse(walk, repeat, (struct position){walk->at.line, 1},
                       "row %" PRId64 " equals row %" PRId64 ", and they must be distinct",
                       state->done + 1, first + 1);
}

static bool walk_row(struct walk *walk, const struct node *repeat, struct node_state *state) {
    struct input *input = walk->input;
    bool distinct = repeat->order && !walk->bounds.loose;
    if (repeat->kind != NODE_REPEAT || !(distinct || walk->supplier->retry))
        return walk_block(walk, repeat);
    int totals = input->layout->totals;
    size_t tokens = input->tokens;
    if (!state->row_start)
        state->row_start = FFWD_TAKE(&walk->arena, size_t, (size_t)(repeat->last - repeat->id + 1));
    if (!state->row_totals) state->row_totals = FFWD_TAKE(&walk->arena, wide, (size_t)totals);
    if (!state->row_start || !state->row_totals) return FAULT_NO_MEMORY(walk->fault);
    for (int id = repeat->id + 1; id <= repeat->last; id++)
        state->row_start[id - repeat->id] = input->column[id].count;
    for (int id = 0; id < totals; id++) state->row_totals[id] = walk->total[id];
    for (int attempts = 1;
         !walk_block(walk, repeat) || (distinct && !check_row_is_new(walk, repeat, state));
         attempts++) {
        if (!walk->supplier->retry || !walk->supplier->retry(walk, repeat, attempts)) return false;
        for (int id = repeat->id + 1; id <= repeat->last; id++) {
            input->column[id].count = state->row_start[id - repeat->id];
            walk->state[id].is_open = false;
        }
        for (int id = 0; id < totals; id++) walk->total[id] = state->row_totals[id];
        input->tokens = tokens;
    }
    return true;
}

static bool begin_pass(struct walk *walk, const struct node *node, struct node_state *state) {
    walk->drawing = NULL;
    if (!walk_range(walk, node, state)) return false;
    wide length = node->is_free ? state->least : (wide)state->most - state->least + 1;
    if (length < 0 && !node->name)
        return walk_refuse(walk, node, walk->at,
                           "the numbers so far make a count negative: %" PRId64,
                           wide_clamp(length));
    wide to_come = length;
    if (walk->foresees && node->sequence && node->counter && node->counter->id < node->sequence->id)
        to_come *= walk->state[node->sequence->id].length - walk->state[node->sequence->id].done;
    if (!has_room(walk, node,
                  node->kind != NODE_WORD && length > INPUT_MOST_TOKENS
                      ? WALK_MOST_STEPS + 1
                      : to_come * (node->kind == NODE_WORD ? 1 : 2)))
        return false;
    state->length = (int64_t)FFWD_MAX(length, 0);
    state->done = 0;
    state->trusted = false;
    state->at = (struct position){walk->at.line + (node->kind == NODE_REPEAT), 1};
    set_clear(&state->seen);
    for (int id = node->id + 1; id <= node->last; id++) {
        if (walk->input->layout->node[id]->sequence != node ||
            !is_field(walk->input->layout->node[id]))
            continue;
        walk->state[id].pass_start = walk->input->column[id].count;
        walk->state[id].trusted = walk->state[id].has_steady_range = false;
        set_clear(&walk->state[id].seen);
    }
    walk->drawing = node;
    return !walk->supplier->begin || walk->supplier->begin(walk, node, state);
}

static bool walk_sequence(struct walk *walk, const struct node *node) {
    struct node_state *state = &walk->state[node->id];
    if (!begin_pass(walk, node, state)) return false;
    state->is_open = true;
    for (; state->done < state->length; state->done++) {
        enum next_row next =
            walk->supplier->row ? walk->supplier->row(walk, node, state) : ROW_FOLLOWS;
        if (next == ROWS_END) break;
        if (!node->is_free) state->value = state->least + state->done;
        walk->steps++;
        if (next == ROW_FAULT || (walk->steps % 1024 == 0 && !has_room(walk, node, 0)) ||
            !walk_row(walk, node, state))
            return false;
    }
    state->is_open = false;
    if (walk->supplier->end && !walk->supplier->end(walk, node)) return false;
    if (node->is_free) state->value = state->done;
    walk->input->tokens += node->kind == NODE_WORD && state->done > 0;
    walk->drawing = node;
    if (!column_push(&walk->input->column[node->id], state->done))
        return FAULT_NO_MEMORY(walk->fault);
    return add_terms(walk, node) &&
           (!node->graph.vertices || state->trusted || walk->bounds.loose ||
            walk_check_graph(walk, node)) &&
           is_untroubled(walk, node);
}

static bool walk_node(struct walk *walk, const struct node *node) {
    const struct supplier *supplier = walk->supplier;
    int64_t choice = 0;
    switch (node->kind) {
    case NODE_NUMBER: walk->steps++; return walk_field(walk, node);
    case NODE_LETTER: return walk_field(walk, node);
    case NODE_CONSTANT:
        walk->steps++;
        walk->input->tokens++;
        return (!supplier->constant || supplier->constant(walk, node)) && add_terms(walk, node);
    case NODE_LINE:
        return walk_nodes(walk, node->child) && (!supplier->end || supplier->end(walk, node));
    case NODE_REQUIRE: walk->drawing = NULL; return check_rules(walk, node);
    case NODE_EITHER:
        return supplier->choose(walk, node, &choice) &&
               (column_push(&walk->input->column[node->id], choice) ||
                FAULT_NO_MEMORY(walk->fault)) &&
               walk_block(walk, choice_of(node, choice));
    default: return walk_sequence(walk, node);
    }
}

static bool walk_nodes(struct walk *walk, const struct node *node) {
    for (; node; node = node->next)
        if (!walk_node(walk, node)) return false;
    return true;
}

bool walk_layout(struct walk *walk) {
    const struct layout *layout = walk->input->layout;
    if (walk->most_steps == 0) walk->most_steps = WALK_MOST_STEPS;
    for (int id = 0; id < layout->nodes; id++) walk->input->column[id].count = 0;
    walk->input->tokens = 0;
    walk->state = FFWD_TAKE(&walk->arena, struct node_state, (size_t)layout->nodes);
    walk->total = FFWD_TAKE(&walk->arena, wide, (size_t)layout->totals);
    bool valid =
        walk->arena.failed ? FAULT_NO_MEMORY(walk->fault) : walk_block(walk, layout->node[0]);
    walk->drawing = NULL;
    valid = valid && has_room(walk, layout->node[0], 0) && check_rules(walk, layout->node[0]);
    for (int id = 0; walk->state && id < layout->nodes; id++) set_clear(&walk->state[id].seen);
    ffwd_arena_close(&walk->arena);
    return valid;
}
