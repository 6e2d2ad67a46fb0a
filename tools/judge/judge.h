/* Runs every submission on every test, and scores them. */
#ifndef FFWD_TOOLS_JUDGE_JUDGE_H
#define FFWD_TOOLS_JUDGE_JUDGE_H

#include "tools/run/drive.h"
#include "tools/suite.h"

struct result {
    enum verdict verdict;
    double seconds;
    int64_t peak_memory;
    const char *detail;
};

struct skipped {
    const char *path;
    const char *reason;
};

struct grading {
    struct court court;
    const struct task *task;
    struct suite suite;
    struct workshop *workshop;
    struct program *program;
    size_t programs;
    struct skipped *skipped;
    size_t skips;
    bool lacks_a_tool;
    struct result *result; /* for each program, for each test */
    bool *hangs;           /* even when it was run alone */
    size_t answered;       /* tests that have been offered to the reference */
    size_t started;
};

/* Finds the submissions among files and folders, and builds them. `blamed` says which path a fault
 * is about. Needs the task and the workshop. */
bool grading_enrol(struct grading *grading, const char *const *paths, const char **blamed,
                   struct fault *fault);
/* Needs the suite, and the court's rules and fault, too. */
bool grading_open(struct grading *grading);
void grading_close(struct grading *grading);

/* What a submission comes to. */
struct standing {
    int score;
    enum verdict verdict;    /* of its first failed test */
    const char *failed_test; /* or "" */
    double seconds;          /* the most of any test */
    int64_t peak_memory;
};

struct standing grading_standing(const struct grading *grading, size_t program);
void grading_write_text(const struct grading *grading, struct writer *out);
void grading_write_json(const struct grading *grading, struct writer *out);
void grading_write_csv(const struct grading *grading, struct writer *out);

FFWD_INLINE struct result *grading_results(const struct grading *grading, size_t program) {
    return grading->result + program * grading->suite.count;
}

#endif
