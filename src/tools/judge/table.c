/* The results of judging, for a person. */
#include "text/table.h"
#include "text/escape.h"
#include "tools/judge/judge.h"

enum { SCORE_WIDTH = 5, MOST_COLUMNS = 20 };

static double megabytes(int64_t bytes) {
    return (double)bytes / (1 << 20);
}

static int widest_test(const struct grading *grading, const char *heading) {
    int width = shown_width(heading);
    for (size_t i = 0; i < grading->suite->count; i++)
        width = FFWD_MAX(width, shown_width(grading->suite->test[i].name));
    return width;
}

static int widest_program(const struct grading *grading, const char *heading) {
    int width = shown_width(heading);
    for (size_t i = 0; i < grading->programs; i++)
        width = FFWD_MAX(width, shown_width(grading->program[i].path));
    return width;
}

static void write_compiler_output(const char *message, struct writer *out) {
    for (const char *at = message; at && *at; at += strspn(at, "\r\n")) {
        size_t length = strcspn(at, "\r\n");
        writer_printable(out, at, length);
        writer_string(out, "\n");
        at += length;
    }
}

void grading_write_coverage(const struct grading *grading, struct writer *out) {
    size_t inputs = grading->compared.count;
    writer_format(out, "compared: %zu %s, %s size %" PRId64 "\n", inputs,
                  inputs == 1 ? "input" : "different inputs", inputs == 1 ? "of" : "up to",
                  grading->compared_size);
}

static void write_score(struct standing standing, int width, struct writer *out) {
    if (standing.has_score)
        writer_format(out, "%*g", width, standing.score);
    else
        writer_format(out, "%*s", width, "?");
}

static void write_one(const struct grading *grading, struct writer *out) {
    struct standing standing = grading_standing(grading, 0);
    int width = widest_test(grading, "");
    write_compiler_output(grading->program->message, out);
    for (size_t i = 0; standing.verdict != COMPILE_ERROR && i < grading->suite->count; i++) {
        const struct result *result = grading_result(grading, 0, i);
        write_cell(out, grading->suite->test[i].name, width);
        writer_format(out, "%-13s %6.3f s %6.1f MB%s", verdict_name(result->verdict),
                      result->seconds, megabytes(result->peak_memory), *result->detail ? "  " : "");
        writer_name(out, result->detail);
        writer_string(out, "\n");
    }
    if (standing.verdict != COMPILE_ERROR) grading_write_coverage(grading, out);
    writer_string(out, "score: ");
    write_score(standing, 0, out);
    writer_format(out, " of %g, %s%s", task_total_points(grading->jury->task),
                  verdict_name(standing.verdict), *standing.failed_test ? " on " : "");
    writer_name(out, standing.failed_test);
    writer_string(out, "\n");
}

/* A package may give points for each of hundreds of tests. */
static const struct subtask *subtasks_to_show(const struct grading *grading) {
    const struct layout *layout = &grading->jury->task->layout;
    return layout->subtask_count <= MOST_COLUMNS ? layout->subtasks : NULL;
}

static void write_subtask_scores(const struct grading *grading, size_t program,
                                 struct writer *out) {
    for (const struct subtask *subtask = subtasks_to_show(grading); subtask;
         subtask = subtask->next) {
        writer_string(out, "  ");
        write_score(grading_standing_in(grading, program, subtask),
                    FFWD_MAX(shown_width(subtask->name), SCORE_WIDTH), out);
    }
    writer_string(out, "\n");
}

static void write_several(const struct grading *grading, struct writer *out) {
    int file_width = widest_program(grading, "submission");
    int test_width = widest_test(grading, "first failed");
    writer_format(out, "%-*s  score  verdict        %-*s  seconds      MB", file_width,
                  "submission", test_width, "first failed");
    for (const struct subtask *subtask = subtasks_to_show(grading); subtask;
         subtask = subtask->next) {
        writer_repeat(out, ' ', 2 + FFWD_MAX(SCORE_WIDTH - shown_width(subtask->name), 0));
        writer_name(out, subtask->name);
    }
    writer_string(out, "\n");
    for (size_t i = 0; i < grading->programs; i++) {
        struct standing standing = grading_standing(grading, i);
        write_cell(out, grading->program[i].path, file_width);
        write_score(standing, SCORE_WIDTH, out);
        writer_string(out, "  ");
        write_cell(out, verdict_name(standing.verdict), VERDICT_WIDTH);
        write_cell(out, *standing.failed_test ? standing.failed_test : "-", test_width);
        writer_format(out, "%7.3f  %6.1f", standing.seconds, megabytes(standing.peak_memory));
        write_subtask_scores(grading, i, out);
    }
    grading_write_coverage(grading, out);
}

static void write_remark(struct writer *out, const char *kind, const char *path, const char *text) {
    writer_format(out, "%s: ", kind);
    writer_name(out, path);
    writer_string(out, ": ");
    writer_name(out, text);
    writer_string(out, "\n");
}

static void write_remarks(const struct grading *grading, struct writer *out) {
    if (grading_lacks_checker(grading)) advise_checker(out, users_shell(), grading->suite->task);
    for (size_t i = 0; i < grading->skips; i++)
        write_remark(out, "skipped", grading->skipped[i].path, grading->skipped[i].reason);
    for (size_t i = 0; i < grading->programs; i++) {
        const char *surprise = grading_surprise(grading, i);
        if (grading->programs > 1 && grading_was_denied(grading, i))
            write_remark(out, "denied", grading->program[i].path, DENIAL_REMARK);
        if (!surprise) continue;
        write_remark(out, "unexpected", grading->program[i].path, surprise);
        write_compiler_output(grading->program[i].message, out);
    }
}

static int subtask_width(const struct subtask *subtask) {
    return FFWD_MAX(shown_width(subtask->name), VERDICT_WIDTH);
}

void grading_write_by_subtask(const struct grading *grading, struct writer *out) {
    const struct subtask *subtasks = grading->jury->task->layout.subtasks;
    int width = widest_program(grading, "solution");
    if (grading->programs > 0) {
        write_cell(out, "solution", width);
        for (const struct subtask *subtask = subtasks; subtask; subtask = subtask->next)
            write_cell(out, subtask->name, subtask_width(subtask));
        write_cell(out, "all tests", VERDICT_WIDTH);
        writer_string(out, "score  seconds\n");
    }
    for (size_t i = 0; i < grading->programs; i++) {
        struct standing standing = grading_standing(grading, i);
        write_cell(out, grading->program[i].path, width);
        for (const struct subtask *subtask = subtasks; subtask; subtask = subtask->next)
            write_cell(out, verdict_name(grading_verdict_in(grading, i, subtask)),
                       subtask_width(subtask));
        write_cell(out, verdict_name(standing.verdict), VERDICT_WIDTH);
        write_score(standing, SCORE_WIDTH, out);
        writer_format(out, "  %7.3f\n", standing.seconds);
    }
    if (grading->programs > 0) grading_write_coverage(grading, out);
    write_remarks(grading, out);
}

void grading_write_text(const struct grading *grading, struct writer *out) {
    double total = task_total_points(grading->jury->task);
    if (grading->programs == 1) write_one(grading, out);
    if (grading->programs > 1) write_several(grading, out);
    if (grading->programs > 1 && total != 100) writer_format(out, "scores are out of %g\n", total);
    write_remarks(grading, out);
}
