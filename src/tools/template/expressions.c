/* Python rounds and takes remainders as a layout does, so only the names need care. */
#include "tools/template/expressions.h"

const char *python_string(struct ffwd_arena *arena, const char *text) {
    const char *inside = "";
    for (; *text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (byte < ' ')
            inside = string_format(arena, "%s\\x%02x", inside, byte);
        else
            inside = string_format(arena, "%s%s%c", inside, strchr("\"\\", byte) ? "\\" : "", byte);
    }
    return string_format(arena, "\"%s\"", inside);
}

const char *python_latest(const struct variables *variables, const struct node *node, int depth) {
    const char *text = variables->of[node->id]->local;
    for (; depth > 0; depth--) text = string_format(variables->arena, "%s[-1]", text);
    return text;
}

const char *python_row(const struct variables *variables, const struct node *sequence) {
    if (sequence == variables->cases) return "(case - 1)";
    return string_format(variables->arena, "row_%d", depth_of(variables, sequence) + 1);
}

static const char *present_value(const struct variables *variables, const struct node *node) {
    const char *value = python_latest(variables, node, depth_of(variables, node));
    return node->form == FORM_NUMERAL ? string_format(variables->arena, "str(%s)", value) : value;
}

static const char *operand(const struct variables *variables, const struct expression *expression,
                           const struct node *reading) {
    const char *text = python_expression(variables, expression, reading);
    bool is_call = expression->operation >= OP_MIN && expression->operation <= OP_GCD;
    bool is_bare = (expression->operation < OP_ADD && *text != '-') || is_call;
    return is_bare ? text : string_format(variables->arena, "(%s)", text);
}

static bool counts_from_one(const struct node *sequence) {
    return sequence->is_free || (!sequence->least->latest && sequence->least->value == 1);
}

static const char *first_index(const struct variables *variables, const struct node *sequence) {
    return counts_from_one(sequence) ? "1" : operand(variables, sequence->least, sequence);
}

const char *python_length(const struct variables *variables, const struct node *sequence) {
    if (counts_from_one(sequence)) return python_expression(variables, sequence->most, sequence);
    return string_format(variables->arena, "%s - %s + 1",
                         operand(variables, sequence->most, sequence),
                         first_index(variables, sequence));
}

/* Beside another list's element, a list's name stands for its own element in that place. */
static const char *name_in_python(const struct variables *variables, const struct node *node,
                                  const struct node *reading) {
    struct ffwd_arena *arena = variables->arena;
    if (node->kind == NODE_WORD)
        return string_format(arena, "len(%s)", present_value(variables, node));
    if (is_sequence(node))
        return string_format(arena, "(%s + %s)", python_row(variables, node),
                             first_index(variables, node));
    if (node->parent->kind != NODE_LIST || node == reading || !reading->sequence)
        return present_value(variables, node);
    return string_format(arena, "%s[%s]",
                         python_latest(variables, node, depth_of(variables, node) - 1),
                         python_row(variables, reading->sequence));
}

static const char *element_in_python(const struct variables *variables,
                                     const struct expression *element, const struct node *reading) {
    struct ffwd_arena *arena = variables->arena;
    const struct node *node = element->node;
    const char *place = string_format(arena, "%s - %s", operand(variables, element->left, reading),
                                      first_index(variables, node->sequence));
    if (node->kind == NODE_LETTER)
        return string_format(arena, "ord(%s[%s])", present_value(variables, node->parent), place);
    const char *value = string_format(
        arena, "%s[%s]", python_latest(variables, node, depth_of(variables, node) - 1), place);
    return node->kind == NODE_WORD ? string_format(arena, "len(str(%s))", value) : value;
}

const char *python_expression(const struct variables *variables,
                              const struct expression *expression, const struct node *reading) {
    static const char *const signs[] = {
        [OP_ADD] = "+",       [OP_SUBTRACT] = "-", [OP_MULTIPLY] = "*", [OP_DIVIDE] = "//",
        [OP_REMAINDER] = "%", [OP_POWER] = "**",   [OP_MIN] = "min",    [OP_MAX] = "max",
        [OP_GCD] = "gcd",     [OP_LESS] = "<",     [OP_AT_MOST] = "<=", [OP_EQUAL] = "==",
        [OP_UNEQUAL] = "!=",  [OP_AND] = "and",    [OP_OR] = "or"};
    struct ffwd_arena *arena = variables->arena;
    const char *sign = signs[expression->operation];
    switch (expression->operation) {
    case OP_CONSTANT: return string_format(arena, "%" PRId64, wide_clamp(expression->value));
    case OP_NAME: return name_in_python(variables, expression->node, reading);
    case OP_ELEMENT: return element_in_python(variables, expression, reading);
    case OP_TOTAL: return string_format(arena, "total_%d", expression->total->id + 1);
    case OP_IN_SET:
        return string_format(arena, "sum(letter in %s for letter in %s)",
                             python_string(arena, expression->letters),
                             present_value(variables, expression->node->parent));
    case OP_MIN:
    case OP_MAX:
    case OP_GCD:
        return string_format(arena, "%s(%s, %s)", sign,
                             python_expression(variables, expression->left, reading),
                             python_expression(variables, expression->right, reading));
    default:
        return string_format(arena, "%s %s %s", operand(variables, expression->left, reading), sign,
                             operand(variables, expression->right, reading));
    }
}
