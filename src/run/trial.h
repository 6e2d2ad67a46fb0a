/* One input on its way from the generator to a verdict. Each stage is one run of one program,
 * which in an interactive problem has the interactor at its side. */
#ifndef FFWD_RUN_TRIAL_H
#define FFWD_RUN_TRIAL_H

#include "base/strings.h"
#include "run/interaction.h"
#include "run/solver.h"

enum role { ROLE_GENERATOR, ROLE_REFERENCE, ROLE_PROGRAM, ROLE_CHECKER, ROLE_INTERACTOR, ROLES };

/* What is the same for every trial of a command. */
struct rules {
    struct limits limits; /* the problem's; that on the output is worked out for each trial */
    struct limits reference_limits;
    const struct solver *solver; /* gives the answer if there is no reference; or NULL */
    bool has[ROLES];
    struct comparison comparison;
    enum protocol protocol;
    struct strings flags;    /* the usual ones of a trial */
    bool has_opaque_answers; /* a given answer is for the checker to read, and need be no output */
    bool trusts_answer;      /* an output that is the answer itself needs no checker */
};

enum goal {
    GOAL_GENERATE, /* only make the input */
    GOAL_RUN,      /* only see whether the program ends well */
    GOAL_COMPARE,  /* run it, and judge its output */
    GOAL_CHECK     /* judge an output that is there already */
};

/* With this status a reference says that an input breaks a promise of the problem. */
enum { REFUSING_STATUS = 77 };

#define REFUSAL_REMARK "the reference refuses this input, as one that breaks a promise (status 77)"

enum stage {
    STAGE_GENERATE,
    STAGE_ANSWER,
    STAGE_RUN,
    STAGE_CHECK,
    STAGE_CHECK_ANSWER, /* a checker that has rejected an output must accept the answer */
    STAGE_VET,          /* the reference is only asked whether the input keeps the promises */
    STAGE_OVER
};

/* Whether a trial's runs may be forked from a server. */
enum forking { NEW_PROCESSES, FORKS, FORKS_OF_A_NEW_SERVER };

/* A run that is out of time only by the clock on the wall may be made again, alone. */
enum rerun { MAY_RERUN, NO_RERUN, WAS_RERUN };

/* Of the conversation in an interactive run. A failure is recorded by running it again. */
enum recording { NO_RECORDING, RECORDS_A_FAILURE, RECORDS };

struct trial {
    /* Set by whoever begins it. */
    int64_t number;
    size_t program;       /* which one, where there are several */
    struct limits limits; /* on that program */
    struct limits reference_limits;
    struct strings flags; /* that an ICPC checker or interactor gets after its files */
    uint64_t seed;        /* for the generator */
    enum forking forking;
    enum rerun rerun;
    enum recording recording;
    bool probes_input; /* find out for sure whether the program reads its input */
    bool needs_answer; /* a reference that crashes on this input does not work */
    bool has_answer;
    struct buffer input, answer, output;

    enum goal goal;
    enum stage stage;
    bool was_answered; /* by the reference */
    bool was_refused;  /* by the reference; a trial that had not run the program ends there */
    bool was_compared;
    bool was_forked; /* any of its runs */
    struct interaction interaction;
    struct outcome outcome; /* of the latest run that was not the checker's */
    struct judgement judgement;
    struct judgement reference; /* how that ran */
    double reference_seconds;
    bool has_fault; /* of the generator, the reference or the checker; the trial is then over */
    struct fault fault;
};

const char *role_name(enum role role);

FFWD_INLINE bool rules_are_interactive(const struct rules *rules) {
    return rules->has[ROLE_INTERACTOR];
}

/* Whether a helper judges outputs, even with no answer at hand. */
FFWD_INLINE bool rules_have_judge(const struct rules *rules) {
    return rules->has[ROLE_CHECKER] || rules->has[ROLE_INTERACTOR];
}

FFWD_INLINE bool rules_have_one_answer(const struct rules *rules) {
    return !rules_have_judge(rules) && !rules->comparison.has_several_answers;
}

/* Sets all that its owner chooses to the usual values, and empties the buffers. */
void trial_reset(struct trial *trial, const struct rules *rules);
/* False if the solver refuses the input, or memory runs out. */
bool trial_begin(struct trial *trial, const struct rules *rules, enum goal goal,
                 struct fault *fault);
/* Gives a trial that is over one more stage, which sets only `was_answered` or `was_refused`. */
void trial_vet(struct trial *trial);
/* Of the run that the present stage needs. */
enum role trial_role(const struct trial *trial);
struct limits trial_limits(const struct trial *trial, const struct rules *rules);
/* Of a generator, a checker or an interactor. */
struct limits helper_limits(const struct rules *rules);
/* Moves on to the next stage. It takes the output's bytes, and leaves others in their place. */
void trial_record(struct trial *trial, const struct rules *rules, const struct outcome *outcome,
                  struct buffer *output);
void trial_swap(struct trial *one, struct trial *other);
/* Moves a trial that is over to `kept`, and leaves one that its scheduler finds over too. */
void trial_keep(struct trial *kept, struct trial *trial);
void trial_free(struct trial *trial);

/* Each of these makes the fault, and is false. */

/* Blames a reference, a generator or a checker, with the last thing that it said. */
bool blame_helper(struct fault *fault, enum role role, const char *detail,
                  const struct errors *errors);
/* The same for a reference, with the trial's input and all that it said as the evidence. */
bool blame_reference(struct fault *fault, const char *detail, const struct trial *trial);
/* If the fault is one of an input, it becomes that of the generator which made it. */
bool blame_generated_input(struct fault *fault, uint64_t seed);
/* `evidence` is what note_silence said, or "". */
bool blame_silent_reference(struct fault *fault, const char *evidence);
/* For a run that ended well: if it left a file, the detail says so. */
void note_silence(struct judgement *ran, const struct outcome *outcome);

FFWD_INLINE bool is_refusal(const struct outcome *outcome) {
    return !outcome->start_error && !*outcome->crash && outcome->status == REFUSING_STATUS;
}

#endif
