/* The command `ffwd validate`. */
#include "cli/report.h"
#include "layout/read.h"
#include "os/files.h"
#include "task/pairing.h"

static const struct option_row options[] = {
    {"subtask", "NAME", "Hold to that subtask's limits too, such as small", false},
    {0},
};

struct validation {
    struct call *call;
    enum exit_status worst;
    size_t files;
};

static void record(struct validation *validation, const char *file, const struct fault *fault) {
    enum exit_status status = report_fault(validation->call, file, fault);
    validation->worst = FFWD_MAX(validation->worst, status);
}

static void validate_file(struct validation *validation, const char *path, bool should_be_valid) {
    const struct task *task = &validation->call->task;
    struct input_file input;
    struct fault fault;
    bool valid = input_file_open(&input, path, &fault) &&
                 layout_validate(&task->layout, input.source,
                                 (struct bounds){.subtask = task->subtask}, &fault);
    input_file_close(&input);
    validation->files++;
    if (valid && should_be_valid) return;
    if (!valid && !should_be_valid && fault.blame == BLAME_INPUT) return;
    if (valid)
        (void)FAULT(&fault, BLAME_INPUT, "it lies among the invalid inputs, but it is valid");
    record(validation, input.name, &fault);
}

static bool lies_among_invalid(struct ffwd_arena *arena, const char *path) {
    const char *whole = string_format(arena, "/%s", path);
    return strstr(whole, "/invalid/") || strstr(whole, "/invalid_input/");
}

static void validate_folder(struct validation *validation, const char *folder) {
    struct ffwd_arena *arena = &validation->call->arena;
    struct strings paths = {0};
    struct strings names = {0};
    struct fault fault;
    if (!store_find_files((struct stored_file){&disk_store, folder}, arena, &paths, &fault)) {
        record(validation, folder, &fault);
        return;
    }
    size_t skipped = strlen(path_join(arena, folder, "x")) - 1;
    bool all_invalid =
        string_ends(path_join(arena, string_format(arena, "/%s", folder), "x"), "/invalid/x");
    for (size_t i = 0; i < paths.count; i++) strings_add(arena, &names, paths.item[i] + skipped);
    struct strings inputs = pair_tests(&names, arena).inputs;
    call_require_memory(validation->call, !arena->failed);
    for (size_t i = 0; i < inputs.count; i++)
        validate_file(validation, path_join(arena, folder, inputs.item[i]),
                      !all_invalid && !lies_among_invalid(arena, inputs.item[i]));
}

static void validate_argument(struct validation *validation, const char *path) {
    size_t files_before = validation->files;
    if (!path || os_kind_of(path, true) != OS_FOLDER) {
        validate_file(validation, path, true);
        return;
    }
    validate_folder(validation, path);
    struct fault fault;
    (void)FAULT(&fault, BLAME_SYSTEM, "it has no input, such as NAME.in");
    if (validation->files == files_before) record(validation, path, &fault);
}

static void validate_own_inputs(struct validation *validation) {
    static const char *const folders[] = {"samples/", "tests/", "invalid/"};
    struct call *call = validation->call;
    for (size_t i = 0; i < FFWD_COUNT(folders); i++) {
        struct stored_file folder = task_file(&call->task, folders[i], &call->arena);
        if (folder.path && folder.store->is_on_disk) validate_folder(validation, folder.path);
    }
}

/* With no FILE it takes the inputs in the problem's folder, or if there are none, standard input.
 */
static enum exit_status run_validate(struct call *call) {
    struct validation validation = {.call = call};
    call_task_with_layout(call);
    if (call->arguments.count == 0) validate_own_inputs(&validation);
    if (call->arguments.count == 0 && validation.files == 0) validate_argument(&validation, NULL);
    for (size_t i = 0; i < call->arguments.count; i++)
        validate_argument(&validation, call_argument(call, i));
    return validation.worst;
}

const struct command validate_command = {
    .name = "validate",
    .usage = "PROBLEM [FILE|FOLDER...]",
    .summary = "Check inputs against the exact layout and limits",
    .example = "tests/*.in",
    .options = options,
    .subject = TAKES_LAYOUT_TOO,
    .most_arguments = SIZE_MAX,
    .run = run_validate,
};
