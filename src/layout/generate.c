/* The supplier that draws. What can be planned is, rules steer the rest, and a row that still
 * breaks one is drawn again. If that fails too, the whole input is, smaller or more freely. */
#include "layout/generate.h"

#include "layout/draw.h"

#include <stdlib.h>

enum {
    TINY = 5,
    ROW_ATTEMPTS = 40,
    FREE_RETRIES = 400,
    ATTEMPTS = 200,
    LEAST_ROOM = 1000000,
    USUAL_SIZE = 200000
};

static const struct family families[] = {
    {"tiny", "counts up to 5 and values near zero, to follow by hand", NULL, COUNTS_FEW,
     VALUES_SMALL, SHAPE_RANDOM, true},
    {"small", "counts and values that are both within the size", NULL, COUNTS_ANY, VALUES_SMALL,
     SHAPE_RANDOM, true},
    {"short", "counts up to 5, with ends of ranges, repeats and near-repeats", NULL, COUNTS_FEW,
     VALUES_MIXED, SHAPE_RANDOM, true},
    {"mixed", "any counts, with ends of ranges, repeats and near-repeats", NULL, COUNTS_ANY,
     VALUES_MIXED, SHAPE_RANDOM, true},
    {"random", "the largest counts, and values spread evenly", NULL, COUNTS_FULL, VALUES_ANY,
     SHAPE_RANDOM, false},
    {"limits", "every count and value at its upper limit", NULL, COUNTS_FULL, VALUES_HIGH,
     SHAPE_RANDOM, false},
    {"lowest", "the largest counts, and every value at its lower limit", NULL, COUNTS_FULL,
     VALUES_LOW, SHAPE_RANDOM, false},
    {"ends", "every value at or next to an end of its range", NULL, COUNTS_FULL, VALUES_ENDS,
     SHAPE_RANDOM, false},
    {"few", "few distinct values, so many ties", NULL, COUNTS_FULL, VALUES_FEW, SHAPE_RANDOM,
     false},
    {"sorted", "lists in increasing order", NULL, COUNTS_FULL, VALUES_ANY, SHAPE_SORTED, false},
    {"reversed", "lists in decreasing order", NULL, COUNTS_FULL, VALUES_ANY, SHAPE_REVERSED, false},
    {"many", "as many cases as there may be", NULL, COUNTS_MANY_CASES, VALUES_MIXED, SHAPE_RANDOM,
     false},
    {"path", "a path, numbered along it", NULL, COUNTS_FULL, VALUES_HIGH, SHAPE_PATH, false},
    {"star", "a tree with every edge at one vertex", NULL, COUNTS_FULL, VALUES_ANY, SHAPE_STAR,
     false},
    {"deep", "a deep tree with short branches", NULL, COUNTS_FULL, VALUES_ANY, SHAPE_DEEP, false},
    {"sparse", "about as many edges as vertices", NULL, COUNTS_ANY, VALUES_ANY, SHAPE_SPARSE,
     false},
    {"dense", "few vertices, and as many edges as they can have", NULL, COUNTS_FULL, VALUES_ANY,
     SHAPE_DENSE, false},
};

size_t layout_families(const struct layout *layout, const struct family **suitable) {
    size_t count = 0;
    for (const struct family *family = families; family < families + FFWD_COUNT(families);
         family++) {
        bool suits = family->counts != COUNTS_MANY_CASES || layout->has_cases;
        if (family->shape >= SHAPE_PATH) suits = layout->has_graph || layout->has_tree;
        if (family->shape > SHAPE_PATH)
            suits = family->shape >= SHAPE_SPARSE ? layout->has_graph : layout->has_tree;
        if (suits) suitable[count++] = family;
    }
    return count;
}

/* A count that only other numbers bound may be as large as they are. */
int64_t layout_size(const struct layout *layout, const struct subtask *subtask) {
    int64_t size = 0;
    int64_t earlier = 0;
    for (int id = 0; id < layout->nodes; id++) {
        const struct node *node = layout->node[id];
        if (node->kind != NODE_NUMBER && !node->is_free) continue;
        int64_t limit = field_limit(node, subtask);
        if (limit < INT64_MAX) earlier = FFWD_MAX(earlier, limit);
        if (node->is_count || node->is_free)
            size = FFWD_MAX(size, limit < INT64_MAX ? limit : earlier);
    }
    return size == 0 || size > INPUT_MOST_TOKENS ? USUAL_SIZE : size;
}

static int64_t draw_count(struct walk *walk, const struct node *node, int64_t least, int64_t most) {
    struct drawing *drawing = walk->context;
    struct random *random = &drawing->random;
    enum counts counts = drawing->style.counts;
    int64_t room = drawing->room;
    for (const struct node *around = node->sequence; around; around = around->sequence)
        room /= walk->state[around->id].length;
    int64_t cap = FFWD_MIN(drawing->size, counts == COUNTS_FEW ? TINY : room);
    if (node->is_vertices && drawing->style.shape == SHAPE_DENSE)
        for (cap = 2; cap * (cap + 1) / 2 <= drawing->size;) cap++;
    if (drawing->style.shape == SHAPE_SPARSE && !node->is_vertices && drawing->vertices)
        cap = FFWD_MIN(cap, drawing->vertices + 1);
    if (node->counts_cases && counts != COUNTS_MANY_CASES)
        cap = counts == COUNTS_FULL ? 1 : random_magnitude(random, 1, FFWD_MAX(cap, 1));
    cap = FFWD_MAX(FFWD_MIN(cap, most), least);
    bool is_full = counts == COUNTS_FULL || (counts == COUNTS_MANY_CASES && node->counts_cases) ||
                   random->on_the_limits;
    return is_full && counts != COUNTS_FEW && !drawing->retrying
               ? cap
               : random_between(random, FFWD_MAX(least, FFWD_MIN(cap, 0)), cap);
}

/* Keeps a column's order as it goes, with room left for the rows to come. */
static void draw_in_order(struct walk *walk, const struct node *field, struct node_state *state) {
    enum { PROBES = 4096 };
    struct drawing *drawing = walk->context;
    const struct column *column = &walk->input->column[field->id];
    const struct node_state *sequence = &walk->state[field->sequence->id];
    if (field->order == ORDER_DISTINCT) {
        for (int probes = 0; probes < PROBES &&
                             set_find(&state->seen, (struct key){(uint64_t)state->value, 0}) >= 0;
             probes++)
            state->value = probes < ROW_ATTEMPTS || state->value == state->most
                               ? random_between(&drawing->random, state->least, state->most)
                               : state->value + 1;
        return;
    }
    wide floor = state->least;
    if (column->count > state->pass_start)
        floor = FFWD_MAX(floor, (wide)column->value[column->count - 1] +
                                    (field->order == ORDER_INCREASING));
    state->least = (int64_t)FFWD_MIN(floor, state->most);
    wide step = ((wide)state->most - state->least) / (sequence->length - sequence->done);
    state->value = draw_value(drawing, field, state->least, (int64_t)(state->least + step));
}

static bool draw_field(struct walk *walk, const struct node *field, struct node_state *state) {
    struct drawing *drawing = walk->context;
    const struct column *plan = &drawing->node[field->id].plan;
    size_t row = walk->input->column[field->id].count;
    if (plan->count > 0 && (row -= drawing->node[field->id].plan_start) < plan->count) {
        state->value = plan->value[row];
        return (state->value >= state->least && state->value <= state->most) ||
               walk_refuse(walk, field, walk->at, "the edges do not fit the range of %.40s",
                           field->name);
    }
    state->value = field->is_count ? draw_count(walk, field, state->least, state->most)
                                   : draw_value(drawing, field, state->least, state->most);
    if (field->order) draw_in_order(walk, field, state);
    if (field->hints) heed_hints(walk, field, state);
    if (field->is_vertices) drawing->vertices = FFWD_MIN(state->value, INPUT_MOST_TOKENS);
    return true;
}

static bool has_hints(const struct walk *walk, const struct node *field) {
    for (const struct rule *hint = field->hints; hint; hint = hint->next)
        if (rule_applies(walk, hint) && !hint->subtask) return true;
    return false;
}

/* Distinct values are sorted ones from a narrower range, each raised by its place. */
static bool plan_column(struct walk *walk, const struct node *field, int64_t count) {
    struct drawing *drawing = walk->context;
    enum shape shape = drawing->style.shape;
    const struct node *latest[] = {field->least->latest, field->most->latest};
    for (int i = 0; i < 2; i++)
        if (latest[i] && latest[i]->id >= field->sequence->id) return true;
    bool strict = field->order == ORDER_DISTINCT || field->order == ORDER_INCREASING;
    if ((!field->order && shape != SHAPE_SORTED && shape != SHAPE_REVERSED) || field->is_count ||
        has_hints(walk, field))
        return true;
    struct node_state *state = &walk->state[field->id];
    if (!walk_range(walk, field, state) || (strict && (wide)state->most - state->least + 1 < count))
        return true;
    struct column *plan = &drawing->node[field->id].plan;
    if (!column_reserve(plan, (size_t)count)) return false;
    int64_t most = state->most - (strict ? count - 1 : 0);
    for (; (int64_t)plan->count < count; plan->count++)
        plan->value[plan->count] = draw_value(drawing, field, state->least, most);
    sort_increasing(plan->value, plan->count);
    for (int64_t i = 0; strict && i < count; i++) plan->value[i] += i;
    state->trusted = true;
    if (field->order >= ORDER_SORTED || shape == SHAPE_SORTED) return true;
    if (shape != SHAPE_REVERSED) random_shuffle(&drawing->random, plan->value, plan->count);
    for (int64_t i = 0; shape == SHAPE_REVERSED && i < count / 2; i++) {
        int64_t moved = plan->value[i];
        plan->value[i] = plan->value[count - 1 - i];
        plan->value[count - 1 - i] = moved;
    }
    return true;
}

static bool draw_sequence(struct walk *walk, const struct node *sequence,
                          struct node_state *state) {
    struct drawing *drawing = walk->context;
    const struct layout *layout = walk->input->layout;
    if (sequence->is_free) {
        state->value = draw_count(walk, sequence, state->least, state->most);
        if (sequence->hints) heed_hints(walk, sequence, state);
        state->length = state->value;
    }
    bool planned = true;
    for (int id = sequence->id + 1; id <= sequence->last; id++) {
        const struct node *field = layout->node[id];
        const struct graph *around = sequence->sequence ? &sequence->sequence->graph : NULL;
        bool is_end = field == sequence->graph.end[0] || field == sequence->graph.end[1];
        if (!is_field(field) || (field->sequence != sequence && !is_end) ||
            (around && field == around->end[0]))
            continue;
        drawing->node[id].plan.count = 0;
        drawing->node[id].plan_start = walk->input->column[id].count;
        if (!is_end && state->length > 0 && sequence->order == ORDER_ANY)
            planned &= plan_column(walk, field, state->length);
    }
    return (planned && (!sequence->graph.vertices || plan_edges(walk, sequence, state))) ||
           FAULT_NO_MEMORY(walk->fault);
}

static bool draw_choice(struct walk *walk, const struct node *either, int64_t *choice) {
    int64_t count = 0;
    for (const struct node *block = either->child; block; block = block->next) count++;
    *choice = random_between(&((struct drawing *)walk->context)->random, 0, count - 1);
    return true;
}

static enum next_row draw_row(struct walk *walk, const struct node *sequence,
                              struct node_state *state) {
    (void)state;
    if (sequence->kind == NODE_REPEAT) ((struct drawing *)walk->context)->retrying = 0;
    return ROW_FOLLOWS;
}

static bool draw_again(struct walk *walk, const struct node *repeat, int attempts) {
    struct drawing *drawing = walk->context;
    (void)repeat;
    drawing->retrying = attempts;
    return attempts < ROW_ATTEMPTS && drawing->retries++ < FREE_RETRIES + walk->input->tokens * 8 &&
           walk->fault->blame != BLAME_SYSTEM && !walk->too_long;
}

/* Makes the next attempt likelier to succeed: smaller if the last was large, and less regular. */
static void loosen(struct drawing *drawing, const struct walk *failed, int attempt) {
    if (failed->too_long && drawing->size == 1) drawing->room = WALK_MOST_STEPS;
    if (failed->too_long) {
        drawing->size = FFWD_MAX(drawing->size * 3 / 4, 1);
        return;
    }
    drawing->relabels = attempt % 2;
    drawing->shares_alike = attempt % 3;
    drawing->random.on_the_limits = false;
    if (attempt < 2) return;
    drawing->style.values = attempt % 2 ? VALUES_MIXED : VALUES_ANY;
    drawing->style.counts = COUNTS_ANY;
    if (drawing->size > TINY) drawing->size /= 2;
    if (attempt > ATTEMPTS / 2) drawing->size = random_magnitude(&drawing->random, 1, 1000);
}

bool layout_generate(struct input *input, const struct family *family,
                     const struct subtask *subtask, int64_t size, uint64_t seed,
                     struct fault *fault) {
    static const struct supplier supplier = {draw_field, draw_choice, NULL,      draw_sequence,
                                             draw_row,   NULL,        draw_again};
    int nodes = input->layout->nodes;
    struct drawing drawing = {.random = random_seeded(seed, family->name),
                              .style = *family,
                              .size = family == families ? FFWD_MIN(size, TINY) : size,
                              .room = FFWD_MAX(size, LEAST_ROOM),
                              .relabels =
                                  family->shape != SHAPE_PATH && family->shape != SHAPE_SORTED,
                              .node = calloc((size_t)nodes, sizeof *drawing.node)};
    if (!drawing.node) return FAULT_NO_MEMORY(fault);
    drawing.shares_alike = family->counts != COUNTS_ANY || seed % 2;
    struct walk walk = {0};
    bool made = false;
    for (size_t attempt = 0, spent = 0;
         !made && attempt < ATTEMPTS && spent < 32 * (size_t)drawing.room;
         attempt++, spent += walk.steps) {
        if (attempt > 0) loosen(&drawing, &walk, (int)attempt);
        for (int id = 0; id < nodes; id++) {
            struct node_draw *own = &drawing.node[id];
            own->palette = random_word(&drawing.random);
            own->values = drawing.style.values == VALUES_MIXED
                              ? (enum values)(own->palette % VALUES_MIXED)
                              : drawing.style.values;
        }
        drawing.retries = 0;
        drawing.retrying = 0;
        walk = (struct walk){.supplier = &supplier,
                             .context = &drawing,
                             .input = input,
                             .bounds = {.subtask = subtask},
                             .fault = fault,
                             .most_steps = (size_t)FFWD_MIN(10 * drawing.room, WALK_MOST_STEPS),
                             .foresees = true};
        made = walk_layout(&walk);
        if (!made && fault->blame == BLAME_SYSTEM) break;
    }
    for (int id = 0; id < nodes; id++) free(drawing.node[id].plan.value);
    free(drawing.node);
    if (made || fault->blame != BLAME_INPUT || !walk.culprit) return made;
    struct fault last = *fault;
    return FAULT_AT(fault, BLAME_LAYOUT, walk.culprit->at, "no valid input was found: %.500s",
                    last.message);
}
