/* A value outside every list is assigned, and any other is appended to the latest list around it.
 */
#include "tools/template/reading.h"

#include "layout/reach.h"
#include "tools/template/expressions.h"

enum { INDENT = 4 };

struct reading {
    const struct variables *variables;
    struct ffwd_arena *arena;
    struct writer *out;
    int indent;
    bool minds_lines;  /* some word can be told only by where its line ends */
    bool *is_needed;   /* by a total's id: some count depends on it */
    bool *counts_rows; /* by a sequence's id: some count depends on its row */
    bool spans_cases;
};

FFWD_PRINTF(2) static void write_line(struct reading *reading, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *line = string_format_list(reading->arena, format, arguments);
    va_end(arguments);
    writer_repeat(reading->out, ' ', INDENT * reading->indent);
    writer_string(reading->out, line);
    writer_string(reading->out, "\n");
}

static void store(struct reading *reading, const struct node *node, int depth, const char *value) {
    if (depth == 0)
        write_line(reading, "%s = %s", python_latest(reading->variables, node, 0), value);
    else
        write_line(reading, "%s.append(%s)", python_latest(reading->variables, node, depth - 1),
                   value);
}

static bool has_variable_in(const struct variables *variables, const struct node *outer, int end,
                            const struct variable *variable) {
    for (int id = outer->id; id < end; id++)
        if (variables->of[id] == variable) return true;
    return false;
}

/* Stores the value once for each variable inside `outer` that `except`, or NULL, does not have. */
static void store_for_all(struct reading *reading, const struct node *outer,
                          const struct node *except, const char *value) {
    const struct variables *variables = reading->variables;
    for (int id = outer->id + 1; id <= outer->last; id++) {
        const struct variable *variable = variables->of[id];
        if (!variable || has_variable_in(variables, outer, id, variable)) continue;
        if (except && has_variable_in(variables, except, except->last + 1, variable)) continue;
        store(reading, variables->layout->node[id], depth_of(variables, outer), value);
    }
}

static void start_totals(struct reading *reading, const struct node *block) {
    static const char *const empty[] = {[OP_ADD] = "0", [OP_MIN] = "2**127", [OP_MAX] = "-2**127"};
    for (const struct total *total = block->totals; total; total = total->next)
        if (reading->is_needed[total->id])
            write_line(reading, "total_%d = %s", total->id + 1, empty[total->operation]);
}

static void add_to_totals(struct reading *reading, const struct node *node) {
    for (const struct term *term = node->terms; term; term = term->next_of_node) {
        int number = term->total->id + 1;
        if (!reading->is_needed[term->total->id]) continue;
        const char *value = python_expression(reading->variables, term->value, node);
        if (term->total->operation == OP_ADD)
            write_line(reading, "total_%d += %s", number, value);
        else
            write_line(reading, "total_%d = %s(total_%d, %s)", number,
                       term->total->operation == OP_MIN ? "min" : "max", number, value);
    }
}

static bool adds_to_totals(const struct reading *reading, const struct node *node) {
    for (const struct term *term = node->terms; term; term = term->next_of_node)
        if (reading->is_needed[term->total->id]) return true;
    return false;
}

static bool may_be_empty(const struct node *word) {
    if (word->is_free) return word->least->latest || word->least->value < 1;
    if (word->least->latest || word->least->value != 1) return true;
    if (!word->most->latest) return word->most->value < 1;
    return word->most->operation != OP_NAME || !word->counter ||
           node_extremes(word->counter, NULL).least < 1;
}

static bool is_told_by_line(const struct node *node) {
    return node->kind == NODE_WORD &&
           (node->form == FORM_TEXT || (node->is_free && may_be_empty(node)));
}

static const char *token_for(const struct reading *reading, const struct node *node) {
    if (node->form == FORM_TEXT) return "given.rest_of_line()";
    if (is_told_by_line(node)) return "given.word() if given.tokens else \"\"";
    if (node->form == FORM_NUMERAL || is_integer(node)) return "int(given.word())";
    if (is_real(node)) return "float(given.word())";
    if (node->kind != NODE_WORD || !may_be_empty(node)) return "given.word()";
    return string_format(reading->arena, "given.word() if %s > 0 else \"\"",
                         python_length(reading->variables, node));
}

static void read_value(struct reading *reading, const struct node *node) {
    store(reading, node, depth_of(reading->variables, node), token_for(reading, node));
    add_to_totals(reading, node);
    if (node->kind == NODE_WORD) add_to_totals(reading, node->child);
}

/* A repeat without a count ends with the input, or at the line of constants that follows it. */
static const char *goes_on(const struct reading *reading, const struct node *repeat) {
    const struct node *line = repeat->next;
    while (line && line->kind != NODE_LINE) line = line->next;
    if (!line || !line->child) return "given.ahead()";
    const char *tokens = "";
    for (const struct node *item = line->child; item; item = item->next) {
        if (item->kind != NODE_CONSTANT) return "given.ahead()";
        tokens = string_format(reading->arena, "%s%s%s", tokens, *tokens ? ", " : "",
                               python_string(reading->arena, item->text));
    }
    return string_format(reading->arena, "given.ahead() != [%s]", tokens);
}

static void read_nodes(struct reading *reading, const struct node *node);

static bool is_plain_list(const struct reading *reading, const struct node *node) {
    if (node->kind != NODE_LIST || reading->counts_rows[node->id]) return false;
    const struct node *item = node->child;
    return !adds_to_totals(reading, item) && !(item->child && adds_to_totals(reading, item->child));
}

static void read_sequence(struct reading *reading, const struct node *node) {
    const struct variables *variables = reading->variables;
    const char *row = reading->counts_rows[node->id] ? python_row(variables, node) : "_";
    if (is_plain_list(reading, node)) {
        store(reading, node->child, depth_of(variables, node),
              string_format(reading->arena, "[%s for _ in range(%s)]",
                            token_for(reading, node->child), python_length(variables, node)));
        return;
    }
    store_for_all(reading, node, NULL, "[]");
    if (node->is_free && *row != '_') write_line(reading, "%s = 0", row);
    if (node->is_free)
        write_line(reading, "while %s:", goes_on(reading, node));
    else
        write_line(reading, "for %s in range(%s):", row, python_length(variables, node));
    reading->indent++;
    start_totals(reading, node);
    size_t written = reading->out->used;
    read_nodes(reading, node->child);
    if (reading->out->used == written) write_line(reading, "pass");
    if (node->is_free && *row != '_') write_line(reading, "%s += 1", row);
    reading->indent--;
}

static void read_choice(struct reading *reading, const struct node *either) {
    int depth = depth_of(reading->variables, either);
    bool is_numeric = has_numeric_tags(either);
    store(reading, either, depth,
          string_format(reading->arena, is_numeric ? "int(given.ahead()[%d])" : "given.ahead()[%d]",
                        either->tag_place));
    for (const struct node *choice = either->child; choice; choice = choice->next) {
        if (choice->next)
            write_line(reading, "%s %s == %s:", choice == either->child ? "if" : "elif",
                       python_latest(reading->variables, either, depth),
                       is_numeric ? choice->text : python_string(reading->arena, choice->text));
        else
            write_line(reading, "else:");
        reading->indent++;
        start_totals(reading, choice);
        read_nodes(reading, choice->child);
        store_for_all(reading, either, choice, "None");
        reading->indent--;
    }
}

static void read_nodes(struct reading *reading, const struct node *node) {
    for (; node; node = node->next) {
        if (node->kind == NODE_REQUIRE || node->is_implicit) continue;
        if (node->kind == NODE_LINE) {
            if (reading->minds_lines) write_line(reading, "given.next_line()");
            read_nodes(reading, node->child);
        } else if (node->kind == NODE_CONSTANT) {
            write_line(reading, "given.word()  # %s", python_string(reading->arena, node->text));
            add_to_totals(reading, node);
        } else if (node->kind == NODE_EITHER) {
            read_choice(reading, node);
        } else if (node->kind == NODE_LIST || node->kind == NODE_REPEAT) {
            read_sequence(reading, node);
        } else {
            read_value(reading, node);
        }
    }
}

static void note_needs(struct reading *reading, const struct expression *expression,
                       const struct node *at) {
    if (!expression) return;
    const struct node *node = expression->node;
    const struct node *cases = reading->variables->cases;
    if (expression->operation == OP_NAME && is_sequence(node))
        reading->counts_rows[node->id] = true;
    if (expression->operation == OP_NAME && node->parent->kind == NODE_LIST && node != at &&
        at->sequence)
        reading->counts_rows[at->sequence->id] = true;
    if (expression->operation == OP_ELEMENT && cases && node->sequence == cases)
        reading->spans_cases = true;
    if (expression->total) {
        reading->is_needed[expression->total->id] = true;
        if (cases && !node_holds(cases, expression->total->block)) reading->spans_cases = true;
        for (const struct term *term = expression->total->terms; term; term = term->next_of_total)
            note_needs(reading, term->value, term->node);
    }
    note_needs(reading, expression->left, at);
    note_needs(reading, expression->right, at);
}

static bool has_count(const struct node *node) {
    return is_sequence(node) && !node->is_free && !node->is_implicit;
}

static bool calls_gcd(const struct expression *expression) {
    if (!expression) return false;
    for (const struct term *term = expression->total ? expression->total->terms : NULL; term;
         term = term->next_of_total)
        if (calls_gcd(term->value)) return true;
    return expression->operation == OP_GCD || calls_gcd(expression->left) ||
           calls_gcd(expression->right);
}

bool reading_needs_gcd(const struct variables *variables) {
    for (int id = 0; id < variables->layout->nodes; id++) {
        const struct node *node = variables->layout->node[id];
        if (has_count(node) && (calls_gcd(node->least) || calls_gcd(node->most))) return true;
    }
    return false;
}

bool write_reading(const struct variables *variables, struct writer *out) {
    const struct layout *layout = variables->layout;
    struct ffwd_arena *arena = variables->arena;
    struct reading reading = {.variables = variables,
                              .arena = arena,
                              .out = out,
                              .indent = 1,
                              .is_needed = FFWD_TAKE(arena, bool, (size_t)layout->totals + 1),
                              .counts_rows = FFWD_TAKE(arena, bool, (size_t)layout->nodes)};
    if (arena->failed) return true;
    for (int id = 0; id < layout->nodes; id++) {
        const struct node *node = layout->node[id];
        reading.minds_lines |= is_told_by_line(node);
        if (!has_count(node)) continue;
        note_needs(&reading, node->least, node);
        note_needs(&reading, node->most, node);
    }
    if (reading.spans_cases) return false;
    const struct node *block = variables->cases ? variables->cases : layout->node[0];
    start_totals(&reading, block);
    read_nodes(&reading, block->child);
    return true;
}
