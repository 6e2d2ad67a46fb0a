/* All that stands behind a verdict: a problem's limits, its way of comparing, and its helpers (the
 * generator, the reference, the checker and the interactor), built in a workspace. */
#ifndef FFWD_TOOLS_JURY_H
#define FFWD_TOOLS_JURY_H

#include "os/system.h"
#include "run/runner.h"
#include "task/suite.h"
#include "tools/advice.h"

struct jury {
    const struct task *task;
    struct fault *fault;
    struct runner runner;
    struct rules rules;
    bool is_unconfined;      /* by the user's wish, no program is confined */
    bool confines_solutions; /* even those of the user's own folder */
};

/* Needs the task and the fault. The caller clears and closes the workspace whatever the result. */
bool jury_open(struct jury *jury, int workers);
/* Takes the task's limits again, before any program is planned. */
void jury_take_limits(struct jury *jury);
/* Plans a contestant's program, with its language's time. `words` are as for program_plan. */
bool jury_plan(struct jury *jury, struct program *program, const char *const *words);
/* The same for one of the problem's files, or an option's. What came in a zip or a package is
 * confined. */
bool jury_plan_file(struct jury *jury, struct program *program, struct stored_file file);
/* Confines a submission that is planned, so that it can read only its own source. */
bool jury_confine(struct jury *jury, struct program *program);
/* Builds the problem's checker and interactor, and the chosen generator and reference, any of which
 * may have no path. It waits for builds that were begun before, too. The reference replaces the
 * problem's solver. */
bool jury_build_helpers(struct jury *jury, const struct stored_file chosen[ROLES]);
/* Builds one more program that gives right answers, such as a brute force. */
bool jury_build_extra(struct jury *jury, struct program *program, struct stored_file file);

/* The file that should give the answers, with no path if there is none or the solver does. */

/* It is never the program at `path`, which is under test, or is NULL. */
/* For large inputs: the reference, an accepted solution, or else the brute force. */
struct stored_file reference_for_tests(const struct task *task, const char *path);
/* For a stress test: the reference, the brute force, or else an accepted solution. */
struct stored_file reference_for_stress(const struct task *task, const char *path);

/* Whether that reference, or some part of the problem, can tell a right output from a wrong one. */
bool can_judge_outputs(const struct task *task, struct stored_file reference);

/* In answering.c. */

/* Gives each test from `first` on its answer, if the jury has a reference or a solver. A known
 * answer that they dispute is a fault of the problem, and so is a file that they refuse. A test
 * that was made is only marked as refused, and its good cases become a new one. */
bool jury_answer(struct jury *jury, struct suite *suite, size_t first);
/* The same for every test, but one that the reference cannot finish only gets a warning. */
bool jury_answer_what_it_can(struct jury *jury, struct suite *suite);
/* Only disputes known answers, and only as far as the program can finish. NULL is the reference. */
bool jury_verify(struct jury *jury, struct suite *suite, const struct program *program);

FFWD_INLINE struct workspace *workspace_of(struct jury *jury) {
    return &jury->runner.workspace;
}

FFWD_INLINE enum shell users_shell(void) {
    return os_ways.windows_shell ? SHELL_WINDOWS : SHELL_POSIX;
}

FFWD_INLINE bool jury_has_answers(const struct jury *jury) {
    return jury->rules.has[ROLE_REFERENCE] || jury->rules.solver;
}

#endif
