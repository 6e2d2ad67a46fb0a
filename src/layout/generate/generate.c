/* The supplier that draws. What can be planned is, rules steer the rest, and a row that still
 * breaks one is drawn again. If that fails too, the whole input is, smaller or more freely. */
#include "layout/arithmetic.h"
#include "layout/generate/draw.h"
#include "layout/primes.h"

#include <stdlib.h>

enum { FREE_RETRIES = 400, RETRIES_A_TOKEN = 8, ATTEMPTS = 200, LEAST_ROOM = 1000000 };
enum { ROOM_OF_A_PROBE = 1000 };

/* What a family that constructs tries, for the fields that broke a rule, before it loosens. */
static const enum pattern remedies[] = {PATTERN_NONE, PATTERN_RISING, PATTERN_FALLING};

/* Tries at random, and then the values that follow one that is taken. */
static void make_distinct(struct drawing *drawing, struct node_state *state) {
    enum { MOST_PROBES = 4096 };
    for (int probes = 0; probes < MOST_PROBES && set_has_value(&state->seen, state->value);
         probes++) {
        if (probes < ROW_ATTEMPTS || state->value == state->most)
            state->value = random_between(&drawing->random, state->least, state->most);
        else
            state->value++;
    }
}

/* Keeps a column's order as it goes, with room left for the rows to come. */
static void draw_in_order(struct walk *walk, const struct node *field, struct node_state *state) {
    const struct node_state *sequence = &walk->state[field->sequence->id];
    state->least = (int64_t)FFWD_MIN(least_in_order(walk, field), state->most);
    state->most = (int64_t)FFWD_MAX(most_in_order(walk, field), state->least);
    wide step = ((wide)state->most - state->least) / (sequence->length - sequence->done);
    wide from = field->falls ? state->most - step : state->least;
    state->value = draw_value(walk->context, field, (int64_t)from, (int64_t)(from + step));
}

static int64_t draw_unplanned(struct walk *walk, const struct node *field,
                              const struct node_state *state) {
    struct drawing *drawing = walk->context;
    if (is_length(field)) return draw_count(walk, field, state->least, state->most);
    if (drawing->node[field->id].takes_share) return state->most;
    if (drawing->node[field->id].pattern == PATTERN_NONE)
        return draw_value(drawing, field, state->least, state->most);
    const struct column *column = &walk->input->column[field->id];
    struct column_so_far so_far = {.row = (int64_t)(column->count - state->pass_start),
                                   .rows = walk->state[field->sequence->id].length,
                                   .least = state->least,
                                   .most = state->most};
    if (so_far.row > 0) so_far.value = column->value + state->pass_start;
    return draw_in_pattern(walk, field, so_far);
}

/* Also for the length of a free word. */
static void draw_and_steer(struct walk *walk, const struct node *node, struct node_state *state) {
    struct drawing *drawing = walk->context;
    state->value = draw_unplanned(walk, node, state);
    if (is_field(node) && node->order == ORDER_DISTINCT) make_distinct(drawing, state);
    if (is_field(node) && node->order > ORDER_DISTINCT) draw_in_order(walk, node, state);
    if (drawing->node[node->id].takes_share && !node->order) take_share(walk, node, state);
    if (node->hints) steer_by_hints(walk, node, state);
    if (node->is_prime) state->value = prime_near(state->value, state->least, state->most);
    if (node->form == FORM_BALANCED && state->value % 2)
        state->value += state->value > state->least ? -1 : 1;
}

/* Takes any value of the pool, or one of those after it if that is out of range or is taken. */
static void draw_from_pool(struct walk *walk, const struct node *field, struct node_state *state) {
    struct drawing *drawing = walk->context;
    const struct column *column = &walk->input->column[field->pool->id];
    size_t start = walk->state[field->pool->id].pass_start;
    int64_t count = (int64_t)(column->count - start);
    state->value = state->least;
    int64_t first = count > 0 ? random_between(&drawing->random, 0, count - 1) : 0;
    for (int64_t probes = 0; probes < FFWD_MIN(count, ROW_ATTEMPTS); probes++) {
        int64_t value = column->value[start + (size_t)((first + probes) % count)];
        if (value < state->least || value > state->most) continue;
        state->value = value;
        if (!set_has_value(&state->seen, value)) return;
    }
}

static bool draw_field(struct walk *walk, const struct node *field, struct node_state *state) {
    struct drawing *drawing = walk->context;
    const struct node_draw *own = &drawing->node[field->id];
    size_t row = walk->input->column[field->id].count - own->plan_start;
    if (row < own->plan.count) {
        state->value = own->plan.value[row];
        if (state->value >= state->least && state->value <= state->most) return true;
        return walk_refuse(walk, field, walk->at, "the edges do not fit the range of %.40s",
                           field->name);
    }
    if (field->pool)
        draw_from_pool(walk, field, state);
    else
        draw_and_steer(walk, field, state);
    if (field->is_vertices) drawing->vertices = FFWD_MIN(state->value, INPUT_MOST_TOKENS);
    return true;
}

/* A column that is to come out in some order is drawn all at once, unless rules must steer it. */
static bool can_plan(const struct walk *walk, const struct node *field) {
    enum shape shape = ((const struct drawing *)walk->context)->style.shape;
    enum pattern pattern = ((const struct drawing *)walk->context)->node[field->id].pattern;
    if (!has_steady_range(field) || field->is_count) return false;
    if (field->order == ORDER_DISTINCT &&
        (pattern == PATTERN_MIDDLE_PIVOT || pattern == PATTERN_MEDIAN_PIVOT))
        return false;
    if (field->is_prime || field->pool || field->parent->form) return false;
    for (const struct rule *hint = field->hints; hint; hint = hint->next)
        if (rule_applies(walk, hint) && !hint->subtask) return false;
    return field->order || shape == SHAPE_SORTED || shape == SHAPE_REVERSED;
}

static void reverse(struct column *column) {
    for (size_t i = 0; i < column->count / 2; i++) {
        int64_t moved = column->value[i];
        column->value[i] = column->value[column->count - 1 - i];
        column->value[column->count - 1 - i] = moved;
    }
}

/* Distinct values are sorted ones from a narrower range, each raised by its place. False if memory
 * runs out. */
static bool plan_column(struct walk *walk, const struct node *field, int64_t rows) {
    struct drawing *drawing = walk->context;
    struct node_state *state = &walk->state[field->id];
    struct column *plan = &drawing->node[field->id].plan;
    bool is_strict = field->order == ORDER_DISTINCT || field->order == ORDER_INCREASING;
    if (!can_plan(walk, field) || !walk_range(walk, field, state)) return true;
    if (is_strict && (wide)state->most - state->least + 1 < rows) return true;
    if (!column_reserve(plan, (size_t)rows)) return false;
    struct column_so_far so_far = {plan->value, 0, rows, state->least,
                                   state->most - (is_strict ? rows - 1 : 0)};
    for (; so_far.row < rows; so_far.row++)
        plan->value[so_far.row] = draw_in_pattern(walk, field, so_far);
    plan->count = (size_t)rows;
    sort_increasing(plan->value, plan->count);
    for (int64_t row = 0; is_strict && row < rows; row++) plan->value[row] += row;
    state->trusted = true;
    if (field->falls) reverse(plan);
    if (field->order >= ORDER_SORTED || drawing->style.shape == SHAPE_SORTED) return true;
    if (drawing->style.shape == SHAPE_REVERSED)
        reverse(plan);
    else
        random_shuffle(&drawing->random, plan->value, plan->count);
    return true;
}

static bool is_end_of_edge(const struct node *sequence, const struct node *field) {
    return sequence && (field == sequence->graph.end[0] || field == sequence->graph.end[1]);
}

/* The ends of an edge belong to their graph's plan, even where they are a list of two. */
static bool plan_pass(struct walk *walk, const struct node *sequence, struct node_state *state) {
    struct drawing *drawing = walk->context;
    for (int id = sequence->id + 1; id <= sequence->last; id++) {
        const struct node *field = walk->input->layout->node[id];
        bool is_end = is_end_of_edge(sequence, field);
        if (!is_field(field) || is_end_of_edge(sequence->sequence, field)) continue;
        if (field->sequence != sequence && !is_end) continue;
        drawing->node[id].plan.count = 0;
        drawing->node[id].plan_start = walk->input->column[id].count;
        if (is_end || state->length == 0 || sequence->order != ORDER_ANY) continue;
        if (!plan_column(walk, field, state->length)) return false;
    }
    return !sequence->graph.vertices || plan_edges(walk, sequence, state);
}

static bool draw_sequence(struct walk *walk, const struct node *sequence,
                          struct node_state *state) {
    if (sequence->is_free) {
        draw_and_steer(walk, sequence, state);
        state->length = state->value;
    }
    return plan_pass(walk, sequence, state) || FAULT_NO_MEMORY(walk->fault);
}

static bool draw_choice(struct walk *walk, const struct node *either, int64_t *choice) {
    struct drawing *drawing = walk->context;
    *choice = random_between(&drawing->random, 0, count_choices(either) - 1);
    return true;
}

static enum next_row draw_row(struct walk *walk, const struct node *sequence,
                              struct node_state *state) {
    struct drawing *drawing = walk->context;
    (void)state;
    if (sequence->kind == NODE_REPEAT) drawing->retrying = 0;
    return ROW_FOLLOWS;
}

static bool draw_again(struct walk *walk, const struct node *repeat, int attempts) {
    struct drawing *drawing = walk->context;
    (void)repeat;
    drawing->retrying = attempts;
    if (attempts >= ROW_ATTEMPTS) return false;
    if (drawing->retries++ >= FREE_RETRIES + walk->input->tokens * RETRIES_A_TOKEN) return false;
    return walk->fault->blame != BLAME_SYSTEM && !walk->too_long;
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
    drawing->style.pattern = PATTERN_NONE;
    if (drawing->size > TINY_COUNT) drawing->size /= 2;
    if (attempt > ATTEMPTS / 2) drawing->size = random_magnitude(&drawing->random, 1, 1000);
}

static bool is_named_by(const struct node *culprit, const struct node *field) {
    if (node_holds(culprit, field) && culprit->parent) return true;
    for (const struct rule *rule = culprit->rules; rule; rule = rule->next)
        if (expression_names(rule->condition, field)) return true;
    return expression_names(culprit->least, field) || expression_names(culprit->most, field);
}

static void note_broken_rule(struct drawing *drawing, const struct walk *failed) {
    const struct layout *layout = failed->input->layout;
    for (int id = 0; failed->culprit && id < layout->nodes; id++)
        if (is_named_by(failed->culprit, layout->node[id])) drawing->node[id].broke_a_rule = true;
}

static enum values values_for(enum values style, uint64_t palette) {
    if (style == VALUES_MIXED) return (enum values)(palette % VALUES_MIXED);
    if (style == VALUES_ANY_OR_SMALL) return palette % 2 ? VALUES_ANY : VALUES_SMALL;
    return style;
}

/* `remedy` is for the fields that broke a rule, or NULL. */
static void begin_attempt(struct drawing *drawing, const struct layout *layout,
                          const enum pattern *remedy) {
    for (int id = 0; id < layout->nodes; id++) {
        struct node_draw *own = &drawing->node[id];
        own->palette = random_word(&drawing->random);
        own->values = values_for(drawing->style.values, own->palette);
        own->pattern = drawing->style.pattern;
        if (remedy && own->broke_a_rule) {
            own->values = VALUES_ANY;
            own->pattern = *remedy;
        }
        if (!can_follow_pattern(layout->node[id])) own->pattern = PATTERN_NONE;
        if (own->pattern == PATTERN_TWO_BRANCHES && !is_parent(layout->node[id]))
            own->pattern = PATTERN_NONE;
    }
    drawing->retries = 0;
    drawing->retrying = 0;
}

static void study_layout(struct drawing *drawing, const struct layout *layout) {
    enum counts counts = drawing->style.counts;
    bool shares = counts >= COUNTS_LEAST_SHARE && counts <= COUNTS_ANY_SHARE;
    bool has_shared_bound = false;
    for (int id = 0; id < layout->nodes; id++) {
        const struct node *node = layout->node[id];
        const struct node *start = is_field(node) ? range_start_of(node) : NULL;
        drawing->node[id].range_start = start;
        if (start) drawing->node[start->id].range_end = node;
        drawing->node[id].takes_share = shares && shares_bound_with_later(layout, node);
        has_shared_bound |= drawing->node[id].takes_share;
    }
    const struct node *first_count = first_of_two_counts(layout);
    if (shares && !has_shared_bound && first_count)
        drawing->node[first_count->id].takes_share = true;
}

static bool draw_input(struct drawing *drawing, struct walk *walk) {
    enum { WORK_IN_ROOMS = 32, STEPS_IN_ROOMS = 10 };
    const struct walk fresh = *walk;
    int remedies_left = drawing->style.constructs ? (int)FFWD_COUNT(remedies) : 0;
    const enum pattern *remedy = NULL;
    size_t spent = 0;
    for (int loosenings = 0; loosenings < ATTEMPTS;) {
        begin_attempt(drawing, fresh.input->layout, remedy);
        *walk = fresh;
        walk->most_steps = (size_t)FFWD_MIN(STEPS_IN_ROOMS * drawing->room, WALK_MOST_STEPS);
        if (walk_layout(walk)) return true;
        spent += walk->steps;
        if (walk->too_long && drawing->room == ROOM_OF_A_PROBE) break;
        if (walk->fault->blame == BLAME_SYSTEM || spent >= WORK_IN_ROOMS * (size_t)drawing->room)
            break;
        if (remedies_left > 0 && !walk->too_long) {
            note_broken_rule(drawing, walk);
            remedy = &remedies[(int)FFWD_COUNT(remedies) - remedies_left--];
        } else {
            remedy = NULL;
            loosen(drawing, walk, ++loosenings);
        }
    }
    return false;
}

static bool relabels_vertices(enum shape shape) {
    if (shape == SHAPE_SHORTCUTS || shape == SHAPE_GRID) return false;
    return shape != SHAPE_PATH && shape != SHAPE_SORTED;
}

/* A probe gives up early, and takes an input that is only too long for it as possible. */
static bool generate(struct input *input, const struct family *family,
                     const struct subtask *subtask, int64_t size, uint64_t seed, bool is_probe,
                     struct fault *fault) {
    static const struct supplier supplier = {.value = draw_field,
                                             .choose = draw_choice,
                                             .begin = draw_sequence,
                                             .row = draw_row,
                                             .retry = draw_again};
    const struct layout *layout = input->layout;
    struct drawing drawing = {.random = random_seeded(seed, family->name),
                              .style = *family,
                              .size = is_tiny_family(family) ? FFWD_MIN(size, TINY_COUNT) : size,
                              .room = is_probe ? ROOM_OF_A_PROBE : FFWD_MAX(size, LEAST_ROOM),
                              .relabels = relabels_vertices(family->shape),
                              .shares_alike = family->counts != COUNTS_ONE_LARGE_CASE,
                              .node = calloc((size_t)layout->nodes, sizeof *drawing.node)};
    if (!drawing.node) return FAULT_NO_MEMORY(fault);
    if (family->counts == COUNTS_ANY) drawing.shares_alike = seed % 2;
    if (family->constructs) study_layout(&drawing, layout);
    struct walk walk = {.supplier = &supplier,
                        .context = &drawing,
                        .input = input,
                        .bounds = {.subtask = subtask},
                        .fault = fault,
                        .foresees = true};
    bool made = draw_input(&drawing, &walk) || (is_probe && walk.too_long);
    for (int id = 0; id < layout->nodes; id++) free(drawing.node[id].plan.value);
    free(drawing.node);
    if (made || fault->blame != BLAME_INPUT || !walk.culprit) return made;
    struct fault last = *fault;
    return FAULT_AT(fault, BLAME_LAYOUT, walk.culprit->at, "no valid input was found: %.500s",
                    last.message);
}

bool layout_generate(struct input *input, const struct family *family,
                     const struct subtask *subtask, int64_t size, uint64_t seed,
                     struct fault *fault) {
    return generate(input, family, subtask, size, seed, false, fault);
}

bool layout_seems_feasible(struct input *input) {
    enum { SIZE = 12 };
    const struct family *families[MOST_FAMILIES];
    struct fault fault;
    return layout_families(input->layout, families) > 0 &&
           generate(input, families[0], NULL, SIZE, 1, true, &fault);
}
