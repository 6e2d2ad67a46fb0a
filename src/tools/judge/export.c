/* The results of judging, for a program or a spreadsheet. docs/json.md has the members. */
#include "text/escape.h"
#include "text/json.h"
#include "text/reader.h"
#include "text/table.h"
#include "tools/evidence.h"
#include "tools/judge/judge.h"

enum { MOST_OUTPUT = 2000 };

static json_t *describe_result(const char *test, const struct result *result) {
    json_t *whole = json_object();
    json_put(&whole, "name", json_name(test));
    json_put(&whole, "verdict", json_string(verdict_name(result->verdict)));
    json_put(&whole, "seconds", json_real(result->seconds));
    json_put(&whole, "peak_memory", json_integer(result->peak_memory));
    json_put(&whole, "detail", json_name(result->detail));
    json_put(&whole, "compared", json_boolean(result->was_compared));
    if (result->evidence) {
        const struct trial *trial = &result->evidence->trial;
        json_put(&whole, "output",
                 json_text(trial->output.bytes, FFWD_MIN(trial->output.length, MOST_OUTPUT)));
        json_put_errors(&whole, &trial->outcome.errors);
        json_put_diagnosis(&whole, &result->evidence->diagnosis);
        json_put_conversation(&whole, trial);
    }
    if (result->has_points) json_put(&whole, "points", json_real(result->points));
    return whole;
}

json_t *grading_describe_tests(const struct grading *grading, size_t program) {
    json_t *tests = json_array();
    for (size_t i = 0; grading->program[program].state == BUILT && i < grading->suite->count; i++)
        json_append(&tests, describe_result(grading->suite->test[i].name,
                                            grading_result(grading, program, i)));
    return tests;
}

static json_t *describe_points(double points) {
    return points == (double)(json_int_t)points ? json_integer((json_int_t)points)
                                                : json_real(points);
}

static json_t *describe_score(struct standing standing) {
    return standing.has_score ? describe_points(standing.score) : json_null();
}

static json_t *describe_subtasks(const struct grading *grading, size_t program) {
    json_t *subtasks = json_array();
    for (const struct subtask *subtask = grading->jury->task->layout.subtasks; subtask;
         subtask = subtask->next)
        json_append(&subtasks,
                    json_pack("{s:o, s:o}", "name", json_name(subtask->name), "score",
                              describe_score(grading_standing_in(grading, program, subtask))));
    return subtasks;
}

static json_t *describe_submission(const struct grading *grading, size_t number) {
    const struct program *program = &grading->program[number];
    struct standing standing = grading_standing(grading, number);
    json_t *whole = json_object();
    json_put(&whole, "file", json_name(program->path));
    json_put(&whole, "score", describe_score(standing));
    json_put(&whole, "subtasks", describe_subtasks(grading, number));
    json_put(&whole, "verdict", json_string(verdict_name(standing.verdict)));
    json_put(&whole, "tests", grading_describe_tests(grading, number));
    if (program->message) json_put(&whole, "detail", json_name(program->message));
    if (grading->submission[number].declared)
        json_put(&whole, "as_declared", json_boolean(!grading_surprise(grading, number)));
    return whole;
}

json_t *grading_describe(const struct grading *grading) {
    json_t *submissions = json_array();
    json_t *skipped = json_array();
    for (size_t i = 0; i < grading->programs; i++)
        json_append(&submissions, describe_submission(grading, i));
    for (size_t i = 0; i < grading->skips; i++)
        json_append(&skipped, json_pack("{s:o, s:o}", "file", json_name(grading->skipped[i].path),
                                        "reason", json_name(grading->skipped[i].reason)));
    json_t *whole = json_object();
    json_put(&whole, "problem", json_name(grading->jury->task->name));
    json_put(&whole, "max_score", describe_points(task_total_points(grading->jury->task)));
    json_put(&whole, "submissions", submissions);
    json_put(&whole, "skipped", skipped);
    json_put(&whole, "distinct", json_integer((json_int_t)grading->compared.count));
    json_put(&whole, "compared_size", json_integer(grading->compared_size));
    return whole;
}

/* A spreadsheet takes some names for formulas, numbers or dates, unless an apostrophe leads. */
static bool needs_apostrophe(const char *name) {
    if (!*name) return false;
    bool is_formula = strchr("=+-@\t", name[strspn(name, " ")]);
    bool is_number = !name[strspn(name, "0123456789 .,:/-+eE%")];
    return is_formula || is_number;
}

static void write_field(struct writer *out, const char *name) {
    const char *quote = strpbrk(name, "\",;\t") ? "\"" : "";
    writer_format(out, "%s%s", quote, needs_apostrophe(name) ? "'" : "");
    while (*name) {
        size_t length = strcspn(name, "\"");
        writer_printable(out, name, length);
        name += length;
        for (; *name == '"'; name++) writer_string(out, "\"\"");
    }
    writer_string(out, quote);
}

static bool is_ascii(const char *name) {
    return shown_width(name) >= (int)strlen(name);
}

static void write_score(struct standing standing, struct writer *out) {
    writer_string(out, ",");
    if (standing.has_score) writer_format(out, "%g", standing.score);
}

/* Without its mark, Excel would read UTF-8 in the system's old code page. */
void grading_write_csv(const struct grading *grading, struct writer *out) {
    bool needs_mark = false;
    for (size_t i = 0; i < grading->programs; i++) {
        needs_mark |= !is_ascii(grading->program[i].path);
        needs_mark |= !is_ascii(grading_standing(grading, i).failed_test);
    }
    const struct subtask *subtasks = grading->jury->task->layout.subtasks;
    writer_format(out, "%sfile,score,verdict,first_failed_test,seconds,peak_memory",
                  needs_mark ? BYTE_ORDER_MARK : "");
    for (const struct subtask *subtask = subtasks; subtask; subtask = subtask->next) {
        writer_string(out, ",");
        write_field(out, string_format(&grading->suite->arena, "subtask_%s", subtask->name));
    }
    writer_string(out, "\r\n");
    for (size_t i = 0; i < grading->programs; i++) {
        struct standing standing = grading_standing(grading, i);
        write_field(out, grading->program[i].path);
        write_score(standing, out);
        writer_format(out, ",%s,", verdict_name(standing.verdict));
        write_field(out, standing.failed_test);
        writer_format(out, ",%.3f,%" PRId64, standing.seconds, standing.peak_memory);
        for (const struct subtask *subtask = subtasks; subtask; subtask = subtask->next)
            write_score(grading_standing_in(grading, i, subtask), out);
        writer_string(out, "\r\n");
    }
}
