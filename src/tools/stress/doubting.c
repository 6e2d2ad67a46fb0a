/* Whose fault a failure is, when a fork had a part in it. One that comes again in new processes is
 * the program's. Otherwise the program is flaky, unless it fails in the fork of every new server:
 * then the forks are at fault. */
#include "tools/stress/stress.h"

enum { SERVERS_TRIED = 5 };

void doubting_enter(struct stress *stress) {
    const struct trial *failed = &stress->failure.trial;
    bool rests_on_answer = failed->judgement.verdict == WRONG_ANSWER;
    if (rests_on_answer ? failed->was_forked : failed->outcome.was_forked)
        stress_enter(stress, DOUBTING);
    else
        stress_follow_failure(stress);
}

enum beginning doubting_begin(struct stress *stress, struct trial *trial) {
    trial->forking = stress->started++ == 0 ? NEW_PROCESSES : FORKS_OF_A_NEW_SERVER;
    return begin_failure_again(stress, trial);
}

static void blame_forks(struct stress *stress) {
    stress->forks_mislead = true;
    stress_enter(stress, FINISHED);
}

/* A fork copies each page that it writes to, which can tip a slow program over the limit. */
static bool was_only_a_little_slower(const struct failure *failure, const struct trial *fresh) {
    return failure->trial.judgement.verdict == TIME_LIMIT &&
           fresh->outcome.cpu_seconds > fresh->limits.seconds / 2;
}

static void finish_new_process(struct stress *stress, struct trial *trial) {
    struct failure *failure = &stress->failure;
    if (is_failure(trial->judgement.verdict)) {
        stress_keep(stress, trial, failure->notes);
        stress_follow_failure(stress);
    } else if (has_another_answer(stress, trial) || was_only_a_little_slower(failure, trial)) {
        blame_forks(stress);
    }
}

void doubting_finish(struct stress *stress, struct trial *trial) {
    struct failure *failure = &stress->failure;
    if (trial->forking == NEW_PROCESSES) {
        finish_new_process(stress, trial);
    } else if (!is_failure(trial->judgement.verdict)) {
        failure->is_flaky = failure->checked_again = true;
        stress_follow_failure(stress);
    } else if (stress->started > SERVERS_TRIED) {
        blame_forks(stress);
    }
}
