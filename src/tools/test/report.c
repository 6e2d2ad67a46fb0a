/* The result of `test`, for a person: a line for each test, and under a failure what went wrong. */
#include "text/escape.h"
#include "text/style.h"
#include "text/table.h"
#include "tools/evidence.h"
#include "tools/failing_case.h"
#include "tools/test/test.h"

enum { INPUT_LINES = 10, OUTPUT_LINES = 20 };

static void write_evidence(const struct task *task, const struct evidence *evidence,
                           struct writer *out) {
    const struct trial *trial = &evidence->trial;
    const struct difference *difference = &trial->judgement.difference;
    if (!write_failing_case(task, trial, INPUT_LINES, out))
        write_text("input", &trial->input, INPUT_LINES, out);
    if (trial->interaction.conversation.length > 0 || trial->recording == RECORDS) {
        write_conversation(trial, out);
    } else if (difference->token > 0) {
        write_marked_text("expected output", &trial->answer, difference->answer_offset, out);
        write_marked_text("its output", &trial->output, difference->offset, out);
    } else {
        if (trial->has_answer) write_text("expected output", &trial->answer, INPUT_LINES, out);
        write_text("its output", &trial->output, trial->has_answer ? INPUT_LINES : OUTPUT_LINES,
                   out);
    }
    write_remarks_of_judge(&trial->judgement, out);
    write_errors(&trial->outcome.errors, out);
    write_diagnosis(&evidence->diagnosis, out);
    writer_string(out, "\n");
}

static void write_result(const struct task *task, const struct result *result, struct writer *out) {
    const char *verdict = verdict_name(result->verdict);
    enum style style = result->was_compared ? STYLE_GREEN : STYLE_YELLOW;
    if (is_failure(result->verdict)) style = STYLE_RED;
    if (result->verdict == ACCEPTED && !result->was_compared) verdict = "not compared";
    writer_styled(out, style, verdict);
    writer_format(out, "%*s %6.3f s %6.1f MB%s", VERDICT_WIDTH - (int)strlen(verdict), "",
                  result->seconds, (double)result->peak_memory / (1 << 20),
                  *result->detail ? "  " : "");
    writer_name(out, result->detail);
    writer_string(out, "\n");
    if (result->evidence) write_evidence(task, result->evidence, out);
}

static size_t count_uncompared(const struct grading *grading) {
    size_t uncompared = 0;
    for (size_t i = 0; i < grading->suite->count; i++) {
        const struct result *result = grading_result(grading, 0, i);
        uncompared += result->verdict == ACCEPTED && !result->was_compared;
    }
    return uncompared;
}

static void write_summary(const struct grading *grading, struct writer *out) {
    struct standing standing = grading_standing(grading, 0);
    size_t tests = grading->suite->count;
    size_t failed = 0;
    size_t uncompared = count_uncompared(grading);
    for (size_t i = 0; i < tests; i++) failed += is_failure(grading_result(grading, 0, i)->verdict);
    if (standing.verdict == NO_VERDICT) {
        writer_styled(out, STYLE_YELLOW, verdict_name(standing.verdict));
        writer_string(out, ": " SEVERAL_ANSWERS);
        advise_part(out, users_shell(), grading->suite->task, PART_CHECKER);
    } else if (failed > 0) {
        writer_styled(out, STYLE_RED, verdict_name(standing.verdict));
        writer_format(out, ": it fails %zu of %zu test%s", failed, tests, plural((int64_t)tests));
    } else if (uncompared == tests) {
        writer_styled(out, STYLE_YELLOW, "nothing was compared");
    } else {
        writer_styled(out, STYLE_GREEN, "accepted");
        writer_format(out, ": %zu test%s", tests - uncompared,
                      plural((int64_t)(tests - uncompared)));
    }
    if (uncompared > 0)
        writer_format(out, "; %zu test%s no answer", uncompared,
                      uncompared == 1 ? " has" : "s have");
    writer_string(out, "\n");
    if (uncompared < tests && standing.verdict != NO_VERDICT) grading_write_coverage(grading, out);
}

void test_write_json(const struct grading *grading, struct writer *out) {
    const char *verdict = verdict_name(grading_standing(grading, 0).verdict);
    bool is_built = grading->program->state == BUILT;
    if (is_built && count_uncompared(grading) == grading->suite->count) verdict = "no fault found";
    json_t *report = grading_describe(grading);
    json_put(&report, "verdict", json_string(verdict));
    json_put(&report, "tests", grading_describe_tests(grading, 0));
    writer_json(out, report);
}

void test_write_text(const struct grading *grading, struct writer *out) {
    const struct suite *suite = grading->suite;
    if (grading->program->state != BUILT) {
        write_compile_error(grading->program->message, out);
        return;
    }
    int width = 0;
    for (size_t i = 0; i < suite->count; i++)
        width = FFWD_MAX(width, shown_width(suite->test[i].name));
    for (size_t i = 0; i < suite->count; i++) {
        write_cell(out, suite->test[i].name, width);
        write_result(suite->task, grading_result(grading, 0, i), out);
    }
    write_summary(grading, out);
}
