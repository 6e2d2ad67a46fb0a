/* Runs submissions on a suite's tests, and scores them. */
#ifndef FFWD_TOOLS_JUDGE_JUDGE_H
#define FFWD_TOOLS_JUDGE_JUDGE_H

#include "run/diagnosis.h"
#include "text/json.h"
#include "tools/jury.h"

enum { VERDICT_WIDTH = 13 };

/* All that is known of one run. */
struct evidence {
    struct trial trial;
    struct diagnosis diagnosis;
};

struct result {
    bool was_run; /* only lazy grading leaves any out */
    bool was_compared;
    struct evidence *evidence; /* or NULL */
    enum verdict verdict;
    double seconds;
    int64_t peak_memory;
    bool has_points;
    double points;
    const char *detail;
};

struct submission {
    const struct solution *declared; /* NULL unless it is one of the problem's own */
    bool hangs;                      /* even when it was run alone */
};

struct skipped {
    const char *path;
    const char *reason;
};

struct grading {
    struct scheduler scheduler;
    struct jury *jury;
    struct suite *suite;
    bool is_lazy; /* it leaves out the runs that can change neither verdict nor score */
    /* Of the first few failures, and of tests with no answer, which are then only run. */
    bool keeps_evidence;
    int failures_kept;

    struct program *program;
    struct submission *submission; /* of each program */
    size_t programs;
    struct skipped *skipped;
    size_t skips;
    bool is_incomplete; /* this machine could not build some program */

    struct result *result; /* for each test, for each program */
    struct set compared;   /* the fingerprints of the inputs on which an output could be judged */
    int64_t compared_size;
    size_t results;
    size_t started; /* of those results */
};

/* In enrol.c. */
bool grading_make_room(struct grading *grading, size_t submissions);

/* Each of these needs the jury, finds the submissions, and builds them. */

/* `paths` are files and folders, up to a NULL. */
bool grading_enrol_paths(struct grading *grading, const char *const *paths);
/* The problem's own solutions; only those for which `is_wanted` is true, unless that is NULL. */
bool grading_enrol_solutions(struct grading *grading, const bool *is_wanted);

/* Needs the suite too. After that has grown, another call runs only the new tests. */
bool grading_run(struct grading *grading);
/* Takes a test out of the suite, with its results. The next grading_run makes up for that. */
void grading_remove_test(struct grading *grading, size_t test);
void grading_close(struct grading *grading);

/* What a submission comes to. */
struct standing {
    double score;
    bool has_score;          /* no output that may be right stands in its way */
    enum verdict verdict;    /* of its first failed test */
    const char *failed_test; /* or "" */
    double seconds;          /* the most of any test */
    int64_t peak_memory;
};

struct standing grading_standing(const struct grading *grading, size_t program);
/* Only the score and the verdict. */
struct standing grading_standing_in(const struct grading *grading, size_t program,
                                    const struct subtask *subtask);
/* The verdict of its first failed test in a subtask. */
enum verdict grading_verdict_in(const struct grading *grading, size_t program,
                                const struct subtask *subtask);
bool grading_earns(const struct grading *grading, size_t program, const struct subtask *subtask);
/* Whether it failed, and confinement may be why. */
bool grading_was_denied(const struct grading *grading, size_t program);
/* NULL if it did what its first line declares, and else a phrase for the difference. */
const char *grading_surprise(const struct grading *grading, size_t program);
/* Whether some submission has no verdict, for want of one. */
bool grading_lacks_checker(const struct grading *grading);
/* Whether every submission was accepted, or did what it declares. */
bool grading_is_as_expected(const struct grading *grading);

/* In table.c. */
void grading_write_text(const struct grading *grading, struct writer *out);
/* How many different inputs were compared, and up to what size. */
void grading_write_coverage(const struct grading *grading, struct writer *out);
/* A row for each submission, with a column for each subtask. */
void grading_write_by_subtask(const struct grading *grading, struct writer *out);
/* In export.c. */
json_t *grading_describe(const struct grading *grading);
json_t *grading_describe_tests(const struct grading *grading, size_t program);
void grading_write_csv(const struct grading *grading, struct writer *out);

FFWD_INLINE struct result *grading_result(const struct grading *grading, size_t program,
                                          size_t test) {
    return &grading->result[test * grading->programs + program];
}

#endif
