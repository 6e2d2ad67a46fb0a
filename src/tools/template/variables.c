/* Gives each field a name that Python allows, and a type. */
#include "tools/template/variables.h"

#include "layout/cases.h"

/* Python's keywords, and what the user's lines cannot do without. */
static const char reserved[] =
    " False None True and as assert async await break class continue def del elif else except"
    " finally for from global if import in is lambda nonlocal not or pass raise return try while"
    " with yield __debug__ NotImplementedError print range assume out reply case NO_ANSWER ";
/* What the reader itself uses, besides names that start with "row_" and "total_". */
static const char readers[] = " given int float str list len min max sum ord gcd letter _ ";

static bool is_among(struct ffwd_arena *arena, const char *words, const char *word) {
    return strstr(words, string_format(arena, " %s ", word));
}

static bool is_used(const struct variables *variables, const char *name) {
    for (size_t i = 0; i < variables->count; i++) {
        const struct variable *other = &variables->variable[i];
        if (string_is(other->name, name) || string_is(other->local, name)) return true;
    }
    return false;
}

static bool is_some_fields(const struct layout *layout, const char *name) {
    for (int i = 0; i < layout->fields; i++)
        if (string_is(layout->field[i]->name, name)) return true;
    return false;
}

/* The stem with "_", "_2", "_3" and so on. */
static const char *vary(const struct variables *variables, const char *stem) {
    struct ffwd_arena *arena = variables->arena;
    bool is_repeat = is_used(variables, stem) && !is_among(arena, reserved, stem);
    const char *name = string_format(arena, "%s_%s", stem, is_repeat ? "2" : "");
    for (int number = 2; is_used(variables, name) || is_some_fields(variables->layout, name);
         number++) {
        if (arena->failed) break;
        name = string_format(arena, "%s_%d", stem, number);
    }
    return name;
}

int depth_of(const struct variables *variables, const struct node *node) {
    int depth = 0;
    for (const struct node *around = node->sequence; around; around = around->sequence)
        depth += around->kind != NODE_WORD && around != variables->cases;
    return depth;
}

bool has_numeric_tags(const struct node *either) {
    for (const struct node *choice = either->child; choice; choice = choice->next) {
        const char *tag = choice->text;
        bool is_padded = *tag == '0' && tag[1];
        if (tag[strspn(tag, "0123456789")] || is_padded) return false;
    }
    return true;
}

static const char *type_of_value(const struct node *node) {
    if (node->kind == NODE_EITHER) return has_numeric_tags(node) ? "int" : "str";
    if (node->kind == NODE_WORD) return node->form == FORM_NUMERAL ? "int" : "str";
    if (node->words) return "str";
    return is_real(node) ? "float" : "int";
}

/* A row of another choice has None in the column. */
static const char *type_of(const struct variables *variables, const struct node *node) {
    const char *type = type_of_value(node);
    for (const struct node *around = node->parent; around; around = around->parent) {
        if (around->kind == NODE_EITHER && !string_ends(type, "None"))
            type = string_format(variables->arena, "%s | None", type);
        if (is_sequence(around) && around != variables->cases)
            type = string_format(variables->arena, "list[%s]", type);
    }
    return type;
}

static bool are_alternatives(const struct node *earlier, const struct node *later) {
    const struct node *around = later;
    while (!node_holds(around, earlier)) around = around->parent;
    return around->kind == NODE_EITHER;
}

static bool can_share(const struct variables *variables, const struct variable *variable,
                      const struct node *node) {
    const struct node *first = variable->node;
    if (!first->name || !node->name || !string_is(first->name, node->name)) return false;
    if (!string_is(variable->type, type_of(variables, node))) return false;
    for (int id = 0; id < node->id; id++)
        if (variables->of[id] == variable && !are_alternatives(variables->layout->node[id], node))
            return false;
    return true;
}

static const char *name_for(const struct variables *variables, const struct node *node) {
    const char *name = node->name ? node->name : "kind";
    bool is_taken = is_used(variables, name) || is_among(variables->arena, reserved, name);
    if (!node->name) is_taken |= is_some_fields(variables->layout, name);
    return is_taken ? vary(variables, name) : name;
}

static const struct variable *variable_for(struct variables *variables, const struct node *node) {
    for (size_t i = 0; i < variables->count; i++)
        if (can_share(variables, &variables->variable[i], node)) return &variables->variable[i];
    const char *name = name_for(variables, node);
    const char *local = name;
    if (is_among(variables->arena, readers, name) || string_starts(name, "row_") ||
        string_starts(name, "total_"))
        local = vary(variables, string_format(variables->arena, "the_%s", name));
    variables->variable[variables->count] =
        (struct variable){node, name, local, type_of(variables, node)};
    return &variables->variable[variables->count++];
}

struct variables find_variables(const struct layout *layout, struct ffwd_arena *arena) {
    struct variables variables = {
        .layout = layout,
        .cases = layout_cases(layout),
        .variable = FFWD_TAKE(arena, struct variable, (size_t)layout->nodes),
        .of = FFWD_TAKE(arena, const struct variable *, (size_t)layout->nodes),
        .arena = arena};
    for (int id = 0; id < layout->nodes && !arena->failed; id++) {
        const struct node *node = layout->node[id];
        if (node->kind == NODE_NUMBER || node->kind == NODE_WORD || node->kind == NODE_EITHER)
            variables.of[id] = variable_for(&variables, node);
    }
    return variables;
}
