#include "cli/running.h"
#include "os/files.h"
#include "os/system.h"
#include "tools/files.h"
#include "tools/run/sanitize.h"
#include "tools/staging.h"

enum { USUAL_RUNS = 600 };

static const struct option_row options[] = {
    {"seed", "S", "Which inputs to try (default: 1)", false},
    {"runs", "N", "How many inputs to try (default: 600)", false},
    {"size", "N", "Cap their size (default: the problem's maximum)", false},
    {"subtask", "NAME", "Keep within that subtask, such as small", false},
    {"family", "F", "Try only this family", false},
    {"input", "FILE|FOLDER", "Replay these inputs instead; it may be repeated", true},
    {"generator", "PROGRAM", "Your own, which gets the seed as its argument", false},
    ANSWER_OPTIONS,
    LIMIT_OPTIONS,
    {"no-shrink", NULL, "Report the failing input as it was found", false},
    {"save", "FILE", "Write the failing input to this file", false},
    {"force", NULL, "Let --save replace a file", false},
    {"format", "FORMAT", "text (the default) or json", false},
    {0},
};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    writer_wrap(out,
                "PROGRAM is an executable, or a source file in C, C++, Python, Java, JavaScript, "
                "Rust or Go. After -- it may be any command, "
                "which runs without a shell. This is not a sandbox: it runs with all your rights.");
    writer_string(out, "\n");
}

static bool add_file(struct plan *plan, const char *path, const char **blamed,
                     struct fault *fault) {
    struct input_file input;
    struct buffer text = {0};
    bool read = input_file_open(&input, path, fault) &&
                (buffer_read(&text, input.source, LARGEST_FILE) || FAULT_CANNOT(fault, "read"));
    input_file_close(&input);
    *blamed = input.name;
    if (!read) buffer_free(&text);
    return read && plan_add_file(plan, path, text, fault);
}

/* A folder's inputs are its files that end in .in, or if it has none such, all of them. */
static bool add_folder(struct call *call, struct plan *plan, const char *folder,
                       const char **blamed, struct fault *fault) {
    struct strings paths = {0};
    *blamed = folder;
    if (!list_files(folder, &call->arena, &paths, fault)) return false;
    bool has_named = false;
    for (size_t i = 0; i < paths.count; i++) has_named |= string_ends(paths.item[i], ".in");
    for (size_t i = 0; i < paths.count; i++)
        if ((!has_named || string_ends(paths.item[i], ".in")) &&
            !add_file(plan, paths.item[i], blamed, fault))
            return false;
    return paths.count > 0 || FAULT(fault, BLAME_SYSTEM, "it has no input");
}

static bool add_inputs(struct call *call, struct plan *plan, const char **blamed,
                       struct fault *fault) {
    const struct strings *inputs = call_values(call, "--input");
    for (size_t i = 0; i < inputs->count; i++) {
        const char *path = inputs->item[i];
        if (!(os_kind_of(path, true) == OS_FOLDER ? add_folder(call, plan, path, blamed, fault)
                                                  : add_file(plan, path, blamed, fault)))
            return false;
    }
    *blamed = NULL;
    return inputs->count > 0 || plan->family || plan->has_generator ||
           plan_add_samples(plan, fault);
}

static struct plan plan_of(struct call *call) {
    struct plan plan = {.task = call_task(call), .has_generator = call_option(call, "--generator")};
    if (!task_has_layout(plan.task) && !plan.has_generator && !call_option(call, "--input"))
        call_refuse(
            call,
            "the problem 'any' has no layout, so it needs --generator PROGRAM or --input FILE");
    if (plan.has_generator + !!call_option(call, "--input") + !!call_option(call, "--family") > 1)
        call_refuse(call,
                    "--generator, --input and --family each choose the inputs, so give only one");
    plan.family = call_family(call, NULL);
    plan.runs = call_number(call, "--runs", 1, INT32_MAX, USUAL_RUNS);
    plan.size = call_size(call);
    plan.seed = call_seed(call);
    return plan;
}

static bool test_program(struct call *call, struct stress *stress, struct workshop *workshop,
                         struct program *program) {
    struct fault *fault = stress->court.fault;
    struct cast cast = {.programs = program};
    if (!program_plan(workshop, program, call->arguments.item, false, fault) ||
        !call_cast(call, &cast, workshop, &stress->court.rules, fault) ||
        !programs_build(workshop, program, 1, fault))
        return false;
    if (program->state == TOOL_IS_MISSING) return FAULT(fault, BLAME_CALL, "%s", program->message);
    stress->command = program->command.item;
    stress->compiler_output = program->message;
    if (program->state != BUILT) return true;
    if (!stress_open(stress, workshop->slots) || !drive(&stress->court, &cast)) return false;
    enum verdict verdict = stress_verdict(stress);
    return (verdict != WRONG_ANSWER && verdict != RUNTIME_ERROR) || !program->language ||
           !program->language->has_sanitizers ||
           sanitize(workshop, call->arguments.item, &stress->failure.trial.input,
                    &stress->diagnosis, fault);
}

/* The finding is reported even if it cannot be saved. */
static enum exit_status save_finding(const struct call *call, struct stress *stress,
                                     struct destination save) {
    const struct buffer *input = &stress->failure.trial.input;
    struct staging staging;
    struct fault fault;
    if (!stress->failure.found || !save.path)
        return stress_verdict(stress) == ACCEPTED ? STATUS_SUCCESS : STATUS_AT_FAULT;
    if (!staging_begin(&staging, save, &fault) ||
        !staging_end(&staging, file_write(staging.path, input->bytes, input->length, &fault),
                     &fault))
        return report_fault(call, save.path, &fault);
    stress->saved = save.path;
    return STATUS_AT_FAULT;
}

static enum exit_status run_stress(struct call *call) {
    struct fault fault;
    bool as_json = call_choice(call, "--format", (const char *const[]){"text", "json", NULL}) == 1;
    struct stress stress = {.plan = plan_of(call),
                            .court.fault = &fault,
                            .shrinks = !call_option(call, "--no-shrink"),
                            .shell = os_ways.windows_shell ? SHELL_WINDOWS : SHELL_POSIX};
    stress.court.rules = call_rules(call, true);
    struct destination save = {call_option(call, "--save"), call_option(call, "--force"), NULL};
    if (save.path && !destination_check(save, &fault)) return report_fault(call, save.path, &fault);

    struct workshop workshop;
    struct program program;
    const char *blamed = NULL;
    struct writer *out = standard_output();
    bool tested = workshop_open(&workshop, call_jobs(call), stress.court.rules.limits, &fault) &&
                  add_inputs(call, &stress.plan, &blamed, &fault) &&
                  test_program(call, &stress, &workshop, &program);
    enum exit_status status =
        tested ? save_finding(call, &stress, save) : report_fault(call, blamed, &fault);
    workshop_clear(&workshop);
    if (tested) (as_json ? stress_write_json : stress_write_text)(&stress, out);
    stress_close(&stress);
    workshop_close(&workshop);
    return !tested || report_output(out) == STATUS_SUCCESS ? status : STATUS_TROUBLE;
}

const struct command stress_command = {
    .name = "stress",
    .usage = "PROBLEM PROGRAM [ARG...] | -- COMMAND...",
    .summary = "Find the smallest input that breaks a program",
    .example = "mine.cpp --save failing.in",
    .options = options,
    .subject = TAKES_ANY_TOO,
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .write_help = write_help,
    .run = run_stress,
};
