/* Tells the kinds of folder apart, and has what the loaders share. */
#include "task/foreign/foreign.h"

#include <stdlib.h>

static int compare_paths(const void *one, const void *other) {
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

struct stored_file package_file(const struct loading *loading, const char *path) {
    const struct strings *paths = &loading->paths;
    struct stored_file folder = loading->task->folder;
    if (!bsearch((const void *)&path, (const void *)paths->item, paths->count, sizeof path,
                 compare_paths))
        return (struct stored_file){0};
    return (struct stored_file){folder.store, path_join(loading->arena, folder.path, path)};
}

bool refuse_package(struct loading *loading, const char *format, ...) {
    struct fault what;
    va_list arguments;
    va_start(arguments, format);
    fault_set_list(&what, BLAME_PROBLEM, (struct position){0}, format, arguments);
    va_end(arguments);
    return FAULT(loading->fault, BLAME_PROBLEM, "ffwd cannot judge this package: it has %.500s",
                 what.message);
}

struct listed_test *add_listed_test(struct loading *loading, const char *name, const char *input,
                                    const char *answer) {
    struct task *task = loading->task;
    struct stored_file file = package_file(loading, input);
    if (!file.path || task->listed_tests == loading->paths.count) {
        (void)refuse_package(loading, "left out the test %.200s; ask for the full package", input);
        return NULL;
    }
    struct listed_test *test = &task->listed_test[task->listed_tests++];
    *test = (struct listed_test){.name = name,
                                 .input = file,
                                 .answer = package_file(loading, answer).path,
                                 .in_group = FFWD_TAKE(loading->arena, bool, MOST_GROUPS)};
    if (!test->in_group) (void)FAULT_NO_MEMORY(loading->fault);
    return test->in_group ? test : NULL;
}

static bool is_python_2(struct stored_file file, struct ffwd_arena *arena) {
    struct fault unread; /* building it will say so */
    const char *text = store_read_text(file, arena, &unread);
    const char *word = text && string_starts(text, "#!") ? strstr(text, "python2") : NULL;
    return word && (size_t)(word - text) < strcspn(text, "\n");
}

void add_listed_solution(struct loading *loading, const char *path, const char *verdict) {
    struct task *task = loading->task;
    struct solution solution = {.file = package_file(loading, path)};
    const char *trouble = NULL;
    if (!solution_declare(&solution, verdict, loading->arena))
        trouble = "declares no one verdict";
    else if (!solution.file.path || task->solutions == loading->paths.count)
        trouble = "is not one file of the package";
    else if (solution.file.store->program_kind(solution.file.path) != SOURCE_FILE)
        trouble = "is in no language that ffwd knows";
    else if (is_python_2(solution.file, loading->arena))
        trouble = "asks for Python 2";
    if (trouble)
        strings_add(loading->arena, &task->warnings,
                    string_format(loading->arena, "%s is not run: it %s", path, trouble));
    else
        task->solution[task->solutions++] = solution;
}

const struct subtask *add_group(struct loading *loading, const char *name, double points) {
    struct layout *layout = &loading->task->layout;
    bool fits = points >= 0 && points <= points_outside_subtasks(layout) && points == (int)points;
    if (!fits || layout->subtask_count == MOST_GROUPS) {
        (void)refuse_package(
            loading, "scores that are not whole points out of 100, at the group %.100s", name);
        return NULL;
    }
    struct subtask **last = &layout->subtasks;
    while (*last) last = &(*last)->next;
    *last = FFWD_TAKE(loading->arena, struct subtask, 1);
    if (*last)
        **last = (struct subtask){name, layout->subtask_count++, (int)points, "", NULL};
    else
        (void)FAULT_NO_MEMORY(loading->fault);
    return *last;
}

static bool load_package(struct task *task, bool (*load)(struct loading *), struct fault *fault) {
    struct loading loading = {.task = task, .arena = &task->arena, .fault = fault};
    if (!store_find_files(task->folder, loading.arena, &loading.paths, fault)) return false;
    size_t skipped = strlen(path_join(loading.arena, task->folder.path, "x")) - 1;
    task->listed_test = FFWD_TAKE(loading.arena, struct listed_test, loading.paths.count);
    task->solution = FFWD_TAKE(loading.arena, struct solution, loading.paths.count);
    if (task->arena.failed) return FAULT_NO_MEMORY(fault);
    if (loading.paths.count == 0) return refuse_package(&loading, "no files");
    for (size_t i = 0; i < loading.paths.count; i++) loading.paths.item[i] += skipped;
    strings_sort(&loading.paths);
    task->files = (struct strings){0}; /* none of them means what it would in a folder of ours */
    return load(&loading) && (!task->arena.failed || FAULT_NO_MEMORY(fault));
}

static bool is_icpc(const struct strings *files) {
    if (!strings_have(files, "data/") || strings_have(files, "input.layout")) return false;
    return strings_have(files, "submissions/") || strings_have(files, "problem_statement/") ||
           strings_have(files, "statement/") || strings_have(files, "domjudge-problem.ini");
}

bool task_open_any_folder(struct task *task, struct stored_file folder, struct fault *fault) {
    task_open_any(task);
    task->name = folder.path;
    task->folder = folder;
    if (!folder.store->list(folder.path, &task->arena, &task->files, fault)) return false;
    if (strings_have(&task->files, "problem.xml")) return load_package(task, load_polygon, fault);
    if (is_icpc(&task->files)) return load_package(task, load_icpc, fault);
    task_close(task);
    return task_open_folder(task, folder, fault);
}
