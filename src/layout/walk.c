/* Goes through a layout's nodes in order, and asks the supplier for each value. */
#include "layout/walk.h"

#include "layout/arithmetic.h"
#include "layout/primes.h"
#include "layout/words.h"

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
    enum { LONGEST_SYMBOL = 2 };
    struct label label;
    if (!field->sequence) {
        (void)snprintf(label.text, sizeof label.text, "%.40s", field->name);
        return label;
    }
    int64_t index = wide_clamp((wide)walk->state[field->sequence->id].least + row);
    bool is_word = strlen(field->name) > LONGEST_SYMBOL;
    (void)snprintf(label.text, sizeof label.text, is_word ? "%.40s %" PRId64 : "%.40s[%" PRId64 "]",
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

static bool has_room(struct walk *walk, const struct node *node, wide more_steps) {
    bool has_steps = more_steps <= (wide)walk->most_steps - (wide)walk->steps;
    walk->too_long = !has_steps || walk->input->tokens > INPUT_MOST_TOKENS;
    if (!walk->too_long) return true;
    return walk_refuse(walk, node, walk->at,
                       "the input is too long: it may have 10^8 tokens at most");
}

/* A broken rule points at the last field that it names, or at the start of that list. */
static struct position place_of_rule(const struct walk *walk, const struct node *owner,
                                     const struct rule *rule) {
    const struct node *named = rule->condition->latest ? rule->condition->latest : owner;
    if (named != owner && named->parent && named->parent->kind == NODE_LIST) named = named->parent;
    struct position at = walk->state[named->id].at;
    return at.line > 0 ? at : walk->at;
}

static bool refuse_rule(struct walk *walk, const struct node *owner, const struct rule *rule) {
    const struct expression *condition = rule->condition;
    struct position at = place_of_rule(walk, owner, rule);
    char sides[80] = "";
    if (condition->operation < OP_AND)
        (void)snprintf(sides, sizeof sides, " (it compares %" PRId64 " with %" PRId64 ")",
                       wide_clamp(evaluate(walk, condition->left)),
                       wide_clamp(evaluate(walk, condition->right)));
    if (rule->subtask)
        return walk_refuse(walk, owner, at, "subtask %.40s requires %s%s", rule->subtask->name,
                           rule->text, sides);
    return walk_refuse(walk, owner, at, "the rule %s does not hold%s", rule->text, sides);
}

/* A free index ranges only over the elements that exist. */
static bool is_past_an_end(const struct walk *walk, const struct node *require) {
    if (!walk->troubled || walk->troubled->operation != OP_ELEMENT) return false;
    return require->parent && require->parent->is_implicit;
}

static bool check_rules(struct walk *walk, const struct node *node) {
    for (const struct rule *rule = node->rules; rule; rule = rule->next) {
        if (!rule_applies(walk, rule)) continue;
        bool holds = evaluate(walk, rule->condition);
        if (is_past_an_end(walk, node)) {
            walk->troubled = NULL;
            continue;
        }
        if (!is_untroubled(walk, node)) return false;
        if (!holds) return refuse_rule(walk, node, rule);
    }
    return true;
}

static bool add_terms(struct walk *walk, const struct node *node) {
    for (const struct term *term = node->terms; term; term = term->next_of_node) {
        wide *total = &walk->total[term->total->id];
        const char *trouble =
            operate(term->total->operation, *total, evaluate(walk, term->value), total);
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

static wide evaluate_bound(struct walk *walk, const struct expression *bound) {
    return bound->latest ? evaluate(walk, bound) : bound->value;
}

static wide upper_bound_of(struct walk *walk, const struct node *node) {
    if (!walk->bounds.unlimited || node->kind != NODE_NUMBER)
        return evaluate_bound(walk, node->most);
    if (walk->bounds.loose && node->is_count) return INT64_MAX;
    return evaluate_without_limits(walk, node->most);
}

bool walk_range(struct walk *walk, const struct node *node, struct node_state *state) {
    wide least = evaluate_bound(walk, node->least);
    wide most = upper_bound_of(walk, node);
    for (const struct rule *rule = node->rules; rule; rule = rule->next)
        if (rule_applies(walk, rule)) rule_narrow(rule, node, &least, &most);
    if (node->is_free) least = FFWD_MAX(least, 0);
    state->least = wide_clamp(least);
    state->most = wide_clamp(most);
    if (!is_untroubled(walk, node)) return false;
    bool is_index = is_sequence(node) && !node->is_free; /* whose range may be empty */
    if (is_index || FFWD_MAX(least, INT64_MIN) <= FFWD_MIN(most, INT64_MAX)) return true;
    return walk_refuse(walk, node, walk->at,
                       "the numbers before %.40s leave it no value: its range is %" PRId64
                       "..%" PRId64,
                       node->name ? node->name : "this repeat", state->least, state->most);
}

wide least_in_order(const struct walk *walk, const struct node *field) {
    const struct column *column = &walk->input->column[field->id];
    const struct node_state *state = &walk->state[field->id];
    if (field->order < ORDER_SORTED || column->count == state->pass_start) return state->least;
    if (field->falls) return state->least;
    wide before = column->value[column->count - 1];
    return FFWD_MAX(state->least, field->order == ORDER_INCREASING ? before + 1 : before);
}

wide most_in_order(const struct walk *walk, const struct node *field) {
    const struct column *column = &walk->input->column[field->id];
    const struct node_state *state = &walk->state[field->id];
    if (!field->falls || column->count == state->pass_start) return state->most;
    wide before = column->value[column->count - 1];
    return FFWD_MIN(state->most, field->order == ORDER_INCREASING ? before - 1 : before);
}

static const char *order_in_words(const struct node *field) {
    if (field->order == ORDER_SORTED) return field->falls ? "not increase" : "be sorted";
    return field->falls ? "decrease" : "increase";
}

static bool check_distinct(struct walk *walk, const struct node *field, struct node_state *state) {
    int64_t row = walk->state[field->sequence->id].done;
    int64_t first = set_add(&state->seen, (struct key){(uint64_t)state->value, 0}, row);
    if (first == SET_NO_MEMORY) return FAULT_NO_MEMORY(walk->fault);
    if (first == SET_ABSENT || first == row) return true; /* its own, from a row taken back */
    return walk_refuse(
        walk, field, walk->at, "%s equals %s (both %" PRId64 "), and they must be distinct",
        walk_label(walk, field, row).text, walk_label(walk, field, first).text, state->value);
}

static bool check_order(struct walk *walk, const struct node *field, struct node_state *state) {
    if (state->trusted || walk->bounds.loose) return true;
    if (field->order == ORDER_DISTINCT) return check_distinct(walk, field, state);
    const struct column *column = &walk->input->column[field->id];
    if (column->count == state->pass_start) return true;
    if (state->value >= least_in_order(walk, field) && state->value <= most_in_order(walk, field))
        return true;
    return walk_refuse(walk, field, walk->at,
                       "the %.40s must %s, but %s is %" PRId64 ", after %" PRId64, field->name,
                       order_in_words(field),
                       walk_label(walk, field, walk->state[field->sequence->id].done).text,
                       state->value, column->value[column->count - 1]);
}

static bool check_is_in_pool(struct walk *walk, const struct node *field, int64_t value) {
    const struct column *column = &walk->input->column[field->pool->id];
    struct node_state *pool = &walk->state[field->pool->id];
    if (!pool->is_pooled) set_clear(&pool->seen);
    for (size_t i = pool->pass_start; !pool->is_pooled && i < column->count; i++)
        if (set_add(&pool->seen, (struct key){(uint64_t)column->value[i], 0}, 0) == SET_NO_MEMORY)
            return FAULT_NO_MEMORY(walk->fault);
    pool->is_pooled = true;
    return set_has_value(&pool->seen, value) ||
           walk_refuse(walk, field, walk->at,
                       "%.40s must be among the %.40s, and %" PRId64 " is not", field->name,
                       field->pool->name, value);
}

/* A supplier may narrow the range of a field that has an order, so that is worked out each time. */
static bool walk_field(struct walk *walk, const struct node *field) {
    struct node_state *state = &walk->state[field->id];
    if (!state->has_steady_range) {
        walk->drawing = NULL;
        if (!walk_range(walk, field, state)) return false;
        if (field->parent->form) narrow_letter(walk, field, state);
        state->has_steady_range = !field->order && !field->parent->form && has_steady_range(field);
    }
    walk->drawing = field;
    if (!walk->supplier->value(walk, field, state)) return false;
    state->at = walk->at;
    if (field->kind == NODE_NUMBER) walk->input->tokens++;
    bool begins_list = field->parent == field->sequence && walk->state[field->parent->id].done == 0;
    if (begins_list) walk->state[field->parent->id].at = walk->at;
    if (field->is_prime && !is_prime(state->value))
        return walk_refuse(walk, field, walk->at, "%.40s must be prime, and %" PRId64 " is not",
                           field->name, state->value);
    if (field->pool && !walk->bounds.loose && !check_is_in_pool(walk, field, state->value))
        return false;
    if (field->order && !check_order(walk, field, state)) return false;
    if (!column_push(&walk->input->column[field->id], state->value))
        return FAULT_NO_MEMORY(walk->fault);
    if (field->terms && !add_terms(walk, field)) return false;
    return !field->rules || check_rules(walk, field);
}

static wide total_of_nothing(const struct total *total) {
    if (total->operation == OP_ADD) return 0;
    return total->operation == OP_MIN ? INT64_MAX : INT64_MIN;
}

static bool walk_block(struct walk *walk, const struct node *block) {
    for (const struct total *total = block->totals; total; total = total->next)
        walk->total[total->id] = total_of_nothing(total);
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

/* Notes how long the columns are, and the totals, so that the row can be taken back. */
static bool mark_row_start(struct walk *walk, const struct node *repeat, struct node_state *state) {
    const struct input *input = walk->input;
    int totals = input->layout->totals;
    if (!state->row_start)
        state->row_start = FFWD_TAKE(&walk->arena, size_t, (size_t)(repeat->last - repeat->id + 1));
    if (!state->row_totals) state->row_totals = FFWD_TAKE(&walk->arena, wide, (size_t)totals);
    if (!state->row_start || !state->row_totals) return FAULT_NO_MEMORY(walk->fault);
    for (int id = repeat->id + 1; id <= repeat->last; id++)
        state->row_start[id - repeat->id] = input->column[id].count;
    for (int id = 0; id < totals; id++) state->row_totals[id] = walk->total[id];
    return true;
}

static void take_row_back(struct walk *walk, const struct node *repeat,
                          const struct node_state *state) {
    for (int id = repeat->id + 1; id <= repeat->last; id++) {
        walk->input->column[id].count = state->row_start[id - repeat->id];
        walk->state[id].is_open = false;
    }
    for (int id = 0; id < walk->input->layout->totals; id++)
        walk->total[id] = state->row_totals[id];
}

static bool walk_row(struct walk *walk, const struct node *repeat, struct node_state *state) {
    if (repeat->kind != NODE_REPEAT || repeat->is_implicit) return walk_block(walk, repeat);
    bool must_be_new = repeat->order && !walk->bounds.loose;
    if (!must_be_new && !walk->supplier->retry) return walk_block(walk, repeat);
    size_t tokens = walk->input->tokens;
    if (!mark_row_start(walk, repeat, state)) return false;
    for (int attempts = 1;; attempts++) {
        bool is_valid = walk_block(walk, repeat);
        if (is_valid && must_be_new) is_valid = check_row_is_new(walk, repeat, state);
        if (is_valid) return true;
        if (!walk->supplier->retry || !walk->supplier->retry(walk, repeat, attempts)) return false;
        take_row_back(walk, repeat, state);
        walk->input->tokens = tokens;
    }
}

/* A row is a step and so is its token; a letter is only one. A supplier that foresees is held to
 * the later rows around this sequence too, where the same count will serve each of them. */
static wide steps_for_pass(const struct walk *walk, const struct node *node, wide length) {
    if (node->kind != NODE_WORD && length > INPUT_MOST_TOKENS) return WALK_MOST_STEPS + 1;
    wide steps = node->kind == NODE_WORD ? length : 2 * length;
    const struct node *around = node->sequence;
    if (!walk->foresees || !around || !node->counter || node->counter->id >= around->id)
        return steps;
    return steps * (walk->state[around->id].length - walk->state[around->id].done);
}

static void reset_fields_of(struct walk *walk, const struct node *sequence) {
    for (int id = sequence->id + 1; id <= sequence->last; id++) {
        const struct node *node = walk->input->layout->node[id];
        if (node->sequence != sequence || (!is_field(node) && node->kind != NODE_WORD)) continue;
        walk->state[id].pass_start = walk->input->column[id].count;
        walk->state[id].trusted = walk->state[id].has_steady_range = false;
        walk->state[id].is_pooled = false;
        set_clear(&walk->state[id].seen);
    }
}

static bool begin_pass(struct walk *walk, const struct node *node, struct node_state *state) {
    walk->drawing = NULL;
    if (!walk_range(walk, node, state)) return false;
    wide length = node->is_free ? state->least : (wide)state->most - state->least + 1;
    if (length < 0 && !node->name)
        return walk_refuse(walk, node, walk->at,
                           "the numbers so far make a count negative: %" PRId64,
                           wide_clamp(length));
    if (!has_room(walk, node, steps_for_pass(walk, node, length))) return false;
    state->length = (int64_t)FFWD_MAX(length, 0);
    state->done = 0;
    state->trusted = false;
    state->at = (struct position){walk->at.line + (node->kind == NODE_REPEAT), 1};
    if (node->kind != NODE_WORD) set_clear(&state->seen);
    reset_fields_of(walk, node);
    walk->drawing = node;
    return !walk->supplier->begin || walk->supplier->begin(walk, node, state);
}

static bool end_pass(struct walk *walk, const struct node *node, struct node_state *state) {
    if (walk->supplier->end && !walk->supplier->end(walk, node)) return false;
    if (node->is_free) state->value = state->done;
    if (node->is_free && state->done == 0) walk->has_empty_word = true;
    if (node->kind == NODE_WORD && !walk_check_word(walk, node)) return false;
    if (node->kind == NODE_WORD && state->done > 0) walk->input->tokens++;
    walk->drawing = node;
    if (!column_push(&walk->input->column[node->id], state->done))
        return FAULT_NO_MEMORY(walk->fault);
    if (!add_terms(walk, node)) return false;
    bool checks_graph = node->graph.vertices && !state->trusted && !walk->bounds.loose;
    if (checks_graph && !walk_check_graph(walk, node)) return false;
    return is_untroubled(walk, node);
}

static bool walk_sequence(struct walk *walk, const struct node *node) {
    enum { STEPS_BETWEEN_CHECKS = 1024 };
    struct node_state *state = &walk->state[node->id];
    if (!begin_pass(walk, node, state)) return false;
    state->is_open = true;
    for (; state->done < state->length; state->done++) {
        enum next_row next =
            walk->supplier->row ? walk->supplier->row(walk, node, state) : ROW_FOLLOWS;
        if (next == ROWS_END) break;
        if (next == ROW_FAULT) return false;
        if (!node->is_free) state->value = state->least + state->done;
        if (++walk->steps % STEPS_BETWEEN_CHECKS == 0 && !has_room(walk, node, 0)) return false;
        if (!walk_row(walk, node, state)) return false;
    }
    state->is_open = false;
    return end_pass(walk, node, state);
}

static bool walk_constant(struct walk *walk, const struct node *constant) {
    walk->steps++;
    walk->input->tokens++;
    if (walk->supplier->constant && !walk->supplier->constant(walk, constant)) return false;
    return add_terms(walk, constant);
}

static bool walk_node(struct walk *walk, const struct node *node);

/* A reader would take a token that follows an empty word for that word. */
static bool walk_line(struct walk *walk, const struct node *line) {
    walk->has_empty_word = false;
    for (const struct node *item = line->child; item; item = item->next) {
        bool follows_empty_word = walk->has_empty_word;
        size_t tokens_before = walk->input->tokens;
        if (!walk_node(walk, item)) return false;
        if (follows_empty_word && walk->input->tokens > tokens_before)
            return walk_refuse(walk, item, walk->at,
                               "a word may be empty only at the end of its line");
    }
    return !walk->supplier->end || walk->supplier->end(walk, line);
}

static bool walk_either(struct walk *walk, const struct node *either) {
    int64_t choice = 0;
    if (!walk->supplier->choose(walk, either, &choice)) return false;
    if (!column_push(&walk->input->column[either->id], choice)) return FAULT_NO_MEMORY(walk->fault);
    return walk_block(walk, choice_of(either, choice));
}

static bool walk_node(struct walk *walk, const struct node *node) {
    switch (node->kind) {
    case NODE_NUMBER: walk->steps++; return walk_field(walk, node);
    case NODE_LETTER: return walk_field(walk, node);
    case NODE_CONSTANT: return walk_constant(walk, node);
    case NODE_LINE: return walk_line(walk, node);
    case NODE_REQUIRE: walk->drawing = NULL; return check_rules(walk, node);
    case NODE_EITHER: return walk_either(walk, node);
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
