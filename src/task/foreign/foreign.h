/* Problems that others have packaged. Each loader fills the one model, a task. */
#ifndef FFWD_TASK_FOREIGN_FOREIGN_H
#define FFWD_TASK_FOREIGN_FOREIGN_H

#include "task/task.h"

enum { MOST_GROUPS = 1000 };

/* Sets of verdicts, as the packages' formats tell them apart. */
enum {
    GETS_AC = 1 << ACCEPTED,
    GETS_WA = 1 << WRONG_ANSWER | 1 << OUTPUT_LIMIT,
    GETS_TLE = 1 << TIME_LIMIT,
    GETS_RTE = 1 << RUNTIME_ERROR | 1 << MEMORY_LIMIT | 1 << OUTPUT_LIMIT,
    GETS_FAILURE = GETS_WA | GETS_TLE | GETS_RTE,
    GETS_ANY = GETS_AC | GETS_FAILURE
};

/* What a package asks of the solutions that it files under a name. */
struct demand {
    const char *name;
    unsigned permitted; /* on every test */
    unsigned required;  /* on some test */
};

/* Opens a folder of ours, or an ICPC or a Polygon package. */
bool task_open_any_folder(struct task *task, struct stored_file folder, struct fault *fault);
/* The problem's folder in a zip. Nothing is unpacked, and only one zip is open at a time. */
bool zip_open(const char *path, struct stored_file *folder, struct fault *fault);
/* Gives a package the layout of its statement, if all its tests meet that. */
bool task_infer_layout(struct task *task, struct fault *fault);

/* The rest is for the loaders, which need the task's folder and its files. */

struct loading {
    struct task *task;
    struct ffwd_arena *arena;
    struct fault *fault;
    struct strings paths; /* of all its files, from the folder, in order */
};

bool load_icpc(struct loading *loading);
bool load_polygon(struct loading *loading);

/* With no path if the package has no such file. */
struct stored_file package_file(const struct loading *loading, const char *path);
/* Names what ffwd cannot honour, and is false. */
FFWD_PRINTF(2) bool refuse_package(struct loading *loading, const char *format, ...);
/* There is room for a test and a solution for each file. The answer may be missing. */
struct listed_test *add_listed_test(struct loading *loading, const char *name, const char *input,
                                    const char *answer);
/* The one of that name in a table that ends with no name, or that last one. */
struct demand demand_named(const struct demand *table, const char *name);
/* Adds a demand to those that a solution must meet. */
void solution_demand(struct solution *solution, struct demand demand);
/* Needs the demands. `trouble` is NULL, or why it cannot be run, which becomes a warning. */
void add_listed_solution(struct loading *loading, const char *path, struct solution solution,
                         const char *trouble);
FFWD_PRINTF(2) void warn_of_package(struct loading *loading, const char *format, ...);
/* NULL on a fault. */
const struct subtask *add_group(struct loading *loading, const char *name, double points);

/* xml.c. An element is a mapping, with its attributes and its elements as members. NULL on a fault.
 */
const struct setting *xml_parse(const char *text, struct ffwd_arena *arena, struct fault *fault);

#endif
