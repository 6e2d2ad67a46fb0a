/* The list of checks, with what each needs. */
#include "layout/cases.h"
#include "run/diagnosis.h"
#include "tools/stress/stress.h"

#include <stdlib.h>

enum { LONGEST_RUN_AGAIN = 64 << 10, INPUTS_FOR_EACH_RUN_TWICE = 16 };

static struct second_run *second_run_of(struct stress *stress, const struct trial *trial) {
    return &stress->checking.second_run[scheduler_place_of(&stress->scheduler, trial)];
}

static bool has_one_answer(const struct stress *stress) {
    return rules_have_one_answer(&stress->scheduler.rules);
}

static bool is_sample(const struct stress *stress, const struct trial *trial) {
    const struct test *given = notes_of(stress, trial)->origin.given;
    return !follows_up_failure(stress) && given && given->sample;
}

static bool is_cheap_to_repeat(const struct trial *trial) {
    return trial->input.length <= LONGEST_RUN_AGAIN &&
           trial->outcome.cpu_seconds < trial->limits.seconds / 8;
}

static bool ran_with_sanitizers(const struct stress *stress, const struct trial *trial) {
    (void)stress;
    return trial->program > 0;
}

/* They make a program slower and its frames larger, so only a fault that they name counts. */
static void judge_sanitizers(struct stress *stress, struct trial *trial) {
    (void)stress;
    struct diagnosis diagnosis = {0};
    trial->judgement = (struct judgement){.verdict = ACCEPTED};
    if (find_sanitizers_fault(&trial->outcome.errors, &diagnosis) &&
        !strstr(diagnosis.fault, "stack-overflow"))
        judgement_set(&trial->judgement, RUNTIME_ERROR,
                      "the sanitizers find a fault, which may not show without them");
}

/* The samples are tried too, since they show whether cases are what they seem. */
static bool has_cases_to_part(const struct stress *stress, const struct trial *trial) {
    if (!stress->checking.has_lone_cases || !is_cheap_to_repeat(trial)) return false;
    return !trial->was_compared || is_sample(stress, trial);
}

static bool take_last_case(struct stress *stress, const struct buffer *whole,
                           struct buffer *alone) {
    struct input input;
    struct input again = {0};
    const struct task *task = stress->plan.task;
    bool is_taken = task_can_read(task, whole, &input) && input_cases(&input) > 1 &&
                    write_case_alone(&input, input_cases(&input) - 1, alone) &&
                    task_can_read(task, alone, &again);
    input_close(&input);
    input_close(&again);
    return is_taken;
}

static bool ends_with(const struct buffer *whole, const struct buffer *end,
                      struct comparison comparison) {
    struct tokens rest = tokens_of(whole);
    struct tokens wanted = tokens_of(end);
    size_t count = count_tokens(end);
    for (size_t left = count_tokens(whole); left > count; left--) next_token(&rest);
    return texts_agree(&wanted, &rest, comparison);
}

static void judge_last_case(struct stress *stress, struct trial *trial) {
    const struct trial *alone = &second_run_of(stress, trial)->other;
    if (ends_with(&trial->output, &alone->output, stress->scheduler.rules.comparison)) return;
    if (trial->was_compared)
        stress->checking.has_lone_cases = false;
    else
        judgement_set(&trial->judgement, WRONG_ANSWER,
                      "the last case gets another output alone than after the others");
}

static bool is_worth_running_twice(const struct stress *stress, const struct trial *trial) {
    if (trial->was_compared || !has_one_answer(stress)) return false;
    if (follows_up_failure(stress)) return true;
    return is_cheap_to_repeat(trial) && trial->number % INPUTS_FOR_EACH_RUN_TWICE == 0;
}

static bool take_same_input(struct stress *stress, const struct buffer *first,
                            struct buffer *second) {
    (void)stress;
    return buffer_copy(second, first);
}

static bool runs_agree(struct stress *stress, const struct trial *trial) {
    struct tokens first = tokens_of(&trial->output);
    struct tokens second = tokens_of(&second_run_of(stress, trial)->other.output);
    return texts_agree(&first, &second, stress->scheduler.rules.comparison);
}

static void judge_second_output(struct stress *stress, struct trial *trial) {
    if (!runs_agree(stress, trial))
        judgement_set(&trial->judgement, WRONG_ANSWER,
                      "two runs on the same input give different outputs");
}

static bool ended_well_when_filled(const struct stress *stress, const struct trial *trial) {
    if (can_compare(stress) || !has_one_answer(stress)) return false;
    return outcome_ended_well(&trial->outcome) && is_cheap_to_repeat(trial);
}

/* The two builds differ in more than the filling, so this is no proof. */
static void judge_unfilled_output(struct stress *stress, struct trial *trial) {
    if (!runs_agree(stress, trial))
        judgement_set(&trial->judgement, SUSPECT,
                      "its output changes when new memory is filled with junk");
}

static bool has_only_samples_to_go_by(const struct stress *stress, const struct trial *trial) {
    return !can_compare(stress) && !trial->was_compared && stress->checking.likeness.samples > 0;
}

static void judge_likeness(struct stress *stress, struct trial *trial) {
    likeness_judge(&stress->checking.likeness, &trial->input, &trial->output, &trial->judgement);
}

/* The trial itself compares the answer, and holds the run to its limits. */
static const struct check {
    const char *name;
    bool (*has_what_it_needs)(const struct stress *stress, const struct trial *trial);
    /* Of a second run. False if there is none. NULL for a check that needs no such run. */
    bool (*make_input)(struct stress *stress, const struct buffer *first, struct buffer *second);
    void (*judge)(struct stress *stress, struct trial *trial);
} checks[CHECKS] = {
    [CHECK_ANSWER] = {"crashes, time and memory", NULL, NULL, NULL},
    [CHECK_SANITIZERS] = {"sanitizers", ran_with_sanitizers, NULL, judge_sanitizers},
    [CHECK_ALONE] = {"a case alone", has_cases_to_part, take_last_case, judge_last_case},
    [CHECK_TWICE] = {"the same input twice", is_worth_running_twice, take_same_input,
                     judge_second_output},
    [CHECK_UNSET] = {"unset memory", ended_well_when_filled, take_same_input,
                     judge_unfilled_output},
    [CHECK_LIKENESS] = {"output like the samples'", has_only_samples_to_go_by, NULL,
                        judge_likeness},
};

const char *check_name(enum check_kind kind) {
    return checks[kind].name;
}

static bool suits(const struct stress *stress, const struct trial *trial, enum check_kind kind) {
    if (ran_with_sanitizers(stress, trial) != needs_sanitizers(kind)) return false;
    if (kind == CHECK_SANITIZERS) return true;
    if (trial->judgement.verdict != ACCEPTED) return false;
    if (follows_up_failure(stress) && kind != stress->failure.notes.check) return false;
    return checks[kind].has_what_it_needs(stress, trial);
}

/* Only a new process has other addresses and hash seeds for sure. */
static enum examination begin_second_run(struct stress *stress, struct trial *trial,
                                         struct second_run *second) {
    struct trial *other = &second->other;
    trial_reset(other, &stress->scheduler.rules);
    if (!checks[second->check].make_input(stress, &trial->input, &other->input)) return EXAMINED;
    other->number = trial->number;
    other->rerun = NO_RERUN;
    other->forking = second->check == CHECK_TWICE ? NEW_PROCESSES : trial->forking;
    second->is_under_way = true;
    trial_swap(trial, other);
    return trial_begin(trial, &stress->scheduler.rules, GOAL_RUN, stress->scheduler.fault)
               ? RUNS_AGAIN
               : EXAMINATION_FAULT;
}

static void apply(struct stress *stress, struct trial *trial, enum check_kind kind) {
    stress->checking.runs[kind] += !follows_up_failure(stress);
    checks[kind].judge(stress, trial);
    if (trial->judgement.verdict != ACCEPTED) notes_of(stress, trial)->check = kind;
}

/* A second run that fails by itself shows nothing about the first. */
static void end_second_run(struct stress *stress, struct trial *trial, struct second_run *second) {
    trial_swap(trial, &second->other);
    second->is_under_way = false;
    if (second->other.judgement.verdict == ACCEPTED) apply(stress, trial, second->check);
    if (trial->judgement.verdict != ACCEPTED) buffer_swap(&trial->answer, &second->other.output);
}

enum examination examine(struct stress *stress, struct trial *trial) {
    struct second_run *second = second_run_of(stress, trial);
    if (second->is_under_way) end_second_run(stress, trial, second);
    while (++second->check < CHECKS) {
        if (!suits(stress, trial, second->check)) continue;
        if (!checks[second->check].make_input) {
            apply(stress, trial, second->check);
            continue;
        }
        enum examination examination = begin_second_run(stress, trial, second);
        if (examination != EXAMINED) return examination;
    }
    return EXAMINED;
}

void checking_forget(struct stress *stress, const struct trial *trial) {
    struct second_run *second = second_run_of(stress, trial);
    second->is_under_way = false;
    second->check = notes_of(stress, trial)->check = CHECK_ANSWER;
}

bool checking_open(struct stress *stress) {
    struct checking *checking = &stress->checking;
    checking->second_run = calloc((size_t)stress->scheduler.places, sizeof *checking->second_run);
    if (!checking->second_run) return FAULT_NO_MEMORY(stress->scheduler.fault);
    if (!likeness_learn(&checking->likeness, stress->plan.task, stress->scheduler.fault))
        return false;
    checking->has_lone_cases = checking->likeness.answers_each_case && has_one_answer(stress) &&
                               !stress->scheduler.rules.solver;
    return true;
}

void checking_close(struct stress *stress) {
    struct checking *checking = &stress->checking;
    for (int i = 0; checking->second_run && i < stress->scheduler.places; i++)
        trial_free(&checking->second_run[i].other);
    free(checking->second_run);
    likeness_close(&checking->likeness);
}
