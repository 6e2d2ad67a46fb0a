/* Does each operation with a check for overflow, and looks into expressions. */
#include "layout/arithmetic.h"

#define WIDE_MAX ((((wide)1 << 126) - 1) * 2 + 1)

static const char too_wide[] = "the result does not fit in 128 bits";

static wide magnitude(wide value) {
    return value < 0 ? -value : value;
}

/* No value is ever below -WIDE_MAX, so each has a magnitude. */
static const char *multiply(wide left, wide right, wide *result) {
    bool narrow = left == (int64_t)left && right == (int64_t)right;
    if (!narrow && right != 0 && magnitude(left) > WIDE_MAX / magnitude(right)) return too_wide;
    *result = left * right;
    return NULL;
}

static const char *raise_to(wide base, wide exponent, wide *result) {
    if (exponent < 0) return "the exponent is negative";
    if (magnitude(base) <= 1 && exponent > 2) exponent = 2 - exponent % 2;
    for (*result = 1; exponent > 0; exponent--)
        if (multiply(*result, base, result)) return too_wide;
    return NULL;
}

static wide common_divisor_of(wide left, wide right) {
    return right == 0 ? magnitude(left) : common_divisor_of(right, left % right);
}

const char *operate(enum operation operation, wide left, wide right, wide *result) {
    if (operation == OP_SUBTRACT) return operate(OP_ADD, left, -right, result);
    switch (operation) {
    case OP_ADD:
        if (right > 0 ? left > WIDE_MAX - right : left < -WIDE_MAX - right) return too_wide;
        *result = left + right;
        break;
    case OP_MULTIPLY: return multiply(left, right, result);
    case OP_POWER: return raise_to(left, right, result);
    case OP_DIVIDE:
    case OP_REMAINDER: {
        if (right == 0) return "this divides by zero";
        bool rounded_up = left % right != 0 && (left < 0) != (right < 0);
        *result =
            operation == OP_DIVIDE ? left / right - rounded_up : left % right + rounded_up * right;
        break;
    }
    case OP_MIN: *result = FFWD_MIN(left, right); break;
    case OP_MAX: *result = FFWD_MAX(left, right); break;
    case OP_GCD: *result = common_divisor_of(left, right); break;
    case OP_LESS: *result = left < right; break;
    case OP_AT_MOST: *result = left <= right; break;
    case OP_EQUAL: *result = left == right; break;
    case OP_UNEQUAL: *result = left != right; break;
    case OP_AND: *result = left && right; break;
    default: *result = left || right;
    }
    return NULL;
}

bool expression_names(const struct expression *expression, const struct node *node) {
    if (!expression || !node) return false;
    for (struct term *term = expression->total ? expression->total->terms : NULL; term;
         term = term->next_of_total)
        if (expression_names(term->value, node)) return true;
    return expression->node == node || expression_names(expression->left, node) ||
           expression_names(expression->right, node);
}

bool expression_has_total(const struct expression *expression) {
    return expression && (expression->total || expression_has_total(expression->left) ||
                          expression_has_total(expression->right));
}

void rule_narrow(const struct rule *rule, const struct node *field, wide *least, wide *most) {
    enum operation operation = rule->condition->operation;
    if (operation < OP_LESS || operation > OP_EQUAL) return;
    for (int side = 0; side < 2; side++) {
        const struct expression *name = side ? rule->condition->right : rule->condition->left;
        const struct expression *bound = side ? rule->condition->left : rule->condition->right;
        if (name->operation != OP_NAME || name->node != field || bound->latest) continue;
        wide value = wide_clamp(bound->value);
        if (side == 0 || operation == OP_EQUAL)
            *most = FFWD_MIN(*most, value - (operation == OP_LESS));
        if (side == 1 || operation == OP_EQUAL)
            *least = FFWD_MAX(*least, value + (operation == OP_LESS));
    }
}
