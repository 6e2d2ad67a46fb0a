/* Bounds expressions by interval arithmetic, and keeps the extremes of inputs. */
#include "layout/reach.h"

#include "layout/arithmetic.h"

/* Each name is bounded by its own range's names, so a long chain of them would branch too much. */
enum { MOST_STEPS = 10000 };

static const struct range anything = {INT64_MIN, INT64_MAX};

struct bounding {
    const struct subtask *subtask;
    int steps;
};

static struct range bound_node(struct bounding *bounding, const struct node *node);

/* For an operation that is monotone in each operand, the extremes are at the corners. */
static struct range bound_corners(enum operation operation, struct range left, struct range right) {
    struct range result = {INT64_MAX, INT64_MIN};
    for (int corner = 0; corner < 4; corner++) {
        int64_t first = corner / 2 ? left.most : left.least;
        int64_t second = corner % 2 ? right.most : right.least;
        wide value;
        if (operate(operation, first, second, &value)) return anything;
        result.least = FFWD_MIN(result.least, wide_clamp(value));
        result.most = FFWD_MAX(result.most, wide_clamp(value));
    }
    return result;
}

static struct range bound_expression(struct bounding *bounding, const struct expression *part) {
    if (!part->latest) return (struct range){wide_clamp(part->value), wide_clamp(part->value)};
    if (bounding->steps++ > MOST_STEPS) return anything;
    if (part->operation == OP_NAME || part->operation == OP_ELEMENT)
        return part->node->kind == NODE_LETTER ? anything : bound_node(bounding, part->node);
    if (!part->left || !part->right) return anything;
    struct range left = bound_expression(bounding, part->left);
    struct range right = bound_expression(bounding, part->right);
    switch (part->operation) {
    case OP_ADD:
    case OP_SUBTRACT:
    case OP_MULTIPLY:
    case OP_MIN:
    case OP_MAX: return bound_corners(part->operation, left, right);
    case OP_DIVIDE: return right.least > 0 ? bound_corners(OP_DIVIDE, left, right) : anything;
    case OP_POWER: return left.least > 0 ? bound_corners(OP_POWER, left, right) : anything;
    default: return anything;
    }
}

static struct range bound_node(struct bounding *bounding, const struct node *node) {
    wide least = bound_expression(bounding, node->least).least;
    wide most = bound_expression(bounding, node->most).most;
    for (const struct rule *rule = node->rules; rule; rule = rule->next)
        if (rule->subtask == bounding->subtask) rule_narrow(rule, node, &least, &most);
    return (struct range){wide_clamp(least), wide_clamp(most)};
}

struct range node_extremes(const struct node *node, const struct subtask *subtask) {
    return bound_node(&(struct bounding){subtask, 0}, node);
}

bool reach_add(struct reach *reach, const struct input *input) {
    int nodes = input->layout->nodes;
    if (!reach->seen) {
        reach->seen = FFWD_TAKE(&reach->arena, struct range, (size_t)nodes);
        if (!reach->seen) return false;
        for (int id = 0; id < nodes; id++) reach->seen[id] = (struct range){INT64_MAX, INT64_MIN};
    }
    for (int id = 0; id < nodes; id++) {
        const struct column *column = &input->column[id];
        struct range seen = reach->seen[id];
        for (size_t i = 0; i < column->count; i++) {
            seen.least = FFWD_MIN(seen.least, column->value[i]);
            seen.most = FFWD_MAX(seen.most, column->value[i]);
        }
        reach->seen[id] = seen;
    }
    return true;
}

void reach_close(struct reach *reach) {
    ffwd_arena_close(&reach->arena);
    reach->seen = NULL;
}

/* A vertex or an index is bounded by a count, and has no limit of its own. */
static bool has_upper_limit(const struct node *node, const struct subtask *subtask) {
    return node->is_count || node->is_free || field_limit(node, subtask) < INT64_MAX;
}

void reach_gaps(const struct reach *reach, const struct layout *layout,
                const struct subtask *subtask, bool lower_too, struct ffwd_arena *arena,
                struct strings *gaps) {
    for (int id = 0; reach->seen && id < layout->nodes; id++) {
        const struct node *node = layout->node[id];
        struct range seen = reach->seen[id];
        if (node->kind != NODE_NUMBER && !node->is_free) continue;
        if (!node->name || is_real(node) || node->words) continue;
        if (seen.least > seen.most) continue;
        struct range limits = node_extremes(node, subtask);
        struct range usual = node_extremes(node, NULL);
        const char *name = node->is_free ? string_format(arena, "|%s|", node->name) : node->name;
        if (lower_too && !node->least->latest && seen.least > limits.least)
            strings_add(arena, gaps,
                        string_format(arena, "%s = %" PRId64 " (the least is %" PRId64 ")", name,
                                      limits.least, seen.least));
        if (limits.most == INT64_MAX || !has_upper_limit(node, subtask)) continue;
        if (subtask && field_limit(node, subtask) >= usual.most) continue;
        if (seen.most < limits.most)
            strings_add(arena, gaps,
                        string_format(arena, "%s = %" PRId64 " (the largest is %" PRId64 ")", name,
                                      limits.most, seen.most));
    }
}
