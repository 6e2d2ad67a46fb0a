/* The supplier that replays an edited input, and puts right whatever the edit has broken. */
#include "layout/shrink/repair.h"

#include "layout/arithmetic.h"
#include "layout/primes.h"

#include <stdlib.h>

struct node_repair {
    size_t next; /* in the edited column */
    /* Of a sequence's present pass. */
    int64_t old_length;
    int64_t old_row;
    int64_t delete_at;     /* the new row at which the old rows that are too many are skipped */
    bool follows_gone;     /* it loses the rows whose offsets are gone instead */
    size_t pass;           /* in the survey */
    int64_t lowest_unused; /* below it a distinct column has no free value worth trying */
};

struct repair {
    const struct input *edited;
    const struct edit *edit;
    struct node_repair *node;
    const struct node *inventing; /* within which there are no old values, or NULL */
    struct column *order;
    struct survey *survey;
};

/* Inventing ends as soon as the walk has left the node that began it. */
static bool is_invented(struct repair *repair, const struct node *node) {
    const struct node *inventing = repair->inventing;
    if (!inventing) return false;
    if (node == inventing || !node_holds(inventing, node)) repair->inventing = NULL;
    return repair->inventing;
}

static int64_t take_old(struct repair *repair, const struct node *node) {
    const struct column *column = &repair->edited->column[node->id];
    size_t *next = &repair->node[node->id].next;
    return *next < column->count ? column->value[(*next)++] : 0;
}

static void skip_old(struct repair *repair, const struct node *node) {
    for (; node; node = node->next) {
        int64_t value = take_old(repair, node);
        if (node->kind == NODE_LINE) skip_old(repair, node->child);
        if (node->kind == NODE_EITHER) skip_old(repair, choice_of(node, value)->child);
        for (int64_t row = 0; is_sequence(node) && row < value; row++)
            skip_old(repair, node->child);
    }
}

/* Whether the location is the latest value taken from its column. */
static bool is_current(const struct repair *repair, struct location location) {
    return location.node && repair->node[location.node->id].next == location.index + 1;
}

static bool record(struct walk *walk, const struct node *node, int64_t value, int64_t least,
                   int64_t most) {
    struct repair *repair = walk->context;
    struct cell cell = {{node, walk->input->column[node->id].count}, least, most};
    if (!column_push(repair->order, value)) return FAULT_NO_MEMORY(walk->fault);
    if (!repair->survey || node->is_free) return true;
    return buffer_append(&repair->survey->cells, (const char *)&cell, sizeof cell) ||
           FAULT_NO_MEMORY(walk->fault);
}

/* Through its own range, or through the index of a sequence, or an earlier end of the same edge. */
static bool is_bounded_by(const struct node *field, const struct node *bound) {
    const struct node *latest = field->most->latest;
    if (field->is_count || !latest) return false;
    if (expression_names(field->most, bound)) return true;
    return latest != bound && expression_names(latest->most, bound);
}

static int64_t renumber(struct walk *walk, const struct node *field, int64_t value) {
    const struct repair *repair = walk->context;
    const struct edit *edit = repair->edit;
    if (!is_current(repair, edit->bound) || !is_bounded_by(field, edit->bound.node)) return value;
    while (field->least->latest && field->least->latest->least) field = field->least->latest;
    wide offset = value - field->least->value;
    if (offset < 0 || offset >= (wide)edit->offsets) return value;
    return wide_clamp(field->least->value + edit->renumbered[offset]);
}

/* A value that its column has already becomes the lowest that it has not. */
static int64_t make_distinct(struct node_repair *own, const struct node_state *state, int64_t value,
                             int64_t least) {
    while (set_has_value(&state->seen, value) && own->lowest_unused < state->most) {
        if (value == own->lowest_unused) own->lowest_unused++;
        value = own->lowest_unused = FFWD_MAX(own->lowest_unused, least);
    }
    return FFWD_MIN(value, state->most);
}

static bool repair_value(struct walk *walk, const struct node *field, struct node_state *state) {
    struct repair *repair = walk->context;
    struct node_repair *own = &repair->node[field->id];
    bool is_ordered = field->order && !walk->bounds.loose;
    int64_t least = is_ordered ? wide_clamp(least_in_order(walk, field)) : state->least;
    int64_t value = 0;
    if (!is_invented(repair, field)) value = renumber(walk, field, take_old(repair, field));
    int64_t most = is_ordered ? wide_clamp(most_in_order(walk, field)) : state->most;
    most = FFWD_MAX(most, state->least);
    value = clamp_to(value, least, most);
    if (field->is_prime) value = prime_near(value, least, most);
    if (walk->input->column[field->id].count == state->pass_start)
        own->lowest_unused = simplest_in(least, state->most);
    state->value = is_ordered ? make_distinct(own, state, value, least) : value;
    return record(walk, field, state->value, least, most);
}

static bool repair_choice(struct walk *walk, const struct node *either, int64_t *choice) {
    struct repair *repair = walk->context;
    if (!is_invented(repair, either)) {
        *choice = take_old(repair, either);
        if (repair->edit->choice.node == either && is_current(repair, repair->edit->choice)) {
            skip_old(repair, choice_of(either, *choice)->child);
            *choice = repair->edit->chosen;
            repair->inventing = either;
        }
    }
    return record(walk, either, *choice, 0, *choice);
}

/* With no node if there is no such number. */
static struct location latest_location(const struct walk *walk, const struct node *node) {
    if (!node || node->kind != NODE_NUMBER) return (struct location){0};
    size_t count = walk->input->column[node->id].count;
    return count > 0 ? (struct location){node, count - 1} : (struct location){0};
}

static bool survey_pass(struct walk *walk, const struct node *sequence,
                        const struct node_state *state) {
    struct repair *repair = walk->context;
    struct survey *survey = repair->survey;
    const struct node *around = sequence->sequence;
    struct pass pass = {.location = {sequence, walk->input->column[sequence->id].count},
                        .length = state->length,
                        .counter = latest_location(walk, sequence->counter),
                        .first_cell = survey->cells.length / sizeof(struct cell),
                        .around = SIZE_MAX};
    if (sequence->is_free) pass.counter = pass.location;
    if (sequence->graph.vertices)
        pass.vertices = latest_location(walk, sequence->graph.vertices->node);
    if (around) {
        pass.around = repair->node[around->id].pass;
        pass.row = walk->state[around->id].done;
    }
    repair->node[sequence->id].pass = survey->passes.length / sizeof pass;
    return buffer_append(&survey->passes, (const char *)&pass, sizeof pass) ||
           FAULT_NO_MEMORY(walk->fault);
}

/* Whether the edit deletes rows from this pass. */
static bool is_cut(const struct repair *repair, const struct node *sequence) {
    struct location counter = repair->edit->counter;
    if (!is_current(repair, counter)) return false;
    return sequence->is_free ? sequence == counter.node
                             : expression_names(sequence->most, counter.node);
}

/* Whether it has a row for each offset that the edit renumbers, as a list of the vertices has. */
static bool has_row_for_each_offset(const struct repair *repair, const struct node *sequence) {
    const struct edit *edit = repair->edit;
    if (sequence == edit->sequence || !is_current(repair, edit->bound)) return false;
    if (!expression_names(sequence->most, edit->bound.node)) return false;
    return repair->node[sequence->id].old_length == (int64_t)edit->offsets;
}

static bool repair_sequence(struct walk *walk, const struct node *sequence,
                            struct node_state *state) {
    struct repair *repair = walk->context;
    const struct edit *edit = repair->edit;
    struct node_repair *own = &repair->node[sequence->id];
    own->old_length = is_invented(repair, sequence) ? 0 : take_old(repair, sequence);
    own->old_row = 0;
    int64_t deleted = is_cut(repair, sequence) ? edit->count : 0;
    if (sequence->is_free) {
        state->length = clamp_to(own->old_length - deleted, state->least, state->most);
        if (!record(walk, sequence, state->length, 0, 0)) return false;
    }
    /* A sequence of 2n rows loses two for each that n loses, from twice as far in. */
    int64_t excess = own->old_length - state->length;
    own->delete_at = state->length;
    if (deleted > 0 && excess > 0)
        own->delete_at = (int64_t)FFWD_MIN((wide)edit->at * excess / deleted, state->length);
    own->follows_gone = edit->gone && has_row_for_each_offset(repair, sequence);
    return !repair->survey || survey_pass(walk, sequence, state);
}

static enum next_row repair_row(struct walk *walk, const struct node *sequence,
                                struct node_state *state) {
    struct repair *repair = walk->context;
    struct node_repair *own = &repair->node[sequence->id];
    if (is_invented(repair, sequence)) return ROW_FOLLOWS;
    while (own->old_length - own->old_row > state->length - state->done) {
        bool is_deleted =
            own->follows_gone ? repair->edit->gone[own->old_row] : state->done == own->delete_at;
        if (!is_deleted) break;
        skip_old(repair, sequence->child);
        own->old_row++;
    }
    if (own->old_row++ >= own->old_length) repair->inventing = sequence;
    return ROW_FOLLOWS;
}

static bool repair_end(struct walk *walk, const struct node *node) {
    struct repair *repair = walk->context;
    struct node_repair *own = &repair->node[node->id];
    if (!is_sequence(node)) return true;
    for (; own->old_row < own->old_length; own->old_row++) skip_old(repair, node->child);
    if (repair->survey)
        ((struct pass *)repair->survey->passes.bytes)[own->pass].end_cell =
            repair->survey->cells.length / sizeof(struct cell);
    return true;
}

/* A count that an edit raised by chance must not cost much more than the input did. */
static size_t steps_allowed(const struct input *edited) {
    enum { SPARE_STEPS = 1000, GROWTH = 3 };
    size_t steps = edited->tokens;
    for (int id = 0; id < edited->layout->nodes; id++) {
        if (!is_sequence(edited->layout->node[id])) continue;
        for (size_t i = 0; i < edited->column[id].count; i++)
            steps += (size_t)edited->column[id].value[i];
    }
    return GROWTH * steps + SPARE_STEPS;
}

bool input_repair(const struct input *edited, const struct edit *edit, struct bounds bounds,
                  struct input *repaired, struct column *order, struct survey *survey,
                  struct fault *fault) {
    static const struct supplier supplier = {.value = repair_value,
                                             .choose = repair_choice,
                                             .begin = repair_sequence,
                                             .row = repair_row,
                                             .end = repair_end};
    struct repair repair = {.edited = edited, .edit = edit, .order = order, .survey = survey};
    struct walk walk = {.supplier = &supplier,
                        .context = &repair,
                        .input = repaired,
                        .bounds = bounds,
                        .fault = fault,
                        .most_steps = steps_allowed(edited)};
    order->count = 0;
    if (survey) survey->cells.length = survey->passes.length = 0;
    repair.node = calloc((size_t)edited->layout->nodes, sizeof *repair.node);
    bool valid = repair.node ? walk_layout(&walk) : FAULT_NO_MEMORY(fault);
    free(repair.node);
    return valid;
}
