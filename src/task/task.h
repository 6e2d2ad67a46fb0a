/* One problem, however it came: a folder on disk, a built-in one, a bare layout, or `any`. Every
 * part is optional, and a tool asks only whether the part that it needs is there. */
#ifndef FFWD_TASK_TASK_H
#define FFWD_TASK_TASK_H

#include "task/problem.h"
#include "task/settings.h"
#include "task/solution.h"

/* The parts that are programs. */
enum part { PART_REFERENCE, PART_BRUTE, PART_GENERATOR, PART_CHECKER, PART_INTERACTOR, PARTS };

/* As their files are named. */
extern const char *const part_names[PARTS];

/* A test that a package's own index names. */
struct listed_test {
    const char *name;
    struct stored_file input;
    const char *answer; /* its path, or NULL */
    bool is_sample;
    bool *in_group; /* for each subtask, which in a package has no condition */
    struct strings flags;
};

struct task {
    const char *name;          /* as the user gave it */
    struct stored_file folder; /* with no path for a bare layout or `any` */
    const char *zip;           /* that the folder is in, or NULL */
    struct strings files;      /* the names in that folder */
    struct settings settings;

    struct layout layout; /* with no nodes if there is none */
    const char *layout_file;
    const char *layout_text;
    struct strings doubts;         /* its comments "# unused: ..." and "# unsure: ..." */
    const struct subtask *subtask; /* that the user chose, or NULL */
    const struct family *family[MOST_FAMILIES];
    size_t families;

    struct stored_file part[PARTS];
    bool is_overridden[PARTS]; /* by an option */
    struct solution *solution;
    size_t solutions;
    struct listed_test *listed_test; /* NULL unless it is a package */
    size_t listed_tests;
    double *group_points;              /* of each of a package's subtasks */
    bool has_opaque_answers;           /* as an ICPC package may */
    struct stored_file statement;      /* of a package */
    struct strings warnings;           /* of what in it is left aside */
    const struct functions *functions; /* the parts that are functions; never NULL */
    struct ffwd_arena arena;
};

/* The caller closes a task whatever the result. */
void task_open_any(struct task *task);
bool task_open_layout(struct task *task, const char *name, const char *text, size_t length,
                      struct fault *fault);
bool task_open_folder(struct task *task, struct stored_file folder, struct fault *fault);
bool task_open_problem(struct task *task, const struct problem *problem, struct fault *fault);
bool task_parse_layout(struct task *task, const char *file, const char *text, size_t length,
                       struct fault *fault);
void task_close(struct task *task);

/* A file at the top of the folder, or with a name that ends in "/" a folder there. */
struct stored_file task_file(const struct task *task, const char *name, struct ffwd_arena *arena);
/* Says which file to add to the folder, or what to do without one. Is false. */
bool task_lacks(const struct task *task, const char *what, const char *file, const char *option,
                struct fault *fault);
/* What a statement calls it. */
const char *task_title(const struct task *task, struct ffwd_arena *arena);
/* The rules of its settings, with no helper yet. */
struct rules task_rules(const struct task *task);
double task_points_of(const struct task *task, const struct subtask *subtask);
/* What passing every test earns: 100, unless a package's groups add up to something else. */
double task_total_points(const struct task *task);
bool task_choose_subtask(struct task *task, const char *name, struct fault *fault);

FFWD_INLINE bool task_has_layout(const struct task *task) {
    return task->layout.nodes > 0;
}

FFWD_INLINE bool task_is_interactive(const struct task *task) {
    return task->part[PART_INTERACTOR].path;
}

/* Whether one of its programs judges outputs, even with no answer at hand. */
FFWD_INLINE bool task_has_judge(const struct task *task) {
    return task->part[PART_CHECKER].path || task_is_interactive(task);
}

/* Whether it came in a zip or as another's package. */
FFWD_INLINE bool task_is_foreign(const struct task *task) {
    return task->zip || task->listed_test;
}

/* Whether it is a folder that the user can add to. */
FFWD_INLINE bool task_is_on_disk(const struct task *task) {
    return task->folder.path && task->folder.store->is_on_disk && !task->listed_test;
}

#endif
