/* Moves a drawn value to where the rules that name it can still hold. Such a rule is a hint. */
#include "layout/arithmetic.h"
#include "layout/generate/draw.h"

enum { NEIGHBOURS = 2, FAR_NEIGHBOURS = 100, ROWS_APART = 2 };

/* How a condition fails. A failed `==` has two ways, which tell a search where to go. */
enum miss { NO_MISS, MISSES, MISSES_LOW };

/* A condition that cannot be told yet is no miss. */
static enum miss miss_when(struct walk *walk, const struct expression *condition,
                           enum guess guess) {
    walk->guess = guess;
    walk->guesses = 0;
    enum miss miss = evaluate(walk, condition) ? NO_MISS : MISSES;
    if (miss && condition->operation == OP_EQUAL) {
        wide left = evaluate(walk, condition->left);
        if (left < evaluate(walk, condition->right)) miss = MISSES_LOW;
    }
    if (walk->troubled) miss = NO_MISS;
    walk->troubled = NULL;
    walk->guess = GUESS_NOTHING;
    return miss;
}

/* A rule is missed if it is so whether all that is to come is low or high. */
static enum miss certain_miss(struct walk *walk, const struct expression *condition) {
    enum miss when_low = miss_when(walk, condition, GUESS_LOW);
    if (when_low == NO_MISS) return NO_MISS;
    return miss_when(walk, condition, GUESS_HIGH) == when_low ? when_low : NO_MISS;
}

/* The sequence, later than the node, whose index the expression uses; or NULL. */
static const struct node *later_loop_in(const struct expression *part, const struct node *node) {
    if (!part) return NULL;
    const struct node *named = part->node;
    if (named && is_sequence(named) && !named->is_free && named->id > node->id) return named;
    const struct node *loop = later_loop_in(part->left, node);
    return loop ? loop : later_loop_in(part->right, node);
}

/* For a rule that a later loop checks, as in `repeat i = 2..n` and `require a[i] != a[i-1]`: tries
 * it at each index near the present row's. */
static enum miss miss_in_later_loop(struct walk *walk, const struct expression *condition,
                                    const struct node *loop) {
    enum miss miss = NO_MISS;
    const struct node *sequence = walk->drawing->sequence;
    const struct node_state *pass = &walk->state[sequence->id];
    wide index = (wide)(sequence->is_free ? 1 : pass->least) + pass->done;
    walk->guess = GUESS_LOW;
    wide first = FFWD_MAX(evaluate(walk, loop->least), index - ROWS_APART);
    wide last = FFWD_MIN(evaluate(walk, loop->most), index + ROWS_APART);
    walk->guess = GUESS_NOTHING;
    walk->troubled = NULL;
    walk->guessed_loop = loop;
    for (index = first; index <= last && miss == NO_MISS; index++) {
        walk->guessed_index = wide_clamp(index);
        miss = certain_miss(walk, condition);
    }
    walk->guessed_loop = NULL;
    return miss;
}

/* Gives the node that value, as far as its range allows, and tries the hint. */
static enum miss miss_at(struct walk *walk, const struct rule *hint, struct node_state *state,
                         wide value) {
    const struct drawing *drawing = walk->context;
    const struct expression *condition = hint->condition;
    const struct node *node = walk->drawing;
    state->value = clamp_to(value, state->least, state->most);
    bool caps_total = expression_has_total(capped_side(condition));
    if (caps_total && drawing->shares_alike && node->kind != NODE_LETTER)
        return miss_when(walk, condition, GUESS_ALIKE);
    const struct node *loop = node->sequence ? later_loop_in(condition, node) : NULL;
    if (loop && (drawing->style.constructs || loop->is_implicit))
        return miss_in_later_loop(walk, condition, loop);
    return certain_miss(walk, condition);
}

/* Bisects from a value that misses towards an end of the range, for the nearest that does not. */
static bool approach(struct walk *walk, const struct rule *hint, struct node_state *state,
                     int64_t bad, int64_t end) {
    enum miss miss = miss_at(walk, hint, state, bad);
    if (miss_at(walk, hint, state, end) == miss) return false;
    while ((wide)bad - end > 1 || (wide)end - bad > 1) {
        int64_t middle = (int64_t)(((wide)bad + end) / 2);
        if (miss_at(walk, hint, state, middle) == miss)
            bad = middle;
        else
            end = middle;
    }
    return miss_at(walk, hint, state, end) == NO_MISS;
}

/* Tries the values at those distances from the centre, the nearest first. */
static bool try_around(struct walk *walk, const struct rule *hint, struct node_state *state,
                       wide centre, int nearest, int farthest) {
    for (int distance = nearest; distance <= farthest; distance++) {
        if (miss_at(walk, hint, state, centre - distance) == NO_MISS) return true;
        if (miss_at(walk, hint, state, centre + distance) == NO_MISS) return true;
    }
    return false;
}

/* A count stays as large as it may. Other values would all pile up on the boundary, so they are
 * drawn again from its good side. */
static bool try_beyond_boundary(struct walk *walk, const struct node *node, const struct rule *hint,
                                struct node_state *state, int64_t drawn) {
    struct drawing *drawing = walk->context;
    if (!approach(walk, hint, state, drawn, state->least) &&
        !approach(walk, hint, state, drawn, state->most))
        return false;
    int64_t boundary = state->value;
    if (is_length(node)) return true;
    int64_t least = boundary < drawn ? state->least : boundary;
    int64_t most = boundary < drawn ? boundary : state->most;
    enum pattern pattern = drawing->node[node->id].pattern;
    if (pattern == PATTERN_RISING || pattern == PATTERN_FALLING) return true;
    if (miss_at(walk, hint, state, draw_value(drawing, node, least, most))) state->value = boundary;
    return true;
}

/* For a rule such as abs(a[i] - a[i-1]) <= 5, which few values meet, and none at an end. */
static bool try_near_row_before(struct walk *walk, const struct node *node, const struct rule *hint,
                                struct node_state *state, int64_t drawn) {
    struct drawing *drawing = walk->context;
    const struct column *column = &walk->input->column[node->id];
    if (!drawing->style.constructs || !node->sequence || column->count == state->pass_start)
        return false;
    int64_t before = column->value[column->count - 1];
    wide centre = (wide)before + random_between(&drawing->random, -1, 1);
    if (!try_around(walk, hint, state, centre, 0, NEIGHBOURS)) return false;
    int64_t near = state->value;
    if (!approach(walk, hint, state, drawn, near)) state->value = near;
    return true;
}

static void steer_by_hint(struct walk *walk, const struct node *node, const struct rule *hint,
                          struct node_state *state) {
    int64_t drawn = state->value;
    if (try_around(walk, hint, state, drawn, 0, NEIGHBOURS)) return;
    if (try_beyond_boundary(walk, node, hint, state, drawn)) return;
    if (try_near_row_before(walk, node, hint, state, drawn)) return;
    if (try_around(walk, hint, state, drawn, NEIGHBOURS + 1, FAR_NEIGHBOURS)) return;
    state->value = drawn;
}

/* Meeting one rule can spoil an earlier one, so several get a second turn. */
void steer_by_hints(struct walk *walk, const struct node *node, struct node_state *state) {
    int turns = node->hints->next ? 2 : 1;
    for (int turn = 0; turn < turns; turn++)
        for (const struct rule *hint = node->hints; hint; hint = hint->next)
            if (rule_applies(walk, hint)) steer_by_hint(walk, node, hint, state);
}

bool allows_same_for_later(struct walk *walk, const struct node *node) {
    const struct layout *layout = walk->input->layout;
    for (const struct rule *hint = node->hints; hint; hint = hint->next) {
        bool is_capped = expression_names(capped_side(hint->condition), node);
        if (rule_applies(walk, hint) && is_capped && miss_when(walk, hint->condition, GUESS_SAME))
            return false;
    }
    for (int id = node->id + 1; id < layout->nodes; id++) {
        struct node *later = layout->node[id];
        if (!lowers_bound_of(node, later)) continue;
        struct expression value = {.value = walk->state[node->id].value};
        struct expression leaves_as_much = {
            .operation = OP_AT_MOST, .left = &value, .right = later->most};
        if (miss_when(walk, &leaves_as_much, GUESS_LOW)) return false;
    }
    return true;
}
