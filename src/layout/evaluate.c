/* The value of an expression during a walk. A generator may also ask what it would come to, with
 * a guess for all that is yet to be drawn. */
#include "layout/arithmetic.h"
#include "layout/walk.h"

static wide give_up(struct walk *walk, const struct expression *expression, const char *trouble) {
    if (!walk->troubled) {
        walk->troubled = expression;
        walk->trouble = trouble;
    }
    return 0;
}

static wide element_of_column(struct walk *walk, const struct expression *expression, wide row) {
    const struct node *field = expression->node;
    const struct column *column = &walk->input->column[field->id];
    size_t start = walk->state[field->id].pass_start;
    wide known = (wide)column->count - (wide)start;
    if (walk->guess && field == walk->drawing && row == known) return walk->state[field->id].value;
    bool is_to_come = walk->guess && field->id > walk->drawing->id;
    if (row < 0 || row >= known || is_to_come)
        return give_up(walk, expression, "the index is outside the list");
    return column->value[start + (size_t)row];
}

static wide guess_at(struct walk *walk, const struct node *node) {
    enum { DEEPEST = 64 };
    if (node == walk->guessed_loop) return walk->guessed_index;
    if (++walk->guesses > DEEPEST) return give_up(walk, node->least, "too much is unknown");
    if (walk->guess == GUESS_HIGH) return evaluate(walk, node->most);
    wide least = evaluate(walk, node->least);
    if (walk->guess != GUESS_SAME) return least;
    wide most = evaluate(walk, node->most);
    return FFWD_MIN(FFWD_MAX(walk->state[walk->drawing->id].value, least), most);
}

/* Beside another list's element, a list's name stands for its own element in that place. */
static wide value_of_name(struct walk *walk, const struct expression *expression) {
    const struct node *node = expression->node;
    const struct node *drawing = walk->drawing;
    if (walk->guess && node->id > drawing->id) return guess_at(walk, node);
    bool is_list = is_field(node) && node->parent->kind == NODE_LIST;
    bool is_beside_element = drawing && drawing != node && drawing->sequence;
    if (is_list && is_beside_element)
        return element_of_column(walk, expression, walk->state[drawing->sequence->id].done);
    return walk->state[node->id].value;
}

/* How many more times the term's node comes in this pass of the total, after the present one. */
static wide terms_to_come(const struct walk *walk, const struct term *term) {
    wide count = 0;
    wide each = 1;
    for (const struct node *around = term->node->sequence;
         around && around->id > term->total->block->id; around = around->sequence) {
        const struct node_state *state = &walk->state[around->id];
        if (!state->is_open) continue;
        count += (state->length - state->done - 1) * each;
        each = FFWD_MIN(each * state->length, INPUT_MOST_TOKENS);
    }
    return count;
}

/* The guess at each of a term's later values. */
static wide guess_later_term(struct walk *walk, const struct term *term) {
    if (walk->guess >= GUESS_ALIKE) return evaluate(walk, term->value);
    struct node_state *state = &walk->state[walk->drawing->id];
    int64_t drawn = state->value;
    state->value = walk->guess == GUESS_LOW ? state->least : state->most;
    wide later = evaluate(walk, term->value);
    state->value = drawn;
    bool is_count = term->value->operation == OP_IN_SET || term->value->operation == OP_EQUAL;
    return is_count ? walk->guess == GUESS_HIGH : later;
}

/* What a total would come to, with the value that is being drawn and the guesses after it. */
static wide project_total(struct walk *walk, const struct expression *expression) {
    wide sum = walk->total[expression->total->id];
    for (const struct term *term = expression->total->terms; term; term = term->next_of_total) {
        if (!expression_names(term->value, walk->drawing)) {
            if (term->node->id > walk->drawing->id)
                give_up(walk, expression, "it is still to come");
            continue;
        }
        wide present = evaluate(walk, term->value);
        wide later = guess_later_term(walk, term);
        enum operation operation = expression->total->operation;
        if (operation != OP_ADD) {
            (void)operate(operation, sum, present, &sum);
            if (terms_to_come(walk, term) > 0) (void)operate(operation, sum, later, &sum);
            continue;
        }
        const char *trouble = operate(OP_MULTIPLY, later, terms_to_come(walk, term), &later);
        if (!trouble) trouble = operate(OP_ADD, sum, later, &sum);
        if (!trouble) trouble = operate(OP_ADD, sum, present, &sum);
        if (trouble) give_up(walk, expression, trouble);
    }
    return sum;
}

wide evaluate(struct walk *walk, const struct expression *expression) {
    const struct node *node = expression->node;
    switch (expression->operation) {
    case OP_CONSTANT: return expression->value;
    case OP_NAME: return value_of_name(walk, expression);
    case OP_ELEMENT: {
        wide index = wide_clamp(evaluate(walk, expression->left));
        const struct node *sequence = node->sequence;
        wide first = sequence->is_free ? 1 : walk->state[sequence->id].least;
        wide element = element_of_column(walk, expression, index - first);
        return node->kind == NODE_LETTER ? node->text[element] : element;
    }
    case OP_TOTAL:
        return walk->guess ? project_total(walk, expression) : walk->total[expression->total->id];
    case OP_IN_SET:
        return strchr(expression->letters, node->text[walk->state[node->id].value]) != NULL;
    default: break;
    }
    wide left = evaluate(walk, expression->left);
    if (expression->operation == OP_AND && !left) return 0;
    if (expression->operation == OP_OR && left) return 1;
    wide result = 0;
    const char *trouble =
        operate(expression->operation, left, evaluate(walk, expression->right), &result);
    return trouble ? give_up(walk, expression, trouble) : result;
}
