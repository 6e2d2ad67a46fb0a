/* Problems that others have packaged. Each loader fills the one model, a task. */
#ifndef FFWD_TASK_FOREIGN_FOREIGN_H
#define FFWD_TASK_FOREIGN_FOREIGN_H

#include "task/task.h"

enum { MOST_GROUPS = 100 };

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
/* `verdict` is as a solution's first line would have it. If it is none, that gets a warning. */
void add_listed_solution(struct loading *loading, const char *path, const char *verdict);
/* NULL on a fault. */
const struct subtask *add_group(struct loading *loading, const char *name, double points);

/* xml.c. An element is a mapping, with its attributes and its elements as members. NULL on a fault.
 */
const struct setting *xml_parse(const char *text, struct ffwd_arena *arena, struct fault *fault);

#endif
