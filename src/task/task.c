/* Opens a problem: finds its parts, and reads its settings, its layout and its solutions. */
#include "task/task.h"

const char *const part_names[PARTS] = {[PART_REFERENCE] = "reference",
                                       [PART_BRUTE] = "brute",
                                       [PART_GENERATOR] = "generator",
                                       [PART_CHECKER] = "checker",
                                       [PART_INTERACTOR] = "interactor"};

void task_open_any(struct task *task) {
    static const struct functions none;
    *task = (struct task){.name = "any", .settings = usual_settings, .functions = &none};
}

static void find_doubts(struct task *task) {
    for (const char *at = task->layout_text; (at = strchr(at, '#'));) {
        int length = (int)strcspn(at, "\r\n");
        if (string_starts(at, "# unused:") || string_starts(at, "# unsure:"))
            strings_add(&task->arena, &task->doubts,
                        string_format(&task->arena, "%.*s", length, at));
        at += length;
    }
}

bool task_parse_layout(struct task *task, const char *file, const char *text, size_t length,
                       struct fault *fault) {
    task->layout_file = file;
    if (!layout_parse(&task->layout, text, length, fault)) return fault_in(fault, file);
    task->layout_text = string_format(&task->arena, "%.*s", (int)length, text);
    find_doubts(task);
    task->families = layout_families(&task->layout, task->family);
    return !task->arena.failed || FAULT_NO_MEMORY(fault);
}

bool task_open_layout(struct task *task, const char *name, const char *text, size_t length,
                      struct fault *fault) {
    task_open_any(task);
    task->name = name;
    return task_parse_layout(task, name, text, length, fault);
}

struct stored_file task_file(const struct task *task, const char *name, struct ffwd_arena *arena) {
    if (!strings_have(&task->files, name)) return (struct stored_file){0};
    return (struct stored_file){task->folder.store, path_join(arena, task->folder.path, name)};
}

static bool open_settings(struct task *task, struct fault *fault) {
    struct stored_file file = task_file(task, "problem.yaml", &task->arena);
    if (!file.path) return true;
    const char *text = store_read_text(file, &task->arena, fault);
    if (!text) return false;
    return settings_read(&task->settings, text, &task->arena, fault) || fault_in(fault, file.path);
}

static bool open_layout(struct task *task, struct fault *fault) {
    struct stored_file file = task_file(task, "input.layout", &task->arena);
    bool has_usual_name = file.path;
    for (size_t i = 0; !has_usual_name && i < task->files.count; i++) {
        const char *name = task->files.item[i];
        if (!string_ends(string_lower(&task->arena, name), ".layout")) continue;
        if (file.path)
            return FAULT(fault, BLAME_PROBLEM, "%.200s is a layout too; call one input.layout",
                         name) ||
                   fault_in(fault, file.path);
        file = task_file(task, name, &task->arena);
    }
    if (!file.path) return true;
    const char *text = store_read_text(file, &task->arena, fault);
    return text && task_parse_layout(task, file.path, text, strlen(text), fault);
}

/* Java wants a capital, so the letter case is free. */
static bool is_named_after(const char *name, const char *part, struct ffwd_arena *arena) {
    const char *lower = string_lower(arena, name);
    if (!string_starts(lower, part)) return false;
    const char *ending = lower + strlen(part);
    return !*ending || (*ending == '.' && !strchr(ending + 1, '.'));
}

/* A source wins over an executable, which was probably built from it. */
static bool find_part(struct task *task, enum part part, struct fault *fault) {
    enum program_kind found = NOT_A_PROGRAM;
    for (size_t i = 0; i < task->files.count; i++) {
        const char *name = task->files.item[i];
        if (!is_named_after(name, part_names[part], &task->arena)) continue;
        struct stored_file file = {task->folder.store,
                                   path_join(&task->arena, task->folder.path, name)};
        enum program_kind kind = file.store->program_kind(file.path);
        if (kind == SOURCE_FILE && found == SOURCE_FILE)
            return FAULT(fault, BLAME_PROBLEM, "%.200s is a %s too; keep only one", name,
                         part_names[part]) ||
                   fault_in(fault, task->part[part].path);
        if (kind == NOT_A_PROGRAM || found == SOURCE_FILE) continue;
        task->part[part] = file;
        found = kind;
    }
    return true;
}

/* Whether another file is the source that this executable was built from. */
static bool has_source(const struct store *store, const struct strings *paths, const char *path) {
    size_t stem = strlen(path) - (string_ends(path, ".exe") ? strlen(".exe") : 0);
    for (size_t i = 0; i < paths->count; i++) {
        const char *other = paths->item[i];
        if (strncmp(other, path, stem) != 0 || other[stem] != '.') continue;
        if (store->program_kind(other) == SOURCE_FILE) return true;
    }
    return false;
}

static bool open_solutions(struct task *task, struct fault *fault) {
    struct stored_file folder = task_file(task, "solutions/", &task->arena);
    struct strings paths = {0};
    if (!folder.path) return true;
    if (!store_find_files(folder, &task->arena, &paths, fault)) return false;
    task->solution = FFWD_TAKE(&task->arena, struct solution, paths.count);
    if (!task->solution) return FAULT_NO_MEMORY(fault);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.item[i];
        enum program_kind kind = folder.store->program_kind(path);
        if (kind == NOT_A_PROGRAM) continue;
        if (kind == EXECUTABLE_FILE && has_source(folder.store, &paths, path)) continue;
        struct solution *solution = &task->solution[task->solutions++];
        solution->file = (struct stored_file){folder.store, path};
        if (!solution_read(solution, &task->layout, &task->arena, fault)) return false;
    }
    return true;
}

bool task_open_folder(struct task *task, struct stored_file folder, struct fault *fault) {
    task_open_any(task);
    task->name = folder.path;
    task->folder = folder;
    if (!folder.store->list(folder.path, &task->arena, &task->files, fault)) return false;
    if (!open_settings(task, fault) || !open_layout(task, fault)) return false;
    for (enum part part = 0; part < PARTS; part++)
        if (!find_part(task, part, fault)) return false;
    return open_solutions(task, fault) && (!task->arena.failed || FAULT_NO_MEMORY(fault));
}

bool task_open_problem(struct task *task, const struct problem *problem, struct fault *fault) {
    if (!task_open_folder(task, (struct stored_file){&embedded_store, problem->name}, fault))
        return false;
    task->functions = &problem->functions;
    task->families = 0;
    for (const struct family *family = problem->functions.families; family->name; family++)
        task->family[task->families++] = family;
    return true;
}

void task_close(struct task *task) {
    layout_close(&task->layout);
    ffwd_arena_close(&task->arena);
    task_open_any(task);
}

bool task_lacks(const struct task *task, const char *what, const char *file, const char *option,
                struct fault *fault) {
    bool takes_files = task->folder.path && !task->listed_test;
    if (!takes_files && option)
        return FAULT(fault, BLAME_CALL, "%.200s has no %s, so it needs %s", task->name, what,
                     option);
    if (!takes_files)
        return FAULT(fault, BLAME_CALL, "%.200s has no %s; that needs a problem folder with %s",
                     task->name, what, file);
    return FAULT(fault, BLAME_CALL, "%.200s has no %s: add %s%s%s", task->name, what, file,
                 option ? ", or give " : "", option ? option : "");
}

const char *task_title(const struct task *task, struct ffwd_arena *arena) {
    if (task->settings.name) return task->settings.name;
    const char *end = task->name + strlen(task->name);
    while (end > task->name && strchr("/\\.", end[-1])) end--;
    const char *start = end;
    while (start > task->name && !strchr("/\\", start[-1])) start--;
    return start < end ? string_format(arena, "%.*s", (int)(end - start), start) : "Problem";
}

struct rules task_rules(const struct task *task) {
    const struct settings *settings = &task->settings;
    struct rules rules = {
        .limits = {.seconds = settings->seconds, .memory = settings->megabytes << 20},
        .solver = task->functions->solver,
        .comparison = settings->comparison,
        .flags = settings->flags,
        .has_opaque_answers = task->has_opaque_answers,
        .protocol = settings->protocol};
    rules.reference_limits = rules.limits;
    rules.reference_limits.seconds *= (double)REFERENCE_TIME_FACTOR;
    return rules;
}

double task_points_of(const struct task *task, const struct subtask *subtask) {
    return task->group_points ? task->group_points[subtask->number] : subtask->points;
}

double task_total_points(const struct task *task) {
    double total = 0;
    if (!task->group_points || !task->layout.subtasks) return 100;
    for (const struct subtask *subtask = task->layout.subtasks; subtask; subtask = subtask->next)
        total += task_points_of(task, subtask);
    return total;
}

bool task_choose_subtask(struct task *task, const char *name, struct fault *fault) {
    const struct subtask *first = task->layout.subtasks;
    task->subtask = layout_subtask(&task->layout, name);
    if (task->subtask) return true;
    if (!first) return FAULT(fault, BLAME_CALL, "%.200s has no subtasks", task->name);
    return FAULT(fault, BLAME_CALL, "--subtask must be %.40s%s, not '%.40s'", first->name,
                 first->next ? " or another of the layout's" : "", name);
}
