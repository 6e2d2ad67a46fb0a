#include "tools/package/package.h"
#include "cli/report.h"

/* DOMjudge keeps this much of the memory limit for the JVM itself. */
enum { JVM_MEGABYTES = 128 };

static const struct option_row options[] = {
    {"output", "PATH", "A zip if it ends in .zip, else a folder", false},
    {"format", "FORMAT", "legacy (the default), domjudge, 2025-09, dmoj or sinol", false},
    {"scored", NULL, "Give points for the small subtask", false},
    {"time-limit", "SECONDS", "(default: the contest's)", false},
    {"memory-limit", "MB", "(default: the contest's; for DOMjudge, 256)", false},
    {"license", "L", "Such as 'cc by' or permission (default: unknown)", false},
    {"rights-owner", "WHO", "Who grants that licence", false},
    {"seed", "S", "Which tests to generate (default: 1)", false},
    {"force", NULL, "Replace a file, or an earlier package, at PATH", false},
    {0},
};

static void choose_license(const struct call *call, struct package *package) {
    enum { NEEDING_NO_OWNER = 2 };
    static const char *const licenses[] = {"unknown",  "public domain", "cc0",        "cc by",
                                           "cc by-sa", "educational",   "permission", NULL};
    int license = call_choice(call, "--license", licenses);
    package->license = licenses[license];
    package->rights_owner = call_option(call, "--rights-owner");
    if (license >= NEEDING_NO_OWNER && !(package->rights_owner && *package->rights_owner))
        call_refuse(call, "the licence '%s' needs --rights-owner WHO", package->license);
    if (license == 1 && package->rights_owner)
        call_refuse(call, "what is in the public domain has no --rights-owner");
}

static enum exit_status run_package(struct call *call) {
    static const char *const formats[] = {
        [PACKAGE_LEGACY] = "legacy", [PACKAGE_DOMJUDGE] = "domjudge", [PACKAGE_2025] = "2025-09",
        [PACKAGE_DMOJ] = "dmoj",     [PACKAGE_SINOL] = "sinol",       NULL};
    struct fault fault;
    struct package package = {
        .statement = {.task = call_task(call), .scored = call_option(call, "--scored")},
        .fault = &fault};
    package.format = (enum package_format)call_choice(call, "--format", formats);
    bool for_domjudge = package.format == PACKAGE_DOMJUDGE;
    package.statement.seconds = call_time_limit(call);
    package.statement.megabytes = call_megabytes(
        call, FFWD_MAX(call->task.memory_limit, for_domjudge ? 2 * JVM_MEGABYTES : 0));
    package.seed = call_seed(call);
    choose_license(call, &package);
    const char *path = call_option(call, "--output");
    if (!path) call_refuse(call, "--output PATH is required");
    if (package.statement.scored && package.format == PACKAGE_2025)
        call_refuse(call, "no checker takes a scored 2025-09 package yet; use --format legacy");
    if (!package_export(&package, path, call_option(call, "--force")))
        return report_fault(call, path, &fault);
    if (for_domjudge && package.statement.megabytes <= JVM_MEGABYTES)
        report_line("ffwd: warning: DOMjudge keeps %d MB for the JVM, so this limit leaves Java "
                    "and Kotlin no heap",
                    JVM_MEGABYTES);
    if (for_domjudge && package.statement.scored)
        report_line("ffwd: warning: DOMjudge 9.0 ignores scores, and judges pass or fail");
    return STATUS_SUCCESS;
}

const struct command package_command = {
    .name = "package",
    .usage = "PROBLEM --output PATH",
    .summary = "Write a problem package for a judge",
    .example = "--format domjudge --output problem.zip",
    .options = options,
    .run = run_package,
};
