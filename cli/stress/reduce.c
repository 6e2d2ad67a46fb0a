/* Shrinks the failing input, within budgets that keep the wait short. */
#include "cli/stress/pool.h"
#include "cli/stress/progress.h"
#include "cli/stress/session.h"
#include "problems/kit/shrink.h"

enum {
    MOST_RUNS = 2000,
    MOST_NUMBERS = 8000000, /* in all candidates together, valid or not */
    MOST_SLOW_RUNS = 12,    /* that take over half the time limit, */
    TIME_OUT_WEIGHT = 3     /* of which one that times out counts as this many */
};

struct reduction {
    struct session *session;
    struct fault *fault;
    struct text expected;
    bool within_contest; /* if the original is, so must every candidate be */
    size_t numbers;
    int slow_runs;
    bool failed;
};

/* Leaves the text and its answer ready. An invalid input is a fault that blames the input. */
static bool prepare(struct reduction *reduction, const struct draft *draft, bool within_contest) {
    const struct problem *problem = reduction->session->plan.problem;
    struct text *input = &reduction->session->input;
    return kit_text(problem->kit, draft, input, reduction->fault) &&
           (!within_contest ||
            problem_validate(problem, source_text(input), SCOPE_CONTEST, reduction->fault)) &&
           problem_answer(problem, source_text(input), &reduction->expected, reduction->fault);
}

static enum trial try_input(void *context, const struct draft *candidate) {
    struct reduction *reduction = context;
    struct session *session = reduction->session;
    reduction->numbers += draft_numbers(candidate);
    if (session->shrink_runs == MOST_RUNS || reduction->numbers > MOST_NUMBERS ||
        reduction->slow_runs >= MOST_SLOW_RUNS) {
        session->is_minimal = false;
        return TRIAL_STOP;
    }
    if (!prepare(reduction, candidate, reduction->within_contest)) {
        reduction->failed = reduction->fault->blame != BLAME_INPUT;
        return reduction->failed ? TRIAL_STOP : TRIAL_REJECT;
    }

    progress_show("shrinking", session->shrink_runs++, MOST_RUNS);
    struct judgement judgement = {0};
    reduction->failed =
        !pool_start(0, &session->input, output_limit_for(&reduction->expected), reduction->fault) ||
        session_wait(session, &judgement.outcome, reduction->fault) < 0;
    if (reduction->failed) return TRIAL_STOP;
    judge_run(&judgement, &session->program, &reduction->expected, &session->output);
    if (judgement.verdict == TIME_LIMIT)
        reduction->slow_runs += TIME_OUT_WEIGHT;
    else if (judgement.outcome.wall_seconds > session->program.time_limit / 2)
        reduction->slow_runs++;
    if (judgement.verdict != session->judgement.verdict) return TRIAL_REJECT;
    session->judgement = judgement;
    return TRIAL_KEEP;
}

bool session_shrink(struct session *session, struct fault *fault) {
    const struct kit *kit = session->plan.problem->kit;
    if (!plan_draft(&session->plan, session->failing_run, &session->failing, fault)) return false;
    session->numbers_before = draft_numbers(&session->failing);

    struct reduction reduction = {.session = session, .fault = fault};
    if (session->judgement.verdict != TIME_LIMIT) {
        reduction.within_contest = prepare(&reduction, &session->failing, true);
        session->is_minimal = true;
        if (!shrink(kit, &session->failing, try_input, &reduction, fault)) reduction.failed = true;
        progress_clear();
    }
    text_free(&reduction.expected);
    return !reduction.failed && kit_text(kit, &session->failing, &session->input, fault);
}
