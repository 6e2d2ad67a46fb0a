/* The command `ffwd stress`. */
#include "cli/running.h"
#include "os/files.h"
#include "os/system.h"
#include "tools/keep.h"
#include "tools/staging.h"
#include "tools/stressing.h"

enum { USUAL_EXHAUSTIVE_RUNS = 2000 };

static const struct option_row options[] = {
    {"seed", "S", "Which inputs to try (default: 1)", false},
    {"runs", "N", "How many inputs to try (default: 600)", false},
    {"seconds", "S", "Or for how long to try them", false},
    {"size", "N", "Cap their size (default: the problem's maximum)", false},
    {"subtask", "NAME", "Keep within that subtask, such as small", false},
    {"family", "F", "Try only this family", false},
    {"exhaustive", NULL, "Try every valid input, from the smallest", false},
    {"input", "FILE|FOLDER", "Replay these inputs instead; it may be repeated", true},
    {"generator", "PROGRAM", "Your own, which gets the seed as its argument", false},
    ANSWER_OPTIONS,
    LIMIT_OPTIONS,
    {"no-shrink", NULL, "Report the failing input as it was found", false},
    {"no-sanitize", NULL, "Do not run C or C++ with sanitizers too", false},
    {"save", "FILE", "Write the failing input to this file", false},
    {"keep", NULL, "Add it to the problem's tests, with its answer", false},
    FRESH_OPTION,
    UNCONFINED_OPTION,
    {"force", NULL, "Let --save replace a file", false},
    {"format", "text|json", "(default: text)", false},
    {0},
};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    writer_wrap(out,
                "PROGRAM is an executable, or a source file in C, C++, Python, Java, Kotlin, C#, "
                "JavaScript, Rust or Go. A source file first also names its folder as PROBLEM. "
                "After -- it may be any command, "
                "which runs without a shell. This is not a sandbox: it runs with all your rights.");
    writer_string(out, "\n");
}

static bool add_standard_input(struct suite *given, struct fault *fault) {
    struct buffer text = {0};
    bool valid = input_file_read("-", &text, fault) && task_tidy(given->task, &text, fault);
    struct test *test = valid ? suite_add(given, &text, fault) : NULL;
    buffer_free(&text);
    if (!test) return fault_in(fault, input_file_name("-"));
    test->name = test->file = "-";
    return true;
}

/* NAME.in may have NAME.ans beside it. NAME.out is too often a program's own output. */
static bool add_file(struct suite *given, const char *path, struct fault *fault) {
    const char *answer = NULL;
    if (string_ends(path, ".in"))
        answer = string_format(&given->arena, "%.*sans", (int)(strlen(path) - strlen("in")), path);
    if (answer && os_kind_of(answer, true) != OS_FILE) answer = NULL;
    return suite_add_file(given, (struct stored_file){&disk_store, path}, answer, fault);
}

/* If no file in a folder is named like a test, all of them are inputs. */
static bool add_folder(struct suite *given, const char *path, struct fault *fault) {
    struct stored_file folder = {&disk_store, path};
    struct strings paths = {0};
    size_t count_before = given->count;
    if (!suite_add_folder(given, folder, fault)) return false;
    if (given->count > count_before) return true;
    if (!store_find_files(folder, &given->arena, &paths, fault)) return false;
    for (size_t i = 0; i < paths.count; i++)
        if (!add_file(given, paths.item[i], fault)) return false;
    if (paths.count > 0) return true;
    (void)FAULT(fault, BLAME_SYSTEM, "it has no input");
    return fault_in(fault, path);
}

static bool add_input(struct suite *given, const char *path, struct fault *fault) {
    if (string_is(path, "-")) return add_standard_input(given, fault);
    if (os_kind_of(path, true) == OS_FOLDER) return add_folder(given, path, fault);
    return add_file(given, path, fault);
}

static bool add_given_inputs(const struct call *call, struct plan *plan, struct fault *fault) {
    const struct strings *inputs = call_values(call, "--input");
    for (size_t i = 0; i < inputs->count; i++)
        if (!add_input(&plan->given, inputs->item[i], fault)) return false;
    if (inputs->count > 0) plan->runs = (int64_t)plan->given.count;
    if (inputs->count > 0 || plan->family || plan->supply == SUPPLY_EVERY_INPUT) return true;
    return call_option(call, "--generator") || plan_add_samples(plan, fault);
}

static enum supply choose_supply(const struct call *call) {
    static const char *const choosers[] = {"--generator", "--input", "--family", "--exhaustive"};
    const struct task *task = &call->task;
    int given = 0;
    for (size_t i = 0; i < FFWD_COUNT(choosers); i++)
        given += call_option(call, choosers[i]) != NULL;
    if (given > 1)
        call_refuse(call, "--generator, --input, --family and --exhaustive each choose the inputs, "
                          "so give only one");
    if (call_option(call, "--input")) return SUPPLY_NOTHING;
    bool needs_layout = call_option(call, "--family") || call_option(call, "--exhaustive");
    if (task->part[PART_GENERATOR].path && !needs_layout) return SUPPLY_GENERATOR;
    if (task_has_layout(task))
        return call_option(call, "--exhaustive") ? SUPPLY_EVERY_INPUT : SUPPLY_FAMILIES;
    struct fault fault;
    task_lacks(task, "layout", "input.layout",
               needs_layout ? NULL : "--generator PROGRAM or --input FILE", &fault);
    call_refuse(call, "%s", fault.message);
}

static struct plan plan_of(struct call *call) {
    const struct task *task = call_task(call);
    struct plan plan = {.task = task, .subtask = task->subtask, .given.task = task};
    plan.supply = choose_supply(call);
    plan.family = call_family(call, NULL);
    plan.runs = call_number(call, "--runs", 1, INT32_MAX,
                            plan.supply == SUPPLY_EVERY_INPUT ? USUAL_EXHAUSTIVE_RUNS : USUAL_RUNS);
    plan.is_endless = call_option(call, "--seconds") && !call_option(call, "--runs") &&
                      plan.supply != SUPPLY_NOTHING;
    plan.size = call_size(call, task_full_size(task, task->subtask));
    plan.seed = call_seed(call);
    return plan;
}

/* A reference that the call names is used even against itself. */
static struct stored_file reference_of(const struct call *call) {
    return reference_for_stress(&call->task,
                                call_option(call, "--reference") ? NULL : call_argument(call, 0));
}

/* The finding is reported even if it cannot be saved. */
static enum exit_status save_finding(const struct call *call, struct jury *jury,
                                     struct stress *stress, struct destination save) {
    const struct trial *failed = &stress->failure.trial;
    enum exit_status status = status_of(stress_verdict(stress));
    if (!stress->failure.found) return status;
    if (save.path && !save_whole(save, &failed->input, jury->fault))
        return report_fault(call, NULL, jury->fault);
    stress->report.saved = save.path;
    if (!call_option(call, "--keep") || !is_failure(stress_verdict(stress))) return status;
    stress->report.kept = keep_as_test(jury, failed);
    return stress->report.kept ? STATUS_AT_FAULT : report_fault(call, NULL, jury->fault);
}

/* JSON has no verdict for a test that was interrupted before it compared anything. */
static enum exit_status write_report(const struct stress *stress, bool as_json) {
    struct writer *out = standard_output();
    bool has_verdict = stress_verdict(stress) != ACCEPTED || stress_has_result(stress);
    if (as_json && has_verdict) stress_write_json(stress, out);
    if (!as_json) stress_write_text(stress, out);
    return report_output(out);
}

static enum exit_status run_stress(struct call *call) {
    struct fault fault;
    bool as_json = call_wants_json(call);
    struct stress stress = {.plan = plan_of(call),
                            .settings = {.shrinks = !call_option(call, "--no-shrink"),
                                         .sanitizes = !call_option(call, "--no-sanitize"),
                                         .seconds = call_real(call, "--seconds", 0.001, 1e9, 0),
                                         .shell = users_shell()}};
    struct jury jury = {.task = &call->task, .fault = &fault};
    struct candidate candidate = {.words = call->arguments.item,
                                  .keeps_our_folder = call->has_command,
                                  .reference = reference_of(call)};
    if (call_option(call, "--keep") && !task_is_on_disk(jury.task))
        call_refuse(call, "--keep needs a problem folder; --save FILE writes the input anywhere");
    struct destination save = {0};
    if (call_option(call, "--save"))
        save = destination_at(call_option(call, "--save"), call_option(call, "--force"));
    if (save.path && !destination_check(save, &fault)) return report_fault(call, save.path, &fault);

    bool tested = call_open_jury(call, &jury) && add_given_inputs(call, &stress.plan, &fault);
    os_defer_interrupts(); /* until it has said how far it came */
    tested = tested && stress_candidate(&jury, &stress, &candidate);
    enum exit_status status =
        tested ? save_finding(call, &jury, &stress, save) : report_fault(call, NULL, &fault);
    dismiss_jury(&jury);
    stress.report.was_interrupted = !tested && os_interrupted();
    if ((tested || stress.report.was_interrupted) &&
        write_report(&stress, as_json) != STATUS_SUCCESS)
        status = STATUS_TROUBLE;
    stress_close(&stress);
    os_allow_interrupts();
    close_jury(&jury);
    return status;
}

const struct command stress_command = {
    .name = "stress",
    .usage = "[PROBLEM] PROGRAM [ARG...] | -- COMMAND...",
    .summary = "Find the smallest input that breaks a program",
    .example = "mine.cpp --save failing.in",
    .options = options,
    .subject = TAKES_ANY_TOO,
    .runs_programs = true,
    .least_arguments = 1,
    .most_arguments = SIZE_MAX,
    .write_help = write_help,
    .run = run_stress,
};
