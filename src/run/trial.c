/* The stages of a trial, and what follows each. */
#include "run/trial.h"

/* Generous, so that stray debugging output is a wrong answer and only a flood is too much. */
enum {
    SPARE_OUTPUT = 16 << 20,
    HELPERS_OUTPUT = 256 << 20,
    HELPERS_SECONDS = 10,
    HELPERS_MEMORY = 1 << 30
};

const char *role_name(enum role role) {
    static const char *const name[] = {"generator", REFERENCE_WORD, "program", "checker",
                                       "interactor"};
    return name[role];
}

void trial_reset(struct trial *trial, const struct rules *rules) {
    trial->program = 0;
    trial->limits = rules->limits;
    trial->reference_limits = rules->reference_limits;
    trial->flags = rules->flags;
    trial->rerun = MAY_RERUN;
    trial->forking = NEW_PROCESSES;
    trial->recording = NO_RECORDING;
    trial->probes_input = trial->needs_answer = trial->has_answer = false;
    trial->input.length = trial->answer.length = trial->output.length = 0;
}

void trial_swap(struct trial *one, struct trial *other) {
    struct trial first = *one;
    *one = *other;
    *other = first;
}

void trial_keep(struct trial *kept, struct trial *trial) {
    trial_swap(kept, trial);
    trial->goal = kept->goal;
    trial->stage = STAGE_OVER;
}

void trial_free(struct trial *trial) {
    buffer_free(&trial->interaction.said);
    buffer_free(&trial->interaction.conversation);
    buffer_free(&trial->input);
    buffer_free(&trial->answer);
    buffer_free(&trial->output);
}

bool blame_helper(struct fault *fault, enum role role, const char *detail,
                  const struct errors *errors) {
    struct line last = errors_last_line(errors);
    return FAULT(fault, BLAME_CALL, "the %s does not work: %.250s%s%.*s", role_name(role), detail,
                 last.length ? ": " : "", FFWD_MIN(last.length, 250), last.text);
}

bool blame_reference(struct fault *fault, const char *detail, const struct trial *trial) {
    enum { MOST_SHOWN = 400 };
    const struct errors *errors = &trial->outcome.errors;
    const struct buffer *input = &trial->input;
    blame_helper(fault, ROLE_REFERENCE, detail, errors);
    (void)snprintf(fault->evidence, sizeof fault->evidence, "input:\n%.*s%s%s%s", MOST_SHOWN,
                   input->length > 0 ? input->bytes : "", input->length > MOST_SHOWN ? "...\n" : "",
                   errors->length > 0 ? "its standard error:\n" : "", errors->tail);
    return false;
}

bool blame_generated_input(struct fault *fault, uint64_t seed) {
    if (fault->blame != BLAME_INPUT) return false;
    struct fault cause = *fault;
    return FAULT(fault, BLAME_CALL,
                 "the generator does not work: with seed %" PRIu64 ", its output at %" PRId64
                 ":%" PRId64 ": %.450s",
                 seed, cause.at.line, cause.at.column, cause.message);
}

bool blame_silent_reference(struct fault *fault, const char *evidence) {
    return FAULT(
        fault, BLAME_CALL, THE_REFERENCE " gives no output, so nothing was compared: %s%s",
        *evidence ? evidence : "it may be unfinished, or write to a file",
        COMMAND_OR_PAGE(
            "; if the problem uses files, name them with --input-file and --output-file", ""));
}

void note_silence(struct judgement *ran, const struct outcome *outcome) {
    if (ran->verdict == ACCEPTED && *outcome->new_file)
        judgement_set(ran, ACCEPTED, "it wrote the file %s", outcome->new_file);
}

static void end_with_fault(struct trial *trial, enum role role, const char *detail,
                           const struct outcome *outcome) {
    if (role == ROLE_REFERENCE)
        blame_reference(&trial->fault, detail, trial);
    else
        blame_helper(&trial->fault, role, detail, &outcome->errors);
    trial->has_fault = true;
    trial->stage = STAGE_OVER;
}

/* Compares the output with the answer, or leaves that to the checker. */
static void judge_the_output(struct trial *trial, const struct rules *rules) {
    trial->stage = STAGE_OVER;
    if (trial->goal == GOAL_RUN || trial->reference.verdict != ACCEPTED) return;
    trial->was_compared = true;
    if (rules->trusts_answer && buffers_are_equal(&trial->answer, &trial->output)) return;
    if (rules->has[ROLE_CHECKER]) {
        trial->stage = STAGE_CHECK;
        return;
    }
    judge_output(&trial->judgement, &trial->answer, &trial->output, rules->comparison);
    trial->was_compared = trial->judgement.verdict != NO_VERDICT;
}

static void go_on_from_answer(struct trial *trial, const struct rules *rules) {
    if (trial->goal == GOAL_CHECK)
        judge_the_output(trial, rules);
    else
        trial->stage = STAGE_RUN;
}

bool trial_begin(struct trial *trial, const struct rules *rules, enum goal goal,
                 struct fault *fault) {
    trial->goal = goal;
    trial->judgement = trial->reference = (struct judgement){.verdict = ACCEPTED};
    trial->reference_seconds = 0;
    trial->interaction.conversation.length = 0;
    trial->interaction.dialogue.is_deadlock = trial->was_forked = false;
    trial->was_answered = trial->was_refused = trial->was_compared = trial->has_fault = false;
    if (goal == GOAL_GENERATE) {
        trial->stage = STAGE_GENERATE;
        return true;
    }
    if (!trial->has_answer && rules->has[ROLE_REFERENCE]) {
        trial->stage = goal == GOAL_RUN ? STAGE_RUN : STAGE_ANSWER;
        return true;
    }
    if (!trial->has_answer && rules->solver) {
        if (!solver_answer_text(rules->solver, source_buffer(&trial->input), &trial->answer, fault))
            return false;
        trial->has_answer = true;
    }
    go_on_from_answer(trial, rules);
    return true;
}

void trial_vet(struct trial *trial) {
    trial->was_answered = trial->was_refused = false;
    trial->stage = STAGE_VET;
}

enum role trial_role(const struct trial *trial) {
    switch (trial->stage) {
    case STAGE_GENERATE: return ROLE_GENERATOR;
    case STAGE_VET:
    case STAGE_ANSWER: return ROLE_REFERENCE;
    case STAGE_RUN: return ROLE_PROGRAM;
    default: return ROLE_CHECKER;
    }
}

struct limits helper_limits(const struct rules *rules) {
    return (struct limits){FFWD_MAX(rules->reference_limits.seconds, (double)HELPERS_SECONDS),
                           FFWD_MAX(rules->reference_limits.memory, HELPERS_MEMORY),
                           HELPERS_OUTPUT};
}

struct limits trial_limits(const struct trial *trial, const struct rules *rules) {
    enum role role = trial_role(trial);
    if (role != ROLE_PROGRAM && role != ROLE_REFERENCE) return helper_limits(rules);
    struct limits limits = role == ROLE_PROGRAM ? trial->limits : trial->reference_limits;
    limits.output = HELPERS_OUTPUT;
    if (role == ROLE_PROGRAM && (trial->has_answer || rules_are_interactive(rules)))
        limits.output = 2 * (int64_t)trial->answer.length + SPARE_OUTPUT;
    return limits;
}

static void record_vetting(struct trial *trial, const struct outcome *outcome, enum verdict ran) {
    trial->was_refused = is_refusal(outcome);
    trial->was_answered = ran == ACCEPTED;
    trial->reference_seconds = outcome->cpu_seconds;
    trial->stage = STAGE_OVER;
}

/* A brute force may give up on an input, and the program is then only run. */
static void record_answer(struct trial *trial, const struct rules *rules, struct judgement ran,
                          struct buffer *output) {
    note_silence(&ran, &trial->outcome);
    trial->reference = ran;
    struct line last = errors_last_line(&trial->outcome.errors);
    if (ran.verdict == RUNTIME_ERROR && last.length > 0)
        judgement_set(&trial->reference, RUNTIME_ERROR, "%.80s: %.*s", ran.detail,
                      FFWD_MIN(last.length, 160), last.text);
    trial->reference_seconds = trial->outcome.cpu_seconds;
    trial->has_answer = trial->was_answered = ran.verdict == ACCEPTED;
    if (trial->has_answer) buffer_swap(&trial->answer, output);
    bool has_crashed = trial->needs_answer && ran.verdict == RUNTIME_ERROR;
    if (!trial->has_answer && (has_crashed || trial->goal == GOAL_CHECK))
        end_with_fault(trial, ROLE_REFERENCE, ran.detail, &trial->outcome);
    else
        go_on_from_answer(trial, rules);
}

static void record_check(struct trial *trial, const struct rules *rules,
                         const struct outcome *outcome, const struct buffer *said) {
    struct judgement judgement;
    if (!judge_by_helper(&judgement, "checker", rules->protocol, outcome,
                         trial_limits(trial, rules), said)) {
        end_with_fault(trial, ROLE_CHECKER, judgement.detail, outcome);
        return;
    }
    bool rejects = judgement.verdict != ACCEPTED && !judgement.has_points;
    if (trial->stage == STAGE_CHECK) {
        trial->judgement = judgement;
        bool is_output = trial->was_answered || !rules->has_opaque_answers;
        bool can_try_answer = is_output && trial->has_answer && trial->answer.length > 0 &&
                              !rules_are_interactive(rules);
        trial->stage = rejects && can_try_answer ? STAGE_CHECK_ANSWER : STAGE_OVER;
        return;
    }
    trial->stage = STAGE_OVER;
    trial->has_fault = rejects;
    (void)FAULT(&trial->fault, BLAME_CALL,
                "the checker does not work, or the answer is wrong: given the answer as the "
                "output, %s",
                judgement.detail);
}

static void mention_new_file(struct trial *trial) {
    char *detail = trial->judgement.detail;
    if (trial->judgement.verdict != WRONG_ANSWER || trial->output.length > 0) return;
    if (!*trial->outcome.new_file) return;
    size_t length = strlen(detail);
    (void)snprintf(detail + length, sizeof trial->judgement.detail - length,
                   " (it wrote the file %s; see --output-file)", trial->outcome.new_file);
}

/* Only a recorded run counts what the program writes. So it also tells an interactor that fails
 * from one that is flooded. */
static bool should_record(const struct trial *trial, const struct rules *rules, bool has_verdict) {
    const struct dialogue *dialogue = &trial->interaction.dialogue;
    if (trial->recording == RECORDS) return false;
    if (!has_verdict) return !outcome_is_within(&dialogue->interactor, helper_limits(rules));
    return trial->recording == RECORDS_A_FAILURE && trial->judgement.verdict != ACCEPTED;
}

/* With testlib's protocol a checker then judges what the interactor wrote. */
static void record_interaction(struct trial *trial, const struct rules *rules, struct judgement ran,
                               struct buffer *conversation) {
    struct interaction *interaction = &trial->interaction;
    bool has_verdict = judge_interaction(&ran, interaction, rules->protocol, helper_limits(rules));
    bool has_failed_before = trial->judgement.verdict != ACCEPTED;
    trial->stage = STAGE_OVER;
    trial->was_compared = true;
    if (has_failed_before && has_verdict && ran.verdict == ACCEPTED) return;
    buffer_swap(&interaction->conversation, conversation);
    if (has_verdict) trial->judgement = ran;
    if (should_record(trial, rules, has_verdict)) {
        trial->recording = RECORDS;
        trial->stage = STAGE_RUN;
    } else if (!has_verdict) {
        end_with_fault(trial, ROLE_INTERACTOR, ran.detail, &interaction->dialogue.interactor);
    } else if (ran.verdict == ACCEPTED && rules->has[ROLE_CHECKER] &&
               rules->protocol == PROTOCOL_TESTLIB) {
        buffer_swap(&trial->output, &interaction->said);
        trial->stage = STAGE_CHECK;
    }
}

void trial_record(struct trial *trial, const struct rules *rules, const struct outcome *outcome,
                  struct buffer *output) {
    trial->was_forked |= outcome->was_forked;
    if (trial_role(trial) == ROLE_CHECKER) {
        record_check(trial, rules, outcome, output);
        return;
    }
    struct judgement ran;
    judge_outcome(&ran, outcome, trial_limits(trial, rules));
    if (trial->stage == STAGE_VET || (trial->stage == STAGE_ANSWER && is_refusal(outcome))) {
        record_vetting(trial, outcome, ran.verdict);
        return;
    }
    trial->outcome = *outcome;
    if (trial->stage == STAGE_ANSWER) {
        record_answer(trial, rules, ran, output);
    } else if (trial->stage == STAGE_GENERATE) {
        buffer_swap(&trial->input, output);
        trial->stage = STAGE_OVER;
        if (ran.verdict != ACCEPTED) end_with_fault(trial, ROLE_GENERATOR, ran.detail, outcome);
    } else if (rules_are_interactive(rules)) {
        record_interaction(trial, rules, ran, output);
    } else {
        buffer_swap(&trial->output, output);
        trial->judgement = ran;
        trial->stage = STAGE_OVER;
        if (ran.verdict == ACCEPTED) judge_the_output(trial, rules);
        mention_new_file(trial);
        mention_denial(&trial->judgement, outcome);
    }
}
