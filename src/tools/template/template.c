/* Fills the {{blanks}} of the part's text, which is beside this file. */
#include "tools/template/template.h"

#include "base/assets.h"
#include "tools/template/reading.h"

enum { WIDEST_LINE = 99 };

struct filling {
    const struct task *task;
    enum part part;
    struct variables variables;
    struct ffwd_arena *arena;
    struct writer *out;
    bool is_readable;
};

static void write_text_named(struct filling *filling, const char *name);

/* On one line if they fit, and else one to a line. */
static void write_items(struct filling *filling, const char *start, struct strings items,
                        const char *end) {
    size_t width = strlen(start) + strlen(end);
    for (size_t i = 0; i < items.count; i++) width += strlen(items.item[i]) + strlen(", ");
    int indent = (int)strspn(start, " ");
    writer_string(filling->out, start);
    for (size_t i = 0; i < items.count; i++) {
        if (i > 0) writer_string(filling->out, width > WIDEST_LINE ? "," : ", ");
        if (width > WIDEST_LINE) writer_format(filling->out, "\n%*s", indent + 4, "");
        writer_string(filling->out, items.item[i]);
    }
    if (width > WIDEST_LINE) writer_format(filling->out, "\n%*s", indent, "");
    writer_string(filling->out, end);
}

static void write_signature(struct filling *filling) {
    static const char *const start[PARTS] = {[PART_BRUTE] = "def solve(",
                                             [PART_CHECKER] = "def check(",
                                             [PART_INTERACTOR] = "def interact("};
    const struct variables *variables = &filling->variables;
    struct strings items = {0};
    if (filling->part != PART_BRUTE) strings_add(filling->arena, &items, "out: Output");
    if (variables->cases) strings_add(filling->arena, &items, "case: int");
    for (size_t i = 0; i < variables->count; i++)
        strings_add(filling->arena, &items,
                    string_format(filling->arena, "%s: %s", variables->variable[i].name,
                                  variables->variable[i].type));
    write_items(filling, start[filling->part], items,
                filling->part == PART_CHECKER ? ") -> object:" : ") -> None:");
}

static void write_reader(struct filling *filling) {
    const struct variables *variables = &filling->variables;
    struct ffwd_arena *arena = filling->arena;
    struct strings types = {0};
    struct strings locals = {0};
    if (variables->cases) strings_add(arena, &types, "int");
    if (variables->cases) strings_add(arena, &locals, "case");
    for (size_t i = 0; i < variables->count; i++) {
        strings_add(arena, &types, variables->variable[i].type);
        strings_add(arena, &locals, variables->variable[i].local);
    }
    const char *numbers = variables->cases ? string_format(arena, ", case: int, %s: int",
                                                           variables->variable[0].local)
                                           : "";
    write_items(filling, string_format(arena, "def read_case(given: Input%s) -> tuple[", numbers),
                types, types.count > 0 ? "]:\n" : "()]:\n");
    for (size_t i = 0; i < variables->count; i++) {
        const struct variable *variable = &variables->variable[i];
        if (strstr(variable->type, "None") || strstr(variable->type, "list[list"))
            writer_format(filling->out, "    %s: %s\n", variable->local, variable->type);
    }
    filling->is_readable = write_reading(variables, filling->out);
    write_items(filling, "    return (", locals, locals.count == 1 ? ",)" : ")");
}

static bool has_numerals(const struct layout *layout) {
    for (int id = 0; id < layout->nodes; id++)
        if (layout->node[id]->form == FORM_NUMERAL) return true;
    return false;
}

static bool holds(const struct filling *filling, const char *condition) {
    const struct settings *settings = &filling->task->settings;
    if (*condition == '!') return !holds(filling, condition + 1);
    if (string_is(condition, "cases")) return filling->variables.cases;
    if (string_is(condition, "gcd")) return reading_needs_gcd(&filling->variables);
    if (string_is(condition, "numerals")) return has_numerals(&filling->task->layout);
    if (string_is(condition, "icpc")) return settings->protocol == PROTOCOL_ICPC;
    if (string_is(condition, "any case")) return settings->comparison.ignores_case;
    return string_is(condition, part_names[filling->part]);
}

static void fill_blank(struct filling *filling, const char *name) {
    const double least_tolerance = 1e-9;
    if (string_is(name, "signature"))
        write_signature(filling);
    else if (string_is(name, "reader"))
        write_reader(filling);
    else if (string_is(name, "part"))
        writer_string(filling->out, part_names[filling->part]);
    else if (string_is(name, "tolerance"))
        writer_format(filling->out, "%g",
                      FFWD_MAX(filling->task->settings.comparison.tolerance, least_tolerance));
    else
        write_text_named(filling, name);
}

/* {{if CONDITION}} keeps the rest of its line only where that holds. Gives the end of the blank. */
static const char *take_blank(struct filling *filling, const char *blank) {
    const char *name =
        string_format(filling->arena, "%.*s", (int)strcspn(blank + 2, "}"), blank + 2);
    const char *end = strchr(blank, '}') + 2;
    if (string_starts(name, "if "))
        return holds(filling, name + strlen("if ")) ? end : strchr(end, '\n') + 1;
    if (!filling->arena->failed) fill_blank(filling, name);
    return end;
}

/* Without its last line end, which the line with the blank has. */
static void write_text_named(struct filling *filling, const char *name) {
    const struct asset *asset =
        asset_named(string_format(filling->arena, "tools/template/%s.txt", name));
    const char *at = asset ? asset->bytes : "\n"; /* it is absent only if the arena has failed */
    for (const char *blank; (blank = strstr(at, "{{")); at = take_blank(filling, blank))
        writer_bytes(filling->out, at, (size_t)(blank - at));
    writer_bytes(filling->out, at, strlen(at) - 1);
}

bool write_template(const struct task *task, enum part part, struct writer *out,
                    struct fault *fault) {
    struct ffwd_arena arena = {0};
    struct filling filling = {.task = task,
                              .part = part,
                              .variables = find_variables(&task->layout, &arena),
                              .arena = &arena,
                              .out = out};
    if (!arena.failed) write_text_named(&filling, part_names[part]);
    writer_string(out, "\n");
    bool has_memory = !arena.failed;
    ffwd_arena_close(&arena);
    if (!has_memory) return FAULT_NO_MEMORY(fault);
    return filling.is_readable ||
           FAULT(
               fault, BLAME_LAYOUT,
               "a count depends on an earlier case, so no template can read a case by itself; give "
               "the number of cases another name than t");
}
