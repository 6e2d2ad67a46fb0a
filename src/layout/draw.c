/* Drawing one value: in a family's manner, and then so that the rules can still hold. */
#include "layout/draw.h"

#include "layout/arithmetic.h"

static int64_t clamp_to(wide value, int64_t least, int64_t most) {
    return (int64_t)FFWD_MIN(FFWD_MAX(value, least), most);
}

/* Within `reach` of the value nearest to zero. */
static int64_t draw_near_zero(struct random *random, int64_t least, int64_t most, wide reach) {
    int64_t centre = clamp_to(0, least, most);
    return random_between(random, clamp_to(centre - reach, least, most),
                          clamp_to(centre + reach, least, most));
}

static int64_t draw_in_manner(struct drawing *drawing, const struct node_draw *own,
                              enum values values, int64_t least, int64_t most) {
    struct random *random = &drawing->random;
    switch (values) {
    case VALUES_SMALL: return draw_near_zero(random, least, most, FFWD_MAX(drawing->size, 2));
    case VALUES_HIGH: return most;
    case VALUES_LOW: return least;
    case VALUES_ENDS: {
        int64_t inwards = random_between(random, -3, 1);
        inwards = FFWD_MAX(inwards, 0);
        return clamp_to(random_word(random) % 2 ? (wide)least + inwards : (wide)most - inwards,
                        least, most);
    }
    case VALUES_FEW: {
        struct random fixed = {own->palette + random_word(random) % 3, false};
        return random_between(&fixed, least, most);
    }
    case VALUES_OF_ANY_SIZE: {
        int bits = 1;
        while (((wide)most - least) >> bits) bits++;
        return draw_near_zero(random, least, most, (wide)1 << random_between(random, 0, bits));
    }
    default: return random_between(random, least, most);
    }
}

/* A mixture keeps to one manner for each field, and now and then repeats an earlier value, or
 * nearly, or takes an end of the range. */
int64_t draw_value(struct drawing *drawing, const struct node *field, int64_t least, int64_t most) {
    const struct node_draw *own = &drawing->node[field->id];
    enum values values = drawing->retrying > 2   ? VALUES_ANY
                         : drawing->retrying > 0 ? VALUES_SMALL
                                                 : own->values;
    if (drawing->style.values != VALUES_MIXED)
        return draw_in_manner(drawing, own, values, least, most);
    uint64_t luck = random_word(&drawing->random);
    wide echo =
        (wide)drawing->recent[luck / 16 % 4] + (luck / 64 % 2 ? (int)(luck / 128 % 5) - 2 : 0);
    int64_t value =
        luck % 16 < 3 && echo >= least && echo <= most
            ? (int64_t)echo
            : draw_in_manner(drawing, own, luck % 16 == 3 ? VALUES_ENDS : values, least, most);
    memmove(drawing->recent + 1, drawing->recent, 3 * sizeof value);
    return drawing->recent[0] = value;
}

/* 0 if the condition holds or cannot be told yet. Else which of its sides is too large. */
static int miss_when(struct walk *walk, const struct expression *condition, enum guess guess) {
    walk->guess = guess;
    walk->guesses = 0;
    int miss = !evaluate(walk, condition);
    if (miss && condition->operation == OP_EQUAL) {
        wide left = evaluate(walk, condition->left);
        if (left < evaluate(walk, condition->right)) miss = -1;
    }
    if (walk->troubled) miss = 0;
    walk->troubled = NULL;
    walk->guess = GUESS_NOTHING;
    return miss;
}

/* A rule is missed if it is so whether all that is to come is low or high. */
static int miss_at(struct walk *walk, const struct rule *hint, struct node_state *state,
                   int64_t value) {
    const struct drawing *drawing = walk->context;
    const struct expression *condition = hint->condition;
    bool is_cap = (condition->operation == OP_LESS || condition->operation == OP_AT_MOST) &&
                  expression_has_total(condition->left);
    state->value = value;
    if (is_cap && drawing->shares_alike && walk->drawing->kind != NODE_LETTER)
        return miss_when(walk, condition, GUESS_ALIKE);
    int low = miss_when(walk, condition, GUESS_LOW);
    return low && low == miss_when(walk, condition, GUESS_HIGH) ? low : 0;
}

/* Bisects from a value that misses towards an end of the range, for the nearest that does not. */
static bool approach(struct walk *walk, const struct rule *hint, struct node_state *state,
                     int64_t bad, int64_t end) {
    int miss = miss_at(walk, hint, state, bad);
    if (miss_at(walk, hint, state, end) == miss) return false;
    while ((wide)bad - end > 1 || (wide)end - bad > 1) {
        int64_t middle = (int64_t)(((wide)bad + end) / 2);
        if (miss_at(walk, hint, state, middle) == miss)
            bad = middle;
        else
            end = middle;
    }
    return miss_at(walk, hint, state, end) == 0;
}

static void heed(struct walk *walk, const struct node *node, const struct rule *hint,
                 struct node_state *state) {
    enum { NEIGHBOURS = 2, FAR_NEIGHBOURS = 100 };
    struct drawing *drawing = walk->context;
    int64_t drawn = state->value;
    for (int step = 0; step <= FAR_NEIGHBOURS; step++) {
        if (!miss_at(walk, hint, state, clamp_to((wide)drawn - step, state->least, state->most)) ||
            !miss_at(walk, hint, state, clamp_to((wide)drawn + step, state->least, state->most)))
            return;
        if (step != NEIGHBOURS) continue;
        if (!approach(walk, hint, state, drawn, state->least) &&
            !approach(walk, hint, state, drawn, state->most))
            continue;
        /* A count stays as large as it may. Other values would all pile up on the boundary. */
        int64_t edge = state->value;
        if (node->is_count || node->is_free) return;
        int64_t again = edge < drawn ? draw_value(drawing, node, state->least, edge)
                                     : draw_value(drawing, node, edge, state->most);
        if (miss_at(walk, hint, state, again)) state->value = edge;
        return;
    }
    state->value = drawn;
}

/* Meeting one rule can spoil an earlier one, so several get a second turn. */
void heed_hints(struct walk *walk, const struct node *node, struct node_state *state) {
    for (int turn = 0; turn < (node->hints->next ? 2 : 1); turn++)
        for (const struct rule *hint = node->hints; hint; hint = hint->next)
            if (rule_applies(walk, hint)) heed(walk, node, hint, state);
}
