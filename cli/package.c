#include "cli/package/package.h"
#include "cli/command.h"
#include "cli/report.h"
#include "cli/staging.h"

#include <ctype.h>
#include <string.h>

static const struct argp_option options[] = {
    {"output", OPTION_OUTPUT, "PATH", 0,
     "A zip if it ends in .zip, else a folder. Its name may have only a-z and 0-9", 0},
    {"format", OPTION_FORMAT, "FORMAT", 0, "legacy (the default), domjudge or 2025-09", 0},
    {"seed", OPTION_SEED, "S", 0, "Which tests to generate (default: 1)", 0},
    {"force", OPTION_FORCE, NULL, 0, "Replace what is at PATH", 0},
    {0},
};

struct output {
    char path[PATH_MAX];
    char name[PATH_MAX]; /* the package's own */
    bool is_zip;
};

static void check_name(const struct call *call, const struct output *output) {
    char allowed[PATH_MAX];
    size_t length = 0;
    for (const char *at = output->name; *at; at++)
        if (isalnum((unsigned char)*at)) allowed[length++] = (char)tolower((unsigned char)*at);
    allowed[length] = '\0';
    if (length == 0 || strcmp(allowed, output->name) != 0)
        call_refuse(call,
                    "a package's name may have only a-z and 0-9, so '%.100s' is not allowed; "
                    "'%.100s%s' would do",
                    output->name, length > 0 ? allowed : call->problem->name,
                    output->is_zip ? ".zip" : "");
}

static void parse_output(const struct call *call, struct output *output) {
    const char *path = call_option(call, OPTION_OUTPUT);
    if (!path) call_refuse(call, "--output PATH is required");
    size_t length = strlen(path);
    if (length >= PATH_MAX) call_refuse(call, "the path is too long");
    while (length > 1 && path[length - 1] == '/') length--;
    (void)snprintf(output->path, sizeof output->path, "%.*s", (int)length, path);
    const char *slash = strrchr(output->path, '/');
    const char *name = slash ? slash + 1 : output->path;
    const char *dot = strrchr(name, '.');
    output->is_zip = dot && strcmp(dot, ".zip") == 0;
    (void)snprintf(output->name, sizeof output->name, "%.*s",
                   (int)(output->is_zip ? (size_t)(dot - name) : strlen(name)), name);
    check_name(call, output);
}

static bool write_package(struct package *package, const struct output *output, const char *path) {
    const char *top_folder = package->format == PACKAGE_DOMJUDGE ? "" : output->name;
    if (!(output->is_zip ? sink_open_zip(&package->sink, path, top_folder, package->fault)
                         : sink_open_folder(&package->sink, path, package->fault)))
        return false;
    bool written = package_write_problem(package) && package_write_data(package);
    text_free(&package->text);
    return sink_close(&package->sink, written, package->fault);
}

static enum exit_status run_package(const struct call *call) {
    static const char *const formats[] = {[PACKAGE_LEGACY] = "legacy",
                                          [PACKAGE_DOMJUDGE] = "domjudge",
                                          [PACKAGE_2025] = "2025-09",
                                          NULL};
    struct fault fault;
    struct package package = {.problem = call->problem,
                              .format =
                                  (enum package_format)call_choice(call, OPTION_FORMAT, formats),
                              .seed = call_seed(call),
                              .fault = &fault};
    struct output output;
    parse_output(call, &output);
    struct destination destination = {output.path, !output.is_zip,
                                      call_option(call, OPTION_FORCE) != NULL};
    struct staging staging;
    bool placed = staging_begin(&staging, destination, &fault) &&
                  staging_end(&staging, write_package(&package, &output, staging.path), &fault);
    return placed ? STATUS_SUCCESS : report_fault(output.path, &fault);
}

const struct command package_command = {
    .name = "package",
    .usage = "PROBLEM --output PATH",
    .summary = "Write an ICPC problem package for a judge",
    .example = "--format domjudge --output problem.zip",
    .options = options,
    .run = run_package,
};
