#include "tools/run/court.h"

#include "base/strings.h"

#include <stdlib.h>

/* Generous, so that stray debugging output is a wrong answer and only a flood is too much. */
enum {
    SPARE_OUTPUT = 16 << 20,
    HELPERS_OUTPUT = 256 << 20,
    HELPERS_SECONDS = 10,
    HELPERS_MEMORY = 1 << 30
};

enum seat_state { FREE, READY, RUNNING, TO_RUN_ALONE, RUNNING_ALONE, TO_CANCEL, CANCELLED };

struct seat {
    enum seat_state state;
    struct trial trial;
};

const char *role_name(enum role role) {
    static const char *const name[] = {"generator", "reference", "program", "checker"};
    return name[role];
}

bool court_open(struct court *court, int seats) {
    court->seat = calloc((size_t)seats, sizeof *court->seat);
    court->seats = court->seat ? seats : 0;
    return court->seat || FAULT_NO_MEMORY(court->fault);
}

void trial_free(struct trial *trial) {
    buffer_free(&trial->input);
    buffer_free(&trial->answer);
    buffer_free(&trial->output);
}

void court_close(struct court *court) {
    for (int i = 0; i < court->seats; i++) trial_free(&court->seat[i].trial);
    free(court->seat);
}

/* The last line of standard error is where most runtimes name the fault. */
bool court_blame(struct court *court, enum role role, const char *detail,
                 const struct errors *errors) {
    size_t end = errors_kept(errors, ERRORS_TAIL);
    while (end > 0 && strchr(" \r\n", errors->tail[end - 1])) end--;
    size_t start = end;
    while (start > 0 && errors->tail[start - 1] != '\n') start--;
    return FAULT(court->fault, BLAME_CALL, "the %s does not work: %.250s%s%.*s", role_name(role),
                 detail, end ? ": " : "", (int)FFWD_MIN(end - start, 250), errors->tail + start);
}

bool trial_begin(struct court *court, struct trial *trial, bool compares) {
    const struct court_rules *rules = &court->rules;
    trial->judgement = trial->reference = (struct judgement){.verdict = ACCEPTED};
    trial->reference_seconds = 0;
    trial->last_turn = compares ? ROLE_CHECKER : ROLE_PROGRAM;
    trial->turn = compares && !trial->has_answer && rules->has[ROLE_REFERENCE] ? ROLE_REFERENCE
                                                                               : ROLE_PROGRAM;
    if (trial->has_answer) return true;
    trial->answer.length = 0;
    if (!rules->solver || rules->has[ROLE_REFERENCE]) return true;
    return trial->has_answer = solver_answer_text(rules->solver, source_buffer(&trial->input),
                                                  &trial->answer, court->fault);
}

/* Judges a program that ran well, or hands its output to the checker. */
static void judge_answer(const struct court *court, struct trial *trial) {
    bool compares = trial->last_turn == ROLE_CHECKER && trial->reference.verdict == ACCEPTED;
    trial->turn = compares && court->rules.has[ROLE_CHECKER] ? ROLE_CHECKER : ROLES;
    if (compares && trial->turn == ROLES)
        judge_output(&trial->judgement, &trial->answer, &trial->output, court->rules.tolerance);
}

bool trial_begin_checking(struct court *court, struct trial *trial) {
    trial->has_output = true;
    if (!trial_begin(court, trial, true)) return false;
    if (trial->turn == ROLE_PROGRAM) judge_answer(court, trial);
    return true;
}

static struct limits limits_for(const struct court *court, const struct trial *trial) {
    struct limits limits = court->rules.limits;
    limits.output =
        trial->has_answer ? 2 * (int64_t)trial->answer.length + SPARE_OUTPUT : HELPERS_OUTPUT;
    if (trial->turn == ROLE_REFERENCE) limits.seconds *= 2;
    if (trial->turn == ROLE_GENERATOR || trial->turn == ROLE_CHECKER)
        limits = (struct limits){FFWD_MAX(limits.seconds, (double)HELPERS_SECONDS),
                                 FFWD_MAX(limits.memory, HELPERS_MEMORY), HELPERS_OUTPUT};
    return limits;
}

static void swap_buffers(struct buffer *one, struct buffer *other) {
    struct buffer kept = *one;
    *one = *other;
    *other = kept;
}

/* As with testlib's checkers, 1 is a wrong answer and 2 a wrong format. */
static bool hear_checker(struct court *court, struct trial *trial, struct judgement ran,
                         const struct outcome *outcome, const struct buffer *output) {
    bool rejects = ran.verdict == RUNTIME_ERROR && !*outcome->crash &&
                   (outcome->status == 1 || outcome->status == 2);
    if (ran.verdict != ACCEPTED && !rejects)
        return court_blame(court, ROLE_CHECKER, ran.detail, &outcome->errors);
    const char *said = outcome->errors.length ? outcome->errors.head
                       : output->length       ? output->bytes
                                              : "";
    if (string_starts(said, "Traceback") || string_starts(said, "Exception in thread"))
        said = "it ended with an exception, so either the output is malformed or the checker is at "
               "fault";
    trial->judgement.verdict = rejects ? WRONG_ANSWER : ACCEPTED;
    if (rejects)
        (void)snprintf(trial->judgement.detail, sizeof trial->judgement.detail,
                       "the checker rejects it%s%.*s", *said ? ": " : "",
                       (int)strcspn(said, "\r\n"), said);
    return true;
}

static bool hear(struct court *court, struct seat *seat, const struct outcome *outcome,
                 struct buffer *output) {
    struct trial *trial = &seat->trial;
    struct limits limits = limits_for(court, trial);
    enum role role = trial->turn;
    struct judgement ran;
    judge_outcome(&ran, outcome, limits);
    /* Only the wall clock has met it, and that may be the others' doing. */
    if (role == ROLE_PROGRAM && ran.verdict == TIME_LIMIT &&
        outcome->cpu_seconds <= limits.seconds && !trial->repeated) {
        trial->repeated = true;
        seat->state = TO_RUN_ALONE;
        return true;
    }
    trial->turn = ROLES;
    if (role == ROLE_CHECKER) return hear_checker(court, trial, ran, outcome, output);
    trial->outcome = *outcome;
    if (role == ROLE_GENERATOR) {
        swap_buffers(&trial->input, output);
        return ran.verdict == ACCEPTED || court_blame(court, role, ran.detail, &outcome->errors);
    }
    if (role == ROLE_PROGRAM) {
        swap_buffers(&trial->output, output);
        trial->judgement = ran;
        if (ran.verdict == ACCEPTED) judge_answer(court, trial);
        return true;
    }
    trial->reference = ran;
    trial->reference_seconds = outcome->cpu_seconds;
    trial->has_answer = ran.verdict == ACCEPTED;
    if (trial->has_answer) swap_buffers(&trial->answer, output);
    if (!trial->has_answer && (trial->needs_answer || trial->has_output) &&
        (ran.verdict == RUNTIME_ERROR || trial->last_turn == role || trial->has_output))
        return court_blame(court, role, ran.detail, &outcome->errors);
    if (trial->has_output)
        judge_answer(court, trial);
    else if (trial->last_turn != role)
        trial->turn = ROLE_PROGRAM;
    return true;
}

bool court_report(struct court *court, int number, const struct outcome *outcome,
                  struct buffer *output) {
    struct seat *seat = &court->seat[number];
    bool dismissed = seat->state >= TO_CANCEL;
    seat->state = dismissed ? FREE : READY;
    return dismissed || hear(court, seat, outcome, output);
}

int court_seat_of(const struct court *court, const struct trial *trial) {
    int seat = 0;
    while (&court->seat[seat].trial != trial) seat++;
    return seat;
}

void court_dismiss_after(struct court *court, int64_t number) {
    for (struct seat *seat = court->seat; seat < court->seat + court->seats; seat++) {
        if (seat->trial.number <= number || seat->state >= TO_CANCEL) continue;
        seat->state = seat->state == RUNNING || seat->state == RUNNING_ALONE ? TO_CANCEL : FREE;
    }
}

/* The seat in that state with the earliest trial, or NULL. */
static struct seat *first_seat(const struct court *court, enum seat_state state) {
    struct seat *first = NULL;
    for (struct seat *seat = court->seat; seat < court->seat + court->seats; seat++)
        if (seat->state == state && (!first || seat->trial.number < first->trial.number))
            first = seat;
    return first;
}

static enum step hand_out(struct court *court, struct seat *seat, enum seat_state state,
                          struct job *job) {
    seat->state = state;
    *job = (struct job){(int)(seat - court->seat), seat->trial.turn, &seat->trial,
                        limits_for(court, &seat->trial)};
    return state == CANCELLED ? STEP_CANCEL : STEP_RUN;
}

static bool conclude_finished(struct court *court) {
    for (struct seat *seat = court->seat; seat < court->seat + court->seats; seat++) {
        if (seat->state != READY || seat->trial.turn != ROLES) continue;
        if (!court->conclude(court, &seat->trial)) return false;
        if (seat->trial.turn == ROLES) seat->state = FREE;
    }
    return true;
}

enum step court_next(struct court *court, struct job *job) {
    for (struct seat *seat;;) {
        if (!conclude_finished(court)) return STEP_FAULT;
        if ((seat = first_seat(court, TO_CANCEL))) return hand_out(court, seat, CANCELLED, job);
        if (first_seat(court, RUNNING_ALONE)) return STEP_WAIT;
        bool is_busy = first_seat(court, RUNNING) || first_seat(court, CANCELLED);
        if ((seat = first_seat(court, TO_RUN_ALONE)))
            return is_busy ? STEP_WAIT : hand_out(court, seat, RUNNING_ALONE, job);
        if ((seat = first_seat(court, READY))) return hand_out(court, seat, RUNNING, job);
        if (!(seat = first_seat(court, FREE))) return STEP_WAIT;
        struct trial *trial = &seat->trial;
        trial->probe_input = trial->repeated = trial->has_answer = trial->has_output =
            trial->needs_answer = false;
        enum filling filling = court->fill(court, trial, !is_busy);
        if (filling != FILLED)
            return filling == FILLING_FAULT ? STEP_FAULT : is_busy ? STEP_WAIT : STEP_DONE;
        seat->state = READY;
    }
}
