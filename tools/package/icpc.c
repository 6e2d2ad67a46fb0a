/* The ICPC formats: legacy, which DOMjudge takes too, and 2025-09. */
#include "tools/advice.h"
#include "tools/package/package.h"

enum { INPUT_VALID = 42 };

static bool write_metadata(struct package *package) {
    const struct statement *statement = &package->statement;
    const struct problem *problem = statement->task->problem;
    bool modern = package->format == PACKAGE_2025;
    bool is_whole = statement->seconds == (double)(int)statement->seconds;
    struct writer *out = package_begin(package);
    writer_format(out, "problem_format_version: %s\nname: \"%s\"\nuuid: %s\n",
                  modern ? "2025-09" : "legacy", problem->title, problem->uuid);
    write_yaml_text(out, "source", problem->source);
    if (problem->author) write_yaml_text(out, modern ? "credits" : "author", problem->author);
    writer_format(out, "license: %s\n", package->license);
    if (package->rights_owner) write_yaml_text(out, "rights_owner", package->rights_owner);
    if (statement->scored)
        writer_string(out, "type: scoring\ngrading:\n  show_test_data_groups: true\n");
    writer_format(out, "limits:\n  memory: %" PRId64 "\n", statement->megabytes);
    if (modern)
        writer_format(out, "  time_limit: %g%s\n", statement->seconds, is_whole ? ".0" : "");
    if (modern && !is_whole) writer_format(out, "  time_resolution: %g\n", statement->seconds);
    if (!package_add(package, "problem.yaml")) return false;
    writer_format(package_begin(package), "%g\n", statement->seconds);
    return modern || package_add(package, ".timelimit");
}

/* DOMjudge shows the text or the HTML as it is, so those carry the samples. */
static bool write_statements(struct package *package) {
    bool modern = package->format == PACKAGE_2025;
    if (!statement_write(package->statement,
                         modern ? MARKUP_LATEX_ENVIRONMENTS : MARKUP_LATEX_SECTIONS,
                         package_begin(package), package->fault) ||
        !package_add(package, "%sstatement/problem.en.tex", modern ? "" : "problem_"))
        return false;
    if (modern) {
        writer_string(package_begin(package),
                      asset_named(package->statement.task->name, "editorial.md")->bytes);
        return package_add(package, "solution/solution.en.md") && package_begin_page(package) &&
               package_add(package, "attachments/statement.html");
    }
    return statement_write(package->statement, MARKUP_PLAIN, package_begin(package),
                           package->fault) &&
           package_add(package, "problem_statement/problem.txt") && package_begin_page(package) &&
           package_add(package, "problem_statement/problem.html");
}

static bool write_programs(struct package *package) {
    const char *name = package->statement.task->name;
    package_begin_validator(package, INPUT_VALID);
    if (!package_add(package, "input_validators/validate.c")) return false;
    for (const struct asset *solution = NULL;
         (solution = asset_next(name, "solutions", solution));) {
        struct promise promise = package_promise(package, solution);
        package_begin_copy(package, solution->bytes, solution->length);
        if (!package_add(package, "submissions/%s/%s",
                         package->statement.scored && promise.earns_subtask ? "partially_accepted"
                                                                            : promise.verdict,
                         solution->name))
            return false;
    }
    writer_string(package_begin(package), asset_named(name, "submission.c")->bytes);
    return package_add(package, "submissions/accepted/ffwd.c");
}

static bool write_test(struct package *package, const struct test *test) {
    int group = package_group(package, test);
    bool modern = package->format == PACKAGE_2025;
    const char *name = group && package->statement.scored
                           ? string_format(&package->suite.arena, "secret/group%d%s", group,
                                           strchr(test->name, '/'))
                           : test->name;
    package_begin_copy(package, test->input.bytes, test->input.length);
    if (!package_add(package, "data/%s.in", name)) return false;
    package_begin_copy(package, test->answer.bytes, test->answer.length);
    if (!package_add(package, "data/%s.ans", name)) return false;
    if (group == 0) return true;
    writer_format(package_begin(package), "%s%s (", modern ? "description: \"" : "",
                  test->recipe.family->purpose);
    advise_gen(&package->out, SHELL_POSIX, package->statement.task, test->recipe);
    writer_string(&package->out, modern ? ")\"\n" : ")\n");
    return package_add(package, "data/%s.%s", name, modern ? "yaml" : "desc");
}

static bool write_groups(struct package *package) {
    static const char *const folders[][2] = {
        {"data", "on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n"},
        {"data/sample", "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n"},
        {"data/secret",
         "on_reject: continue\nrange: 0 100\ngrader_flags: first_error accept_if_any_accepted\n"}};
    for (size_t i = 0; i < FFWD_COUNT(folders); i++) {
        writer_string(package_begin(package), folders[i][1]);
        if (!package_add(package, "%s/testdata.yaml", folders[i][0])) return false;
    }
    for (int group = 1; group <= 2; group++) {
        int points = package_points(package, group);
        writer_format(package_begin(package),
                      "on_reject: break\naccept_score: %d\nrange: 0 %d\ngrader_flags: min\n",
                      points, points);
        if (group == 1)
            writer_format(&package->out, "input_validator_flags: %s\n",
                          package->statement.task->layout.subtasks->name);
        if (!package_add(package, "data/secret/group%d/testdata.yaml", group)) return false;
    }
    return true;
}

/* The first sample with one flaw of layout each, then the problem's own flaws of meaning. */
static bool write_invalid_inputs(struct package *package) {
    static const struct {
        const char *name;
        const char *before;
        const char *last_line_end;
    } flaws[] = {
        {"leading-space", " ", "\n"},  {"leading-zero", "0", "\n"}, {"plus-sign", "+", "\n"},
        {"trailing-space", "", " \n"}, {"empty-line", "", "\n\n"},  {"extra-number", "", "\n1\n"},
    };
    const struct buffer *sample = &package->suite.test[0].input;
    for (size_t i = 0; i < FFWD_COUNT(flaws); i++) {
        writer_format(package_begin(package), "%s%.*s%s", flaws[i].before, (int)sample->length - 1,
                      sample->bytes, flaws[i].last_line_end);
        if (!package_add(package, "data/invalid_input/%s.in", flaws[i].name)) return false;
    }
    for (const struct asset *input = NULL;
         (input = asset_next(package->statement.task->name, "invalid", input));) {
        package_begin_copy(package, input->bytes, input->length);
        if (!package_add(package, "data/invalid_input/%s", input->name)) return false;
    }
    return true;
}

bool package_write_icpc(struct package *package) {
    bool written = write_metadata(package) && write_statements(package) && write_programs(package);
    for (size_t i = 0; written && i < package->suite.count; i++)
        written = write_test(package, &package->suite.test[i]);
    return written && (!package->statement.scored || write_groups(package)) &&
           (package->format != PACKAGE_2025 || write_invalid_inputs(package));
}
