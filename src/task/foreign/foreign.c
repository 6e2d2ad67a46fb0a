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

void warn_of_package(struct loading *loading, const char *format, ...) {
    char warning[600];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(warning, sizeof warning, format, arguments);
    va_end(arguments);
    strings_add(loading->arena, &loading->task->warnings,
                string_format(loading->arena, "%s", warning));
}

struct demand demand_named(const struct demand *table, const char *name) {
    while (table->name && !string_is(table->name, name)) table++;
    return *table;
}

void solution_demand(struct solution *solution, struct demand demand) {
    if (demand.permitted == GETS_ANY && demand.required == GETS_ANY) return;
    solution->permitted = demand.permitted & (solution->has_rules ? solution->permitted : GETS_ANY);
    solution->has_rules = true;
    if (solution->requirements < MOST_REQUIREMENTS)
        solution->required[solution->requirements++] = demand.required;
    solution->fails_in_any_way = solution->permitted != GETS_AC;
    solution->verdict = solution->fails_in_any_way ? WRONG_ANSWER : ACCEPTED;
}

static const char *trouble_with(struct loading *loading, const struct solution *solution) {
    if (!solution->has_rules) return "declares no verdict";
    if (!solution->file.path || loading->task->solutions == loading->paths.count)
        return "is not one file of the package";
    if (solution->file.store->program_kind(solution->file.path) != SOURCE_FILE)
        return "is in no language that ffwd knows";
    return is_python_2(solution->file, loading->arena) ? "asks for Python 2" : NULL;
}

void add_listed_solution(struct loading *loading, const char *path, struct solution solution,
                         const char *trouble) {
    solution.file = package_file(loading, path);
    if (!trouble) trouble = trouble_with(loading, &solution);
    if (trouble)
        warn_of_package(loading, "%s is not run: it %s", path, trouble);
    else
        loading->task->solution[loading->task->solutions++] = solution;
}

const struct subtask *add_group(struct loading *loading, const char *name, double points) {
    const double most_points = 1e9;
    struct layout *layout = &loading->task->layout;
    const char *trouble = NULL;
    if (!(points >= 0 && points <= most_points)) trouble = "a score that is out of range";
    if (layout->subtask_count == MOST_GROUPS) trouble = "over 1,000 parts that give points";
    if (trouble) {
        (void)refuse_package(loading, "%s, at %.100s", trouble, name);
        return NULL;
    }
    struct subtask **last = &layout->subtasks;
    while (*last) last = &(*last)->next;
    *last = FFWD_TAKE(loading->arena, struct subtask, 1);
    if (!*last) {
        (void)FAULT_NO_MEMORY(loading->fault);
        return NULL;
    }
    loading->task->group_points[layout->subtask_count] = points;
    **last = (struct subtask){.name = name, .number = layout->subtask_count++, .text = ""};
    return *last;
}

static bool load_package(struct task *task, bool (*load)(struct loading *), struct fault *fault) {
    struct loading loading = {.task = task, .arena = &task->arena, .fault = fault};
    if (!store_find_files(task->folder, loading.arena, &loading.paths, fault)) return false;
    size_t skipped = strlen(path_join(loading.arena, task->folder.path, "x")) - 1;
    task->listed_test = FFWD_TAKE(loading.arena, struct listed_test, loading.paths.count);
    task->solution = FFWD_TAKE(loading.arena, struct solution, loading.paths.count);
    task->group_points = FFWD_TAKE(loading.arena, double, MOST_GROUPS);
    if (task->arena.failed) return FAULT_NO_MEMORY(fault);
    if (loading.paths.count == 0) return refuse_package(&loading, "no files");
    for (size_t i = 0; i < loading.paths.count; i++) loading.paths.item[i] += skipped;
    strings_sort(&loading.paths);
    task->files = (struct strings){0}; /* none of them means what it would in a folder of ours */
    return load(&loading) && (!task->arena.failed || FAULT_NO_MEMORY(fault));
}

static bool is_icpc(struct task *task) {
    static const char *const signs[] = {"submissions/", "problem_statement/", "statement/",
                                        "domjudge-problem.ini"};
    struct stored_file data = task_file(task, "data/", &task->arena);
    struct strings names = {0};
    struct fault unread;
    if (!data.path || strings_have(&task->files, "input.layout")) return false;
    for (size_t i = 0; i < FFWD_COUNT(signs); i++)
        if (strings_have(&task->files, signs[i])) return true;
    if (strings_have(&task->files, "tests/") || strings_have(&task->files, "samples/"))
        return false;
    return data.store->list(data.path, &task->arena, &names, &unread) &&
           strings_have(&names, "secret/");
}

bool task_open_any_folder(struct task *task, struct stored_file folder, struct fault *fault) {
    task_open_any(task);
    task->name = folder.path;
    task->folder = folder;
    if (!folder.store->list(folder.path, &task->arena, &task->files, fault)) return false;
    if (strings_have(&task->files, "problem.xml")) return load_package(task, load_polygon, fault);
    if (is_icpc(task)) return load_package(task, load_icpc, fault);
    task_close(task);
    return task_open_folder(task, folder, fault);
}
