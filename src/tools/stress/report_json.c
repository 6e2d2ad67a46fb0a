/* A stress test's result, for a program. docs/json.md has the members. */
#include "tools/evidence.h"
#include "tools/stress/causes.h"
#include "tools/stress/summary.h"

enum { STDERR_HEAD_BYTES = 2000 };

/* An origin, or without one the command to try next. */
static json_t *json_line(const struct stress *stress, const struct origin *origin) {
    struct buffer text = {0};
    struct writer out;
    struct fault fault;
    writer_open_buffer(&out, &text);
    if (origin)
        write_origin(stress, *origin, &out);
    else
        write_explain_line(stress, &out);
    json_t *string = writer_close(&out, &fault) ? json_string(text.bytes) : NULL;
    buffer_free(&text);
    return string;
}

static json_t *json_if_short(const struct buffer *text, bool is_known) {
    return is_known && is_short(text) ? json_text(text->bytes, text->length) : json_null();
}

static void add_case(json_t **report, const struct stress *stress) {
    const struct failure *failure = &stress->failure;
    const struct trial *trial = &failure->trial;
    const struct difference *difference = &trial->judgement.difference;
    json_put(report, "origin",
             failure->found ? json_line(stress, &failure->notes.origin) : json_string(""));
    json_put(report, "explain", json_line(stress, NULL));
    json_put(report, "input", json_if_short(&trial->input, failure->found));
    json_put(report, "size", json_integer(failure->found ? failing_size(stress) : 0));
    json_put(report, "numbers", json_integer((json_int_t)count_tokens(&trial->input)));
    json_put(report, "shrink_runs", json_integer(failure->shrink_runs));
    json_put(report, "minimal", json_boolean(failure->is_minimal));
    json_put(report, "repeats",
             failure->checked_again ? json_boolean(failure->repeats) : json_null());
    json_put(report, "answer", json_if_short(&trial->answer, trial->has_answer));
    json_put(report, "output", json_if_short(&trial->output, failure->found));
    if (trial->judgement.has_points) json_put(report, "points", json_real(trial->judgement.points));
    if (difference->line == 0) return;
    json_put(report, "line", json_integer((json_int_t)difference->line));
    json_put(report, "token", json_integer((json_int_t)difference->token));
    json_put(report, "expected", json_string(difference->expected));
    json_put(report, "got", json_string(difference->got));
}

static void add_evidence(json_t **report, const struct stress *stress) {
    const struct errors *errors = &stress->failure.trial.outcome.errors;
    json_put_errors(report, errors);
    json_put(report, "stderr_head",
             json_text(errors->head, errors_kept(errors, STDERR_HEAD_BYTES)));
    struct causes causes = find_causes(stress);
    json_t *notes = json_array();
    for (int i = 0; i < causes.count; i++) json_append(&notes, json_string(causes.text[i]));
    json_put(report, "notes", notes);
    if (stress->failure.notes.check != CHECK_ANSWER)
        json_put(report, "check", json_string(check_name(stress->failure.notes.check)));
    json_put(report, "warnings", json_names(&stress->plan.task->doubts));
    json_put_diagnosis(report, &stress->report.diagnosis);
    json_put_conversation(report, &stress->failure.trial);
}

static void add_slowness(json_t **report, const struct stress *stress) {
    const struct origin *origin = &stress->slowness.origin;
    const struct subtask *subtask = subtask_to_try(stress);
    json_put(report, "hang", json_boolean(stress->slowness.is_hang));
    json_put(report, "slow_origin", json_line(stress, origin));
    json_put(report, "slow_size",
             origin->recipe.family ? json_integer(origin->recipe.size) : json_null());
    json_put(report, "subtask", subtask ? json_string(subtask->name) : json_null());
}

static void add_coverage(json_t **report, const struct stress *stress) {
    const struct run_tally *tally = &stress->search.tally;
    json_put(report, "compared", json_integer(tally->compared));
    json_put(report, "compared_size", json_integer(tally->compared_size));
    json_put(report, "distinct", json_integer((json_int_t)tally->tried_inputs.count));
    json_put(report, "distinct_compared", json_integer((json_int_t)tally->compared_inputs.count));
    json_put(report, "refused", json_integer(stress->promises.refused));
    json_put(report, "exhausted", json_boolean(is_exhausted(stress)));
}

static void add_unreached(json_t **report, const struct stress *stress) {
    struct ffwd_arena arena = {0};
    struct strings gaps = unreached_limits(stress, &arena);
    json_t *unreached = arena.failed ? NULL : json_array();
    for (size_t i = 0; i < gaps.count; i++) json_append(&unreached, json_name(gaps.item[i]));
    json_put(report, "unreached", unreached);
    ffwd_arena_close(&arena);
}

void stress_write_json(const struct stress *stress, struct writer *out) {
    const struct failure *failure = &stress->failure;
    const struct outcome *failed = &failure->trial.outcome;
    const struct run_tally *tally = &stress->search.tally;
    enum verdict verdict = stress_verdict(stress);
    json_t *report = json_object();
    json_put(&report, "problem", json_name(stress->plan.task->name));
    json_put(&report, "verdict", json_string(stress_verdict_name(stress)));
    json_put(&report, "runs", json_integer(failure->found ? failure->run + 1 : tally->passed));
    json_put(&report, "seconds",
             json_real(failure->found ? failed->cpu_seconds : tally->slowest_seconds));
    json_put(&report, "peak_memory",
             json_integer(failure->found ? failed->peak_memory : tally->peak_memory));
    add_coverage(&report, stress);
    if (stress->report.was_interrupted) json_put(&report, "interrupted", json_true());
    if (stress->report.kept) json_put(&report, "kept", json_name(stress->report.kept));
    if (verdict == ACCEPTED) {
        json_put(&report, "slowest", json_line(stress, &tally->slowest));
        add_unreached(&report, stress);
        if (stress->promises.unvetted_verdict != ACCEPTED)
            json_put(&report, "unvetted", json_line(stress, &stress->promises.unvetted_origin));
        json_put_diagnosis(&report, &stress->report.diagnosis);
    } else {
        const char *compiler = stress->report.compiler_output;
        json_put(&report, "detail",
                 json_name(compiler ? compiler : failure->trial.judgement.detail));
        add_case(&report, stress);
        add_evidence(&report, stress);
    }
    if (stress->slowness.found) add_slowness(&report, stress);
    writer_json(out, report);
}
