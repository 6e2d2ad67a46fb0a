/* A stress test's result, for a person. */
#include "text/escape.h"
#include "text/style.h"
#include "tools/evidence.h"
#include "tools/failing_case.h"
#include "tools/stress/causes.h"
#include "tools/stress/summary.h"

#include <errno.h>

enum { OUTPUT_LINES = 45 };

static const char *unit_of(const struct task *task) {
    if (!task_has_layout(task)) return "token";
    for (int id = 0; id < task->layout.nodes; id++) {
        enum node_kind kind = task->layout.node[id]->kind;
        if (kind == NODE_LETTER || kind == NODE_CONSTANT) return "token";
    }
    return "number";
}

static void write_case(const struct stress *stress, struct writer *out) {
    const struct failure *failure = &stress->failure;
    const struct trial *trial = &failure->trial;
    size_t tokens = count_tokens(&trial->input);
    size_t tokens_before = count_tokens(&failure->first_input);
    const char *unit = unit_of(stress->plan.task);
    const char *ending = "";
    if (failure->repeats && !failure->is_minimal) ending = ", which used up the budget";
    if (failure->was_shrunk && tokens < tokens_before)
        writer_format(out, "input, shrunk from %zu %ss to %zu in %d run%s%s", tokens_before, unit,
                      tokens, failure->shrink_runs, plural(failure->shrink_runs), ending);
    else if (failure->was_shrunk && failure->repeats)
        writer_format(out, "input, shrunk in %d run%s%s", failure->shrink_runs,
                      plural(failure->shrink_runs), ending);
    else
        writer_format(out, "input of size %" PRId64 " (%zu %s%s), not shrunk", failing_size(stress),
                      tokens, unit, plural((int64_t)tokens));
    if (!is_short(&trial->input)) {
        writer_string(out, stress->report.saved || stress->settings.shell == SHELL_NONE
                               ? "\n"
                               : "; --save FILE keeps it\n");
        (void)write_failing_case(stress->plan.task, trial, OUTPUT_LINES, out);
        return;
    }
    write_text("", &trial->input, OUTPUT_LINES, out);
    if (trial->judgement.verdict == TIME_LIMIT || is_interactive(stress)) return;
    if (failure->notes.check == CHECK_SANITIZERS) return;
    if (trial->has_answer)
        write_text(rules_have_one_answer(&stress->scheduler.rules) ? "expected output"
                                                                   : "one right output",
                   &trial->answer, OUTPUT_LINES, out);
    if (trial->judgement.verdict != OUTPUT_LIMIT)
        write_text("its output", &trial->output, OUTPUT_LINES, out);
    if (failure->notes.check == CHECK_ALONE)
        write_text("its output for the last case alone", &trial->answer, OUTPUT_LINES, out);
    if (failure->notes.check == CHECK_UNSET)
        write_text("its output without the filling", &trial->answer, OUTPUT_LINES, out);
    if (failure->notes.check == CHECK_TWICE)
        write_text("its output the second time", &trial->answer, OUTPUT_LINES, out);
}

static void write_slowness(const struct stress *stress, struct writer *out) {
    const struct slowness *slowness = &stress->slowness;
    const struct subtask *subtask = subtask_to_try(stress);
    if (!slowness->found || stress->failure.trial.interaction.dialogue.is_deadlock) return;
    if (slowness->is_hang) {
        writer_format(out, "it seems to hang: %s; look for a loop that never ends, or a wait\n",
                      profile_is_tiny(&stress->failure.notes.profile)
                          ? "the input is too small to be slow on"
                          : "larger inputs pass quickly");
        return;
    }
    if (stress->report.was_interrupted) return;
    if (stress_verdict(stress) != TIME_LIMIT)
        writer_string(out, "it also passed the time limit, on a larger or harder input\n");
    else if (can_compare(stress) && stress_has_result(stress) &&
             stress->search.tally.undecided == 0)
        writer_string(out, "right but slow: every answer that it finished was right\n");
    if (slowness->origin.recipe.family) {
        writer_format(out, "smallest size found too slow: %" PRId64 ", with ",
                      slowness->origin.recipe.size);
        write_origin(stress, slowness->origin, out);
        writer_string(out, "\n");
    }
    if (growth_of_time(stress) > 0)
        writer_format(out,
                      "its time grows about as size^%.1f: %.2f s at size %" PRId64
                      ", and %.2f s at %" PRId64 "\n",
                      growth_of_time(stress), slowness->timing[0].seconds, slowness->timing[0].size,
                      slowness->timing[1].seconds, slowness->timing[1].size);
    if (subtask)
        writer_format(out, "it may still earn %d points: try %ssubtask %s (%s)\n", subtask->points,
                      stress->settings.shell == SHELL_NONE ? "the " : "--", subtask->name,
                      subtask->text);
}

static void write_compared(const struct stress *stress, const char *lead, struct writer *out) {
    const struct run_tally *tally = &stress->search.tally;
    size_t inputs = tally->compared_inputs.count;
    writer_format(out, "%s %zu %s, %s size %" PRId64 "\n", lead, inputs,
                  inputs == 1 ? "input" : "different inputs", inputs == 1 ? "of" : "up to",
                  tally->compared_size);
}

static void write_reference_reach(const struct stress *stress, struct writer *out) {
    const struct reference_reach *reach = &stress->search.reference;
    int64_t only_run = stress->search.tally.passed - stress->search.tally.compared;
    if (only_run == 0 || !can_compare(stress)) return;
    if (reach->with_small_values == INT64_MAX && reach->with_any_values == INT64_MAX) return;
    writer_format(out,
                  "%" PRId64 " run%s only checked for crashes and limits: %s " THE_REFERENCE " %s",
                  only_run, only_run == 1 ? " was" : "s were",
                  reach->with_any_values == 0 ? "with large values" : "on larger inputs",
                  *reach->trouble ? "got " : "is slow");
    writer_name(out, reach->trouble);
    writer_string(out, "\n");
}

static void write_enumeration(const struct stress *stress, struct writer *out) {
    if (stress->plan.supply != SUPPLY_EVERY_INPUT) return;
    if (is_exhausted(stress)) {
        writer_string(out, "tried: every valid input\n");
    } else if (stress->search.enumerator.levels_done > 0) {
        writer_string(out, "tried: all inputs with ");
        enumerator_write_bounds(&stress->search.enumerator, out);
        writer_string(out, "\n");
    }
}

static void write_gaps(const struct stress *stress, struct writer *out) {
    const struct task *task = stress->plan.task;
    struct ffwd_arena arena = {0};
    struct strings gaps = unreached_limits(stress, &arena);
    for (size_t i = 0; i < gaps.count; i++) writer_format(out, "not reached: %s\n", gaps.item[i]);
    if (arena.failed) out->error = ENOMEM;
    ffwd_arena_close(&arena);
    for (size_t i = 0; i < task->families; i++)
        if (stress->search.misses[i] > 0)
            writer_format(out, "note: at some sizes the family %s found no valid input\n",
                          task->family[i]->name);
    bool repeats_itself =
        2 * (int64_t)stress->search.tally.tried_inputs.count < stress->search.tally.passed;
    if (stress->plan.supply == SUPPLY_GENERATOR && repeats_itself)
        writer_string(out, "note: the generator mostly repeats itself; it should use the seed, "
                           "which is its first argument\n");
}

/* A guess may be narrower than the problem, and then larger inputs went untried. */
static void write_guesses(const struct strings *doubts, struct writer *out) {
    for (size_t i = 0; i < doubts->count; i++) {
        if (!string_starts(doubts->item[i], "# unsure:")) continue;
        writer_string(out, "only as far as the layout is right; it says: ");
        writer_name(out, doubts->item[i]);
        writer_string(out, "\n");
    }
}

static void write_checks(const struct stress *stress, struct writer *out) {
    int64_t compared = stress->search.tally.compared;
    writer_format(out, "checked: %s", check_name(CHECK_ANSWER));
    for (enum check_kind kind = CHECK_ANSWER + 1; kind < CHECKS; kind++) {
        int64_t runs = stress->checking.runs[kind];
        if (runs > 0)
            writer_format(out, "; %s (%" PRId64 " run%s)", check_name(kind), runs, plural(runs));
    }
    writer_format(out, "\nanswers were not compared%s\nfor that, ",
                  compared > 0 ? ", but for those that came with their inputs" : "");
    advise_part(out, stress->settings.shell, stress->plan.task, PART_BRUTE);
    writer_string(out, "\n");
}

static void write_promises(const struct stress *stress, struct writer *out) {
    const struct promises *promises = &stress->promises;
    if (promises->refused == 0) return;
    writer_format(out, "refused by " THE_REFERENCE ": %" PRId64 " input%s%s\n", promises->refused,
                  plural(promises->refused),
                  has_few_inputs_left(stress) ? "; " FEW_LEFT_REMARK : "");
    if (promises->unvetted_verdict == ACCEPTED) return;
    writer_format(
        out,
        "warning: %s on an input that may break a promise, and is too large for " THE_REFERENCE
        " to tell: ",
        verdict_name(promises->unvetted_verdict));
    write_origin(stress, promises->unvetted_origin, out);
    writer_string(out, "\n");
}

static void write_acceptance(const struct stress *stress, struct writer *out) {
    const struct run_tally *tally = &stress->search.tally;
    if (stress->report.was_interrupted)
        writer_styled(out, STYLE_YELLOW, "interrupted, with no failure so far");
    else
        writer_styled(out, can_compare(stress) ? STYLE_GREEN : STYLE_YELLOW,
                      stress_verdict_name(stress));
    writer_format(out, ": %" PRId64 " run%s\n", tally->passed, plural(tally->passed));
    if (can_compare(stress))
        write_compared(stress, "compared:", out);
    else
        write_checks(stress, out);
    write_promises(stress, out);
    if (*stress->report.diagnosis.fault) {
        writer_string(out, "warning: its answer was right, but only by luck; ");
        write_diagnosis(&stress->report.diagnosis, out);
    }
    write_enumeration(stress, out);
    writer_format(out, "slowest: %.3f s on ", tally->slowest_seconds);
    write_origin(stress, tally->slowest, out);
    writer_string(out, "\n");
    if (tally->peak_memory > 0)
        writer_format(out, "peak memory: %.1f MB\n", (double)tally->peak_memory / (1 << 20));
    write_reference_reach(stress, out);
    write_gaps(stress, out);
    write_guesses(&stress->plan.task->doubts, out);
}

static void write_path(const struct stress *stress, const char *lead, const char *path,
                       struct writer *out) {
    if (!path) return;
    writer_format(out, "%s: ", lead);
    advise_path(out, stress->settings.shell, path);
    writer_string(out, "\n");
}

/* The problem's own sample is valid, whatever its layout leaves out. */
static bool may_be_invalid(const struct stress *stress) {
    const struct test *given = stress->failure.notes.origin.given;
    if (given && given->sample && buffers_are_equal(&given->input, &stress->failure.trial.input))
        return false;
    return stress->plan.task->doubts.count > 0;
}

static void write_doubts(const struct stress *stress, struct writer *out) {
    const struct strings *doubts = &stress->plan.task->doubts;
    bool has_unused = false;
    writer_string(out, "check that this input is valid; the layout says:\n");
    for (size_t i = 0; i < doubts->count; i++) {
        writer_string(out, "  ");
        writer_name(out, doubts->item[i]);
        writer_string(out, "\n");
        has_unused |= string_starts(doubts->item[i], "# unused:");
    }
    if (has_unused && !is_interactive(stress))
        writer_string(out, ASSUME_ADVICE "; then delete its line\n");
}

/* Many read no further, so the first line carries all the doubt. */
static void write_headline(const struct stress *stress, struct writer *out) {
    enum verdict verdict = stress_verdict(stress);
    bool is_sure = is_failure(verdict) && !may_be_invalid(stress);
    writer_style(out, is_sure ? STYLE_RED : STYLE_YELLOW);
    writer_format(out, "%s%s", is_failure(verdict) && !is_sure ? "possible " : "",
                  verdict_name(verdict));
    writer_style(out, STYLE_PLAIN);
    writer_string(out, ": ");
    writer_name(out, stress->failure.trial.judgement.detail);
    writer_string(out, "\n");
    if (verdict == NO_VERDICT && stress->settings.shell != SHELL_NONE)
        advise_checker(out, stress->settings.shell, stress->plan.task);
    if (stress->failure.notes.check == CHECK_UNSET)
        writer_string(out, "look for a variable or an array that is read before it is set\n");
    if (stress->failure.notes.check == CHECK_LIKENESS)
        writer_string(out, "this is no proof, as the samples may not show every kind of answer\n");
    if (verdict != NO_VERDICT && may_be_invalid(stress)) write_doubts(stress, out);
}

static void write_failure(const struct stress *stress, struct writer *out) {
    const struct failure *failure = &stress->failure;
    struct causes causes = find_causes(stress);
    write_headline(stress, out);
    write_case(stress, out);
    write_conversation(&failure->trial, out);
    write_remarks_of_judge(&failure->trial.judgement, out);
    if (failure->notes.check != CHECK_SANITIZERS || !*stress->report.diagnosis.fault)
        write_errors(&failure->trial.outcome.errors, out);
    write_diagnosis(&stress->report.diagnosis, out);
    for (int i = 0; i < causes.count; i++) writer_format(out, "note: %s\n", causes.text[i]);
    if (stress->report.was_interrupted && stress->phase != FINISHED)
        writer_string(
            out,
            "note: interrupted, so the input may not be the smallest, and was not run again\n");
    writer_format(out, "found on run %" PRId64 ": ", failure->run + 1);
    write_origin(stress, failure->notes.origin, out);
    writer_string(out, "\n");
    write_slowness(stress, out);
    if (stress->search.tally.compared > 0) write_compared(stress, "it was right on", out);
    write_path(stress, "saved as", stress->report.saved, out);
    write_path(stress, "kept as", stress->report.kept, out);
    if (!has_pictures(stress) || stress->settings.shell == SHELL_NONE) return;
    if (!causes.is_logic || *stress->report.diagnosis.fault) return;
    if (!stress->report.saved && !is_short(&failure->trial.input)) return;
    writer_string(out, "try next: ");
    write_explain_line(stress, out);
    writer_string(out, "\n");
}

void stress_write_text(const struct stress *stress, struct writer *out) {
    if (stress->report.compiler_output)
        write_compile_error(stress->report.compiler_output, out);
    else if (stress->failure.found)
        write_failure(stress, out);
    else if (stress_has_result(stress))
        write_acceptance(stress, out);
    else
        writer_string(out, "interrupted, before anything was compared\n");
}
