#include "layout/mend.h"

#include "layout/arithmetic.h"

#include <stdlib.h>

struct node_mend {
    size_t next; /* in the edited column */
    int64_t old_length;
    int64_t old_row;
    int64_t drop_at;
    bool follows_gone;
    size_t pass;
    int64_t probe; /* below it a distinct column has no free value worth trying */
};

struct mending {
    const struct input *edited;
    const struct edit *edit;
    struct node_mend *node;
    const struct node *inventing; /* within which there are no old values, or NULL */
    struct column *order;
    struct survey *survey;
};

static bool is_invented(struct mending *mending, const struct node *node) {
    if (mending->inventing && (!node_holds(mending->inventing, node) || node == mending->inventing))
        mending->inventing = NULL;
    return mending->inventing;
}

static int64_t take_old(struct mending *mending, const struct node *node) {
    const struct column *column = &mending->edited->column[node->id];
    size_t *next = &mending->node[node->id].next;
    return *next < column->count ? column->value[(*next)++] : 0;
}

static void skip_old(struct mending *mending, const struct node *node) {
    for (; node; node = node->next) {
        int64_t value = node->kind == NODE_LINE ? 1 : take_old(mending, node);
        if (node->kind == NODE_EITHER) skip_old(mending, choice_of(node, value)->child);
        for (; (is_sequence(node) || node->kind == NODE_LINE) && value > 0; value--)
            skip_old(mending, node->child);
    }
}

/* Whether the spot is the latest value taken from its column. */
static bool is_current(const struct mending *mending, struct spot spot) {
    return spot.node && mending->node[spot.node->id].next == spot.index + 1;
}

static bool record(struct walk *walk, const struct node *node, int64_t value, int64_t least,
                   int64_t most) {
    struct mending *mending = walk->context;
    struct cell cell = {{node, walk->input->column[node->id].count}, least, most};
    return (column_push(mending->order, value) &&
            (!mending->survey || node->is_free ||
             buffer_append(&mending->survey->cells, (const char *)&cell, sizeof cell))) ||
           FAULT_NO_MEMORY(walk->fault);
}

/* Through its own range, or through the index of a sequence, or an earlier end of the same edge. */
static bool is_bounded_by(const struct node *field, const struct node *bound) {
    const struct node *latest = field->most->latest;
    if (field->is_count || !latest) return false;
    return expression_names(field->most, bound) ||
           (latest != bound && latest->most && expression_names(latest->most, bound));
}

static int64_t renumber(struct walk *walk, const struct node *field, int64_t value) {
    const struct mending *mending = walk->context;
    const struct edit *edit = mending->edit;
    if (!is_current(mending, edit->bound) || !is_bounded_by(field, edit->bound.node)) return value;
    while (field->least->latest && field->least->latest->least) field = field->least->latest;
    wide offset = value - field->least->value;
    return offset >= 0 && offset < (wide)edit->offsets
               ? wide_clamp(field->least->value + edit->renumbered[offset])
               : value;
}

static bool mend_value(struct walk *walk, const struct node *field, struct node_state *state) {
    struct mending *mending = walk->context;
    const struct column *column = &walk->input->column[field->id];
    bool ordered = field->order && !walk->bounds.loose;
    int64_t least = state->least;
    if (ordered && field->order >= ORDER_SORTED && column->count > state->pass_start)
        least = FFWD_MAX(least, wide_clamp((wide)column->value[column->count - 1] +
                                           (field->order == ORDER_INCREASING)));
    int64_t value =
        is_invented(mending, field) ? 0 : renumber(walk, field, take_old(mending, field));
    value = FFWD_MIN(FFWD_MAX(value, least), state->most);
    int64_t *probe = &mending->node[field->id].probe;
    if (column->count == state->pass_start) *probe = simplest_in(least, state->most);
    while (ordered && set_find(&state->seen, (struct key){(uint64_t)value, 0}) >= 0 &&
           *probe < state->most)
        value = *probe = FFWD_MAX(*probe + (value == *probe), least);
    state->value = FFWD_MIN(value, state->most);
    return record(walk, field, state->value, least, state->most);
}

static bool mend_choice(struct walk *walk, const struct node *either, int64_t *choice) {
    struct mending *mending = walk->context;
    if (!is_invented(mending, either)) {
        *choice = take_old(mending, either);
        if (mending->edit->choice.node == either && is_current(mending, mending->edit->choice)) {
            skip_old(mending, choice_of(either, *choice)->child);
            *choice = mending->edit->chosen;
            mending->inventing = either;
        }
    }
    return record(walk, either, *choice, 0, *choice);
}

static struct spot latest_spot(const struct walk *walk, const struct node *node) {
    size_t count = node && node->kind == NODE_NUMBER ? walk->input->column[node->id].count : 0;
    return (struct spot){count ? node : NULL, count - 1};
}

static bool survey_pass(struct walk *walk, const struct node *sequence,
                        const struct node_state *state) {
    struct mending *mending = walk->context;
    struct survey *survey = mending->survey;
    const struct node *around = sequence->sequence;
    struct pass pass = {.spot = {sequence, walk->input->column[sequence->id].count},
                        .length = state->length,
                        .counter = latest_spot(walk, sequence->counter),
                        .vertices = latest_spot(
                            walk, sequence->graph.vertices ? sequence->graph.vertices->node : NULL),
                        .first_cell = survey->cells.length / sizeof(struct cell),
                        .around = around ? mending->node[around->id].pass : SIZE_MAX,
                        .row = around ? walk->state[around->id].done : 0};
    if (sequence->is_free) pass.counter = pass.spot;
    mending->node[sequence->id].pass = survey->passes.length / sizeof pass;
    return buffer_append(&survey->passes, (const char *)&pass, sizeof pass) ||
           FAULT_NO_MEMORY(walk->fault);
}

static bool mend_sequence(struct walk *walk, const struct node *sequence,
                          struct node_state *state) {
    struct mending *mending = walk->context;
    const struct edit *edit = mending->edit;
    struct node_mend *own = &mending->node[sequence->id];
    own->old_length = is_invented(mending, sequence) ? 0 : take_old(mending, sequence);
    own->old_row = 0;
    bool is_cut = is_current(mending, edit->counter) &&
                  (sequence == edit->counter.node ||
                   (!sequence->is_free && expression_names(sequence->most, edit->counter.node)));
    if (sequence->is_free) {
        state->length = FFWD_MIN(
            FFWD_MAX(own->old_length - (is_cut ? edit->count : 0), state->least), state->most);
        if (!record(walk, sequence, state->length, 0, 0)) return false;
    }
    int64_t excess = own->old_length - state->length;
    own->drop_at = is_cut && excess > 0
                       ? (int64_t)FFWD_MIN((wide)edit->at * excess / edit->count, state->length)
                       : state->length;
    own->follows_gone = edit->gone && sequence != edit->sequence &&
                        is_current(mending, edit->bound) &&
                        expression_names(sequence->most, edit->bound.node) &&
                        own->old_length == (int64_t)edit->offsets;
    return !mending->survey || survey_pass(walk, sequence, state);
}

static enum next_row mend_row(struct walk *walk, const struct node *sequence,
                              struct node_state *state) {
    struct mending *mending = walk->context;
    struct node_mend *own = &mending->node[sequence->id];
    if (is_invented(mending, sequence)) return ROW_FOLLOWS;
    for (; own->old_length - own->old_row > state->length - state->done; own->old_row++) {
        if (own->follows_gone ? !mending->edit->gone[own->old_row] : state->done != own->drop_at)
            break;
        skip_old(mending, sequence->child);
    }
    if (own->old_row++ >= own->old_length) mending->inventing = sequence;
    return ROW_FOLLOWS;
}

static bool mend_end(struct walk *walk, const struct node *node) {
    struct mending *mending = walk->context;
    struct node_mend *own = &mending->node[node->id];
    if (!is_sequence(node)) return true;
    for (; own->old_row < own->old_length; own->old_row++) skip_old(mending, node->child);
    if (mending->survey)
        ((struct pass *)mending->survey->passes.bytes)[own->pass].end_cell =
            mending->survey->cells.length / sizeof(struct cell);
    return true;
}

bool input_mend(const struct input *edited, const struct edit *edit, struct bounds bounds,
                struct input *mended, struct column *order, struct survey *survey,
                struct fault *fault) {
    enum { GROWTH = 1000 };
    static const struct supplier supplier = {mend_value, mend_choice, NULL, mend_sequence,
                                             mend_row,   mend_end,    NULL};
    struct mending mending = {
        edited, edit,  calloc((size_t)edited->layout->nodes, sizeof *mending.node),
        NULL,   order, survey};
    struct walk walk = {.supplier = &supplier,
                        .context = &mending,
                        .input = mended,
                        .bounds = bounds,
                        .fault = fault};
    /* A count that an edit raised by chance must not cost more than the input did. */
    walk.most_steps = GROWTH + 3 * edited->tokens;
    for (int id = 0; id < edited->layout->nodes; id++)
        for (size_t i = 0; is_sequence(edited->layout->node[id]) && i < edited->column[id].count;
             i++)
            walk.most_steps += 3 * (size_t)edited->column[id].value[i];
    order->count = 0;
    if (survey) survey->cells.length = survey->passes.length = 0;
    bool valid = mending.node ? walk_layout(&walk) : FAULT_NO_MEMORY(fault);
    free(mending.node);
    return valid;
}
