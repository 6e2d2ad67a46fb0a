/* Finds the submissions to judge, and builds them. */
#include "os/files.h"
#include "run/build.h"
#include "tools/judge/judge.h"

bool grading_make_room(struct grading *grading, size_t count) {
    struct ffwd_arena *arena = &workspace_of(grading->jury)->arena;
    grading->program = FFWD_TAKE(arena, struct program, count);
    grading->submission = FFWD_TAKE(arena, struct submission, count);
    grading->skipped = FFWD_TAKE(arena, struct skipped, count);
    return !arena->failed || FAULT_NO_MEMORY(grading->jury->fault);
}

static void skip(struct grading *grading, const char *path, const char *reason) {
    reason = string_format(&workspace_of(grading->jury)->arena, "%s", reason);
    grading->skipped[grading->skips++] = (struct skipped){path, reason};
}

/* A bare name gets "./", so that it is never taken for a command. */
static bool plan_submission(struct jury *jury, struct program *program, const char *path) {
    if (path == os_base_name(path)) path = path_join(&workspace_of(jury)->arena, ".", path);
    const char *words[] = {path, NULL};
    return jury_plan(jury, program, words) && jury_confine(jury, program);
}

/* A solution that is named as a submission still has the files beside it. */
static const struct solution *solution_at(const struct task *task, const char *path) {
    if (os_kind_of(path, false) != OS_FILE) return NULL;
    for (size_t i = 0; i < task->solutions; i++) {
        struct stored_file file = task->solution[i].file;
        if (file.store->is_on_disk && stamps_are_equal(os_stamp_of(file.path), os_stamp_of(path)))
            return &task->solution[i];
    }
    return NULL;
}

/* It would be judged on what it leads to, such as the reference. */
static bool is_link_into_problem(struct jury *jury, const char *path) {
    struct ffwd_arena *arena = &workspace_of(jury)->arena;
    struct stored_file problem = jury->task->folder;
    if (!problem.path || !problem.store->is_on_disk || os_kind_of(path, false) != OS_OTHER)
        return false;
    const char *target = os_absolute(arena, path);
    const char *folder = os_absolute(arena, problem.path);
    return target && folder && string_starts(target, string_format(arena, "%s/", folder));
}

static void enrol(struct grading *grading, const char *path, const struct solution *declared) {
    struct jury *jury = grading->jury;
    struct program *program = &grading->program[grading->programs];
    const struct solution *own = declared ? declared : solution_at(jury->task, path);
    if (!own && !jury->is_unconfined && is_link_into_problem(jury, path)) {
        skip(grading, path, "a link into the problem's folder");
        return;
    }
    if (!(own ? jury_plan_file(jury, program, own->file) : plan_submission(jury, program, path))) {
        skip(grading, path, jury->fault->message);
        grading->is_incomplete = true;
        return;
    }
    program->path = path;
    grading->submission[grading->programs++].declared = declared;
}

/* A compiler that this machine lacks is not the submission's fault, so that one gets no score. */
static bool build_enrolled(struct grading *grading) {
    size_t enrolled = grading->programs;
    if (!programs_build(workspace_of(grading->jury), grading->program, enrolled,
                        grading->jury->fault))
        return false;
    grading->programs = 0;
    for (size_t i = 0; i < enrolled; i++) {
        if (grading->program[i].state == CANNOT_BUILD_HERE) {
            skip(grading, grading->program[i].path, grading->program[i].message);
            grading->is_incomplete = true;
            continue;
        }
        grading->submission[grading->programs] = grading->submission[i];
        grading->program[grading->programs++] = grading->program[i];
    }
    return true;
}

static bool find_files(const char *path, struct ffwd_arena *arena, struct strings *files,
                       struct fault *fault) {
    enum os_kind kind = os_kind_of(path, true);
    if (kind == OS_MISSING) return FAULT_CANNOT(fault, "open") || fault_in(fault, path);
    if (kind == OS_FOLDER)
        return store_find_files((struct stored_file){&disk_store, path}, arena, files, fault);
    strings_add(arena, files, path);
    return true;
}

bool grading_enrol_paths(struct grading *grading, const char *const *paths) {
    struct fault *fault = grading->jury->fault;
    struct strings files = {0};
    for (; *paths; paths++)
        if (!find_files(*paths, &workspace_of(grading->jury)->arena, &files, fault)) return false;
    if (!grading_make_room(grading, files.count)) return false;
    for (size_t i = 0; i < files.count; i++) {
        if (is_program(files.item[i]))
            enrol(grading, files.item[i], NULL);
        else
            skip(grading, files.item[i], "not a program");
    }
    if (grading->programs == 0 && !grading->is_incomplete)
        return FAULT(fault, BLAME_CALL, "there is no source file or executable to judge");
    return build_enrolled(grading);
}

bool grading_enrol_solutions(struct grading *grading, const bool *is_wanted) {
    const struct task *task = grading->jury->task;
    if (!grading_make_room(grading, task->solutions)) return false;
    for (size_t i = 0; i < task->solutions; i++)
        if (!is_wanted || is_wanted[i])
            enrol(grading, task->solution[i].file.path, &task->solution[i]);
    return build_enrolled(grading);
}
