/* All of a package but its data. */
#include "cli/package/package.h"
#include "cli/package/statement.h"
#include "problems/assets.h"

#include <stdarg.h>
#include <string.h>

struct writer *package_begin(struct package *package) {
    writer_open_text(&package->out, &package->text);
    return &package->out;
}

bool package_add(struct package *package, const char *name_format, ...) {
    char name[200];
    va_list arguments;
    va_start(arguments, name_format);
    (void)vsnprintf(name, sizeof name, name_format, arguments);
    va_end(arguments);
    return writer_close(&package->out, package->fault) &&
           sink_add(&package->sink, name, package->text.bytes, package->text.length,
                    package->fault);
}

static bool write_metadata(struct package *package) {
    const struct problem *problem = package->problem;
    bool modern = package->format == PACKAGE_2025;
    struct writer *out = package_begin(package);
    writer_format(out, "problem_format_version: %s\n", modern ? "2025-09" : "legacy");
    writer_format(out, "name: \"%s\"\nuuid: %s\nsource: \"%s\"\n", problem->title, problem->uuid,
                  problem->source);
    writer_string(out, "license: cc by\nrights_owner: The ffwd authors\n");
    writer_format(out, "limits:\n  memory: %d\n", problem->memory_limit);
    if (modern) writer_format(out, "  time_limit: %d.0\n", problem->time_limit);
    if (!package_add(package, "problem.yaml")) return false;
    if (modern) return true;
    writer_format(package_begin(package), "%d\n", problem->time_limit);
    return package_add(package, ".timelimit");
}

/* DOMjudge shows this file as it is, so it carries the samples. */
static bool write_plain_statement(struct package *package) {
    const struct problem *problem = package->problem;
    struct writer *out = package_begin(package);
    statement_write(problem, MARKUP_PLAIN, out);
    struct text answer = {0};
    bool solved = true;
    int number = 0;
    for (const struct asset *sample = NULL;
         solved && (sample = asset_next(problem->name, "samples", sample));) {
        solved = problem_answer(problem, source_memory(sample->bytes, sample->length), &answer,
                                package->fault);
        number++;
        if (solved)
            writer_format(out, "\nSample input %d\n\n%s\nSample output %d\n\n%s", number,
                          sample->bytes, number, answer.bytes);
    }
    text_free(&answer);
    return solved && package_add(package, "problem_statement/problem.txt");
}

static bool copy_asset(struct package *package, const char *asset, const char *name) {
    writer_string(package_begin(package), asset_named(package->problem->name, asset)->bytes);
    return package_add(package, "%s", name);
}

static bool write_statement(struct package *package) {
    bool modern = package->format == PACKAGE_2025;
    statement_write(package->problem, modern ? MARKUP_LATEX_ENVIRONMENTS : MARKUP_LATEX_SECTIONS,
                    package_begin(package));
    if (modern)
        return package_add(package, "statement/problem.en.tex") &&
               copy_asset(package, "editorial.md", "solution/solution.en.md");
    return package_add(package, "problem_statement/problem.en.tex") &&
           write_plain_statement(package);
}

/* A solution's first line declares its verdict, by the name of the folder that it goes in. */
static bool write_solutions(struct package *package) {
    const struct asset *solution = NULL;
    while ((solution = asset_next(package->problem->name, "solutions", solution))) {
        const char *verdict = solution->bytes + strlen("/* Verdict: ");
        writer_string(package_begin(package), solution->bytes);
        if (!package_add(package, "submissions/%.*s/%s", (int)strcspn(verdict, " \n"), verdict,
                         solution->name))
            return false;
    }
    return true;
}

bool package_write_problem(struct package *package) {
    return write_metadata(package) && write_statement(package) &&
           copy_asset(package, "validator.c", "input_validators/validate.c") &&
           copy_asset(package, "submission.c", "submissions/accepted/ffwd.c") &&
           write_solutions(package);
}
