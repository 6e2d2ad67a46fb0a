/* Draws the numbers that give an input its size. */
#include "layout/generate/draw.h"

/* The rows that are left for one pass, when each pass around it is to have as many. */
static int64_t room_for(const struct walk *walk, const struct node *node) {
    const struct drawing *drawing = walk->context;
    int64_t room = drawing->room;
    for (const struct node *around = node->sequence; around; around = around->sequence)
        room /= walk->state[around->id].length;
    return room;
}

static int64_t cap_for_shape(const struct walk *walk, const struct node *node, int64_t cap) {
    const struct drawing *drawing = walk->context;
    enum shape shape = drawing->style.shape;
    const struct node *first =
        shape == SHAPE_HALVING ? first_of_two_counts(walk->input->layout) : NULL;
    if (first && node != first && !node->counts_cases) return cap - cap / 2;
    if (shape == SHAPE_GRID && node->is_vertices) return cap - cap / 2; /* it has twice the edges */
    if (shape == SHAPE_DENSE && node->is_vertices) {
        int64_t vertices = 2;
        while (vertices * (vertices + 1) / 2 <= drawing->size) vertices++;
        return vertices;
    }
    if (shape == SHAPE_SHORTCUTS && node->is_vertices)
        return cap - cap / 3; /* edges need the rest */
    if (shape == SHAPE_SPARSE && !node->is_vertices && drawing->vertices > 0)
        return FFWD_MIN(cap, drawing->vertices + 1);
    return cap;
}

static int64_t cap_for_cases(struct drawing *drawing, int64_t cap) {
    switch (drawing->style.counts) {
    case COUNTS_MANY_CASES: return cap;
    case COUNTS_ONE_LARGE_CASE: return FFWD_MAX(cap / 8, 2);
    case COUNTS_ANY:
    case COUNTS_FEW: return random_magnitude(&drawing->random, 1, FFWD_MAX(cap, 1));
    default: return 1;
    }
}

static bool is_in_first_case(const struct walk *walk, const struct node *node) {
    for (const struct node *around = node->sequence; around; around = around->sequence)
        if (walk->state[around->id].done > 0) return false;
    return true;
}

/* The most that the family lets it be. */
static int64_t cap_for(struct walk *walk, const struct node *node) {
    struct drawing *drawing = walk->context;
    enum counts counts = drawing->style.counts;
    int64_t room = room_for(walk, node);
    if (counts == COUNTS_FEW) room = TINY_COUNT;
    if (counts == COUNTS_ONE_LARGE_CASE)
        room = is_in_first_case(walk, node) ? drawing->room : TINY_COUNT;
    int64_t cap = cap_for_shape(walk, node, FFWD_MIN(drawing->size, room));
    return node->counts_cases ? cap_for_cases(drawing, cap) : cap;
}

static bool goes_to_cap(const struct drawing *drawing, const struct node *node) {
    enum counts counts = drawing->style.counts;
    if (counts == COUNTS_FEW || drawing->retrying > 0) return false;
    if (drawing->random.on_the_limits) return true;
    if (counts == COUNTS_MANY_CASES) return node->counts_cases;
    return counts != COUNTS_ANY;
}

int64_t draw_count(struct walk *walk, const struct node *node, int64_t least, int64_t most) {
    struct drawing *drawing = walk->context;
    int64_t cap = cap_for(walk, node);
    cap = FFWD_MAX(FFWD_MIN(cap, most), least);
    least = FFWD_MAX(least, FFWD_MIN(cap, 0));
    if (drawing->style.counts == COUNTS_LIKE_VALUES) return draw_value(drawing, node, least, cap);
    return goes_to_cap(drawing, node) ? cap : random_between(&drawing->random, least, cap);
}

/* Bisects for the most that leaves as much for the later fields. */
static int64_t equal_share(struct walk *walk, const struct node *node, struct node_state *state) {
    int64_t allowed = state->least;
    wide too_much = (wide)state->value + 1;
    while (too_much - allowed > 1) {
        state->value = (int64_t)((allowed + too_much) / 2);
        if (allows_same_for_later(walk, node))
            allowed = state->value;
        else
            too_much = state->value;
    }
    return allowed;
}

void take_share(struct walk *walk, const struct node *node, struct node_state *state) {
    struct drawing *drawing = walk->context;
    int64_t least = simplest_in(state->least, state->most);
    int64_t most = FFWD_MAX(state->value, least);
    if (drawing->style.counts == COUNTS_LEAST_SHARE)
        state->value =
            clamp_to((wide)least + (least == 0) + random_slack(&drawing->random, 2), least, most);
    if (drawing->style.counts == COUNTS_ANY_SHARE && least >= 0)
        state->value = random_magnitude(&drawing->random, least, most);
    if (drawing->style.counts == COUNTS_EQUAL_SHARE) state->value = equal_share(walk, node, state);
}
