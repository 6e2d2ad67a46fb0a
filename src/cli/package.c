/* The command `ffwd package`. */
#include "tools/package/package.h"
#include "cli/running.h"

/* DOMjudge keeps this much of the memory limit for the JVM itself. */
enum { JVM_MEGABYTES = 128 };

static const struct option_row options[] = {
    {"output", "PATH", "A zip if it ends in .zip, else a folder", false},
    {"format", "legacy|domjudge|2025-09|dmoj|sinol", "(default: legacy)", false},
    {"scored", NULL, "Give points for each subtask", false},
    {"time-limit", "SECONDS", "(default: the problem's)", false},
    {"memory-limit", "MB", "(default: the problem's; for DOMjudge, 256)", false},
    {"license", "unknown|public domain|cc0|cc by|cc by-sa|educational|permission",
     "(default: unknown)", false},
    {"rights-owner", "WHO", "Who grants that licence", false},
    {"seed", "S", "Which tests to generate (default: 1)", false},
    UNCONFINED_OPTION,
    {"force", NULL, "Replace a file, or a package that ffwd wrote", false},
    {0},
};

static void choose_license(const struct call *call, struct package *package) {
    enum { NEEDING_NO_OWNER = 2 };
    int license = call_choice(call, "--license");
    package->license = license > 0 ? call_option(call, "--license") : "unknown";
    package->rights_owner = call_option(call, "--rights-owner");
    if (license >= NEEDING_NO_OWNER && !(package->rights_owner && *package->rights_owner))
        call_refuse(call, "the licence '%s' needs --rights-owner WHO", package->license);
    if (license == 1 && package->rights_owner)
        call_refuse(call, "what is in the public domain has no --rights-owner");
}

static enum exit_status run_package(struct call *call) {
    struct fault fault;
    struct jury jury = {.task = call_task_with_layout(call), .fault = &fault};
    struct package package = {.jury = &jury, .scored = call_option(call, "--scored")};
    package.format = (enum package_format)call_choice(call, "--format");
    bool for_domjudge = package.format == PACKAGE_DOMJUDGE;
    int64_t *megabytes = &call->task.settings.megabytes;
    if (for_domjudge && !call_option(call, "--memory-limit"))
        *megabytes = FFWD_MAX(*megabytes, 2 * JVM_MEGABYTES);
    package.seed = call_seed(call);
    choose_license(call, &package);
    const char *path = call_option(call, "--output");
    if (!path) call_refuse(call, "--output PATH is required");
    if (package.scored && package.format == PACKAGE_2025)
        call_refuse(call, "no checker takes a scored 2025-09 package yet; use --format legacy");
    bool written =
        call_open_jury(call, &jury) && package_export(&package, path, call_option(call, "--force"));
    dismiss_jury(&jury);
    workspace_close(workspace_of(&jury));
    if (!written) return report_fault(call, path, &fault);
    if (for_domjudge && *megabytes <= JVM_MEGABYTES)
        report_line("ffwd: warning: DOMjudge keeps %d MB for the JVM, so this limit leaves Java "
                    "and Kotlin no heap",
                    JVM_MEGABYTES);
    if (for_domjudge && package.scored)
        report_line("ffwd: warning: DOMjudge 9.0 ignores scores, and judges pass or fail");
    return STATUS_SUCCESS;
}

const struct command package_command = {
    .name = "package",
    .usage = "PROBLEM --output PATH",
    .summary = "Write a problem package for a judge",
    .example = "--format domjudge --output problem.zip",
    .options = options,
    .subject = TAKES_FOLDER_TOO,
    .run = run_package,
};
