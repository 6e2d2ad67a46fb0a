/* The supplier that counts. Its decisions are an odometer's digits: each walk replays them, and
 * the last one that was reached then moves on, so a broken rule prunes all that would follow. */
#include "layout/enumerate.h"

#include <stdlib.h>

enum { MOST_STEPS_FOR_ONE = 30000000, STEPS_OF_A_WALK = 10, LONGEST_INPUT = 100000 };

/* The values that a node may take up to a level. */
static struct range window_of(const struct enumerator *enumerator, const struct node *node,
                              int64_t level) {
    if (node->kind == NODE_LETTER) return (struct range){0, level - 1};
    struct range whole = enumerator->range[node->id];
    if (whole.least > 1 && !is_length(node))
        return (struct range){0, wide_clamp((wide)whole.least + level - 1)};
    if (whole.most < -1) return (struct range){wide_clamp((wide)whole.most - level + 1), 0};
    return (struct range){-level, FFWD_MAX(level, whole.least)};
}

/* Takes the present choice among so many, or the first if this decision is new. */
static bool decide(struct walk *walk, int64_t options, int64_t *choice) {
    struct enumerator *enumerator = walk->context;
    if (enumerator->depth == enumerator->choice.count &&
        (!column_push(&enumerator->choice, 0) || !column_push(&enumerator->options, options)))
        return FAULT_NO_MEMORY(walk->fault);
    *choice = enumerator->choice.value[enumerator->depth++];
    return true;
}

/* The last number of all must be new if none before it was, which spares a level most repeats. */
static bool must_be_new(const struct walk *walk, const struct node *node) {
    const struct enumerator *enumerator = walk->context;
    const struct layout *layout = enumerator->layout;
    if (enumerator->is_new || node->sequence) return false;
    return node == layout->field[layout->fields - 1];
}

static bool choose_value(struct walk *walk, const struct node *node, struct node_state *state) {
    struct enumerator *enumerator = walk->context;
    struct range window = window_of(enumerator, node, enumerator->levels_done + 1);
    struct range before = window_of(enumerator, node, enumerator->levels_done);
    int64_t least = FFWD_MAX(state->least, window.least);
    int64_t most = state->most;
    if (is_length(node) && most > enumerator->size) {
        most = enumerator->size;
        enumerator->is_cut = true;
    }
    if (least > state->least || most > window.most) enumerator->level_is_short = true;
    most = FFWD_MIN(most, window.most);
    if (must_be_new(walk, node) && least >= before.least && before.most < INT64_MAX)
        least = FFWD_MAX(least, before.most + 1);
    if (least > most) return walk_refuse(walk, node, walk->at, "this level has no value for it");
    int64_t choice;
    if (!decide(walk, most - least + 1, &choice)) return false;
    state->value = least + choice;
    if (state->value < before.least || state->value > before.most) enumerator->is_new = true;
    return true;
}

static bool choose_branch(struct walk *walk, const struct node *either, int64_t *choice) {
    return decide(walk, count_choices(either), choice);
}

static bool choose_length(struct walk *walk, const struct node *sequence,
                          struct node_state *state) {
    if (!sequence->is_free) return true;
    if (!choose_value(walk, sequence, state)) return false;
    state->length = state->value;
    return true;
}

/* False once every digit has run out. */
static bool advance(struct enumerator *enumerator) {
    for (size_t depth = enumerator->depth; depth > 0; depth--) {
        enumerator->choice.count = enumerator->options.count = depth;
        if (++enumerator->choice.value[depth - 1] < enumerator->options.value[depth - 1])
            return true;
    }
    enumerator->choice.count = enumerator->options.count = 0;
    return false;
}

static bool find_ranges(struct enumerator *enumerator) {
    const struct layout *layout = enumerator->layout;
    enumerator->range = FFWD_TAKE(&enumerator->arena, struct range, (size_t)layout->nodes);
    for (int id = 0; enumerator->range && id < layout->nodes; id++) {
        const struct node *node = layout->node[id];
        if (node->kind == NODE_NUMBER || node->is_free)
            enumerator->range[id] = node_extremes(node, enumerator->subtask);
    }
    return enumerator->range;
}

enum enumeration_step enumerator_next(struct enumerator *enumerator, struct input *input,
                                      struct fault *fault) {
    static const struct supplier supplier = {
        .value = choose_value, .choose = choose_branch, .begin = choose_length};
    if (!enumerator->range && !find_ranges(enumerator)) {
        (void)FAULT_NO_MEMORY(fault);
        return ENUMERATION_FAULT;
    }
    size_t most_steps = enumerator->is_hasty ? LONGEST_INPUT : MOST_STEPS_FOR_ONE;
    for (size_t steps = 0; steps < most_steps;) {
        if (enumerator->is_started && !advance(enumerator)) {
            if (!enumerator->level_is_short)
                return enumerator->is_cut ? ENUMERATION_STOPPED : ENUMERATION_COMPLETE;
            enumerator->levels_done++;
            enumerator->level_is_short = false;
        }
        enumerator->is_started = true;
        enumerator->depth = 0;
        enumerator->is_new = enumerator->levels_done == 0;
        struct walk walk = {.supplier = &supplier,
                            .context = enumerator,
                            .input = input,
                            .bounds = {.subtask = enumerator->subtask},
                            .fault = fault,
                            .most_steps = LONGEST_INPUT};
        bool valid = walk_layout(&walk);
        if (valid && enumerator->is_new) return ENUMERATED;
        if (!valid && fault->blame != BLAME_INPUT) return ENUMERATION_FAULT;
        if (walk.too_long) break;
        steps += walk.steps + STEPS_OF_A_WALK;
    }
    return ENUMERATION_STOPPED;
}

void enumerator_close(struct enumerator *enumerator) {
    free(enumerator->choice.value);
    free(enumerator->options.value);
    ffwd_arena_close(&enumerator->arena);
}

/* Writes nothing, and is false, for a node that may take all of its range. */
static bool write_bound(const struct enumerator *enumerator, const struct node *node,
                        const char *joint, struct writer *out) {
    struct range window = window_of(enumerator, node, enumerator->levels_done);
    struct range whole = enumerator->range[node->id];
    if (node->kind == NODE_LETTER) {
        if ((size_t)enumerator->levels_done >= strlen(node->text)) return false;
        writer_format(out, "%s%s of \"%.*s\"", joint, node->name, (int)enumerator->levels_done,
                      node->text);
        return true;
    }
    if (is_length(node)) window.most = FFWD_MIN(window.most, enumerator->size);
    if (window.least <= whole.least && window.most >= whole.most) return false;
    writer_string(out, joint);
    if (window.least > whole.least) writer_format(out, "%" PRId64 " <= ", window.least);
    writer_format(out, node->is_free ? "|%s|" : "%s", node->name);
    if (window.most < whole.most) writer_format(out, " <= %" PRId64, window.most);
    return true;
}

void enumerator_write_bounds(const struct enumerator *enumerator, struct writer *out) {
    const char *joint = "";
    for (int id = 0; id < enumerator->layout->nodes; id++) {
        const struct node *node = enumerator->layout->node[id];
        if (!node->name || (!is_field(node) && !node->is_free)) continue;
        if (write_bound(enumerator, node, joint, out)) joint = " and ";
    }
}
