/* Looks up what a parsed layout says. */
#include "layout/layout.h"

#include "base/strings.h"
#include "layout/arithmetic.h"

void layout_close(struct layout *layout) {
    ffwd_arena_close(&layout->arena);
}

const struct subtask *layout_subtask(const struct layout *layout, const char *name) {
    const struct subtask *subtask = layout->subtasks;
    while (subtask && !string_is(subtask->name, name)) subtask = subtask->next;
    return subtask;
}

static wide constant_bound(const struct expression *most) {
    if (most->operation != OP_MIN) return most->latest ? INT64_MAX : most->value;
    wide left = constant_bound(most->left);
    wide right = constant_bound(most->right);
    return FFWD_MIN(left, right);
}

int64_t field_limit(const struct node *field, const struct subtask *subtask) {
    wide least = INT64_MIN;
    wide most = constant_bound(field->most);
    for (const struct rule *rule = field->rules; rule; rule = rule->next)
        if (rule->subtask == subtask) rule_narrow(rule, field, &least, &most);
    return wide_clamp(most);
}
