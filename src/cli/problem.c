/* Opens the PROBLEM of a call, and lets the call's options override its settings and its parts. */
#include "cli/report.h"
#include "os/files.h"
#include "run/languages.h"
#include "task/foreign/foreign.h"
#include "text/files.h"
#include "text/reading_list.h"

static bool is_layout_name(struct call *call, const char *path) {
    return string_ends(string_lower(&call->arena, path), ".layout");
}

static bool is_zip_name(struct call *call, const char *path) {
    const char *lower = string_lower(&call->arena, path);
    return string_ends(lower, ".zip") || string_ends(lower, ".kpp");
}

/* The folder of a source file, or the one above if it lies in solutions/. */
static const char *folder_of_source(struct ffwd_arena *arena, const char *source) {
    const char *folder = path_folder(arena, source);
    const char *whole = os_absolute(arena, folder);
    if (!whole || !string_is(os_base_name(whole), "solutions")) return folder;
    if (string_is(folder, "solutions/")) return ".";
    if (!string_ends(folder, "/solutions/")) return path_join(arena, folder, "..");
    return string_format(arena, "%.*s", (int)(strlen(folder) - strlen("solutions/")), folder);
}

void call_require_languages(struct call *call) {
    struct fault fault;
    if (!languages_load(&fault)) exit((int)report_fault(call, NULL, &fault));
}

bool call_guess_subject(struct call *call, const char *text) {
    enum subject subject = call->command->subject;
    call->subject = text;
    call->problem = problem_named(text);
    if (call->problem || subject <= TAKES_NAME) return call->problem;
    if (subject >= TAKES_ANY_TOO && string_is(text, "any")) return true;
    if (os_kind_of(text, true) == OS_FOLDER || is_zip_name(call, text)) return true;
    if (subject >= TAKES_LAYOUT_TOO && is_layout_name(call, text)) return true;
    call_require_languages(call);
    if (!call->command->runs_programs || os_kind_of(text, true) != OS_FILE) return false;
    if (!language_of(text, NULL)) return false;
    call->subject = folder_of_source(&call->arena, text);
    strings_add(&call->arena, &call->arguments, text);
    return true;
}

void call_take_subject(struct call *call, const char *text) {
    enum subject subject = call->command->subject;
    if (call_guess_subject(call, text)) return;
    if (subject == TAKES_NAME)
        call_refuse(call, "there is no problem '%.200s' among the built-in ones", text);
    if (call->command->runs_programs && language_of(text, NULL))
        call_refuse(call, "there is no file '%.200s'", text);
    call_refuse(call, "there is no problem '%.200s': it is not built in, and not a folder%s", text,
                subject >= TAKES_LAYOUT_TOO ? "; a layout's name ends in .layout" : "");
}

static bool open_layout_file(struct task *task, const char *path, struct fault *fault) {
    struct buffer text = {0};
    bool read = users_file_read(path, &text, LAYOUT_MOST_BYTES, fault) ||
                text.length > LAYOUT_MOST_BYTES; /* the parser words that refusal */
    bool opened = read && task_open_layout(task, path, text.bytes, text.length, fault);
    buffer_free(&text);
    return opened;
}

static bool open_subject(struct call *call, struct fault *fault) {
    if (call->problem) return task_open_problem(&call->task, call->problem, fault);
    if (call->command->subject == TAKES_ANY_TOO && string_is(call->subject, "any")) {
        task_open_any(&call->task);
        return true;
    }
    struct stored_file folder = {&disk_store, call->subject};
    if (os_kind_of(call->subject, true) != OS_FOLDER) {
        if (!is_zip_name(call, call->subject))
            return open_layout_file(&call->task, call->subject, fault);
        if (!zip_open(call->subject, &folder, fault)) return false;
    }
    call_require_languages(call);
    bool opened = task_open_any_folder(&call->task, folder, fault);
    if (folder.store != &disk_store) call->task.zip = call->subject;
    return opened;
}

static void override_part(struct call *call, enum part part, const char *option) {
    const char *path = call_option(call, option);
    if (path) call->task.part[part] = (struct stored_file){&disk_store, path};
    call->task.is_overridden[part] = path;
}

/* An empty name means the standard stream. */
static void override_file_name(struct call *call, const char **name, const char *option) {
    const char *given = call_option(call, option);
    if (given) *name = given;
    if (*name && !**name) *name = NULL;
    if (*name && !is_plain_file_name(*name))
        call_refuse(call, "%s must be a file's name with no folder, not '%.40s'", option, *name);
}

void call_override_limits(struct call *call) {
    struct settings *settings = &call->task.settings;
    settings->seconds = call_real(call, "--time-limit", 0.001, MOST_SECONDS, settings->seconds);
    settings->megabytes =
        call_number(call, "--memory-limit", 1, MOST_MEGABYTES, settings->megabytes);
}

static void override_settings(struct call *call) {
    struct settings *settings = &call->task.settings;
    double *tolerance = &settings->comparison.tolerance;
    call_override_limits(call);
    *tolerance = call_real(call, "--tolerance", 0, 1e9, *tolerance);
    if (*tolerance >= 1)
        report_line("ffwd: warning: a tolerance of %g accepts almost any number, 0 included; a "
                    "usual one is 1e-6",
                    *tolerance);
    if (call_option(call, "--ignore-case")) settings->comparison.ignores_case = true;
    if (call_option(call, "--protocol"))
        settings->protocol = (enum protocol)call_choice(call, "--protocol");
    override_file_name(call, &settings->input_file, "--input-file");
    override_file_name(call, &settings->output_file, "--output-file");
}

bool call_open_task(struct call *call, struct fault *fault) {
    if (!open_subject(call, fault)) return false;
    override_part(call, PART_REFERENCE, "--reference");
    override_part(call, PART_GENERATOR, "--generator");
    override_part(call, PART_CHECKER, "--checker");
    override_part(call, PART_INTERACTOR, "--interactor");
    return true;
}

/* An interactive problem's statement does not describe its hidden input. */
static bool wants_inferred_layout(const struct call *call) {
    const struct task *task = &call->task;
    if (call->command != &stress_command || !task->statement.path) return false;
    return !task->part[PART_GENERATOR].path && !task_is_interactive(task) &&
           !call_option(call, "--input");
}

static bool infer_layout(struct task *task, struct fault *fault) {
    if (!task_infer_layout(task, fault)) return false;
    report_line("ffwd: the layout is inferred from %s, and all %zu tests meet it",
                task->statement.path, task->listed_tests);
    return true;
}

const struct task *call_task(struct call *call) {
    struct fault fault;
    const char *subtask = call_option(call, "--subtask");
    bool opened = call_open_task(call, &fault);
    if (opened && wants_inferred_layout(call)) opened = infer_layout(&call->task, &fault);
    if (opened && subtask) opened = task_choose_subtask(&call->task, subtask, &fault);
    if (!opened) exit((int)report_fault(call, call->subject, &fault));
    const struct layout *layout = &call->task.layout;
    if (layout->warning)
        report_line("%s:%" PRId64 ":%" PRId64 ": warning: %s", call->task.layout_file,
                    layout->warning_at.line, layout->warning_at.column, layout->warning);
    for (size_t i = 0; i < call->task.warnings.count; i++)
        report_line("ffwd: warning: %s", call->task.warnings.item[i]);
    override_settings(call);
    return &call->task;
}

const struct task *call_task_with_layout(struct call *call) {
    const struct task *task = call_task(call);
    struct fault fault;
    if (task_has_layout(task) || task_lacks(task, "layout", "input.layout", NULL, &fault))
        return task;
    exit((int)report_fault(call, NULL, &fault));
}
