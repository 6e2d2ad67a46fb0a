/* Finds the command that the first argument names. */
#include "cli/command.h"
#include "cli/report.h"
#include "cli/watch.h"
#include "kernels/backend.h"
#include "os/system.h"

static const struct command *const commands[] = {
    &ask_command,
    &explain_command,
    &hint_command,
    &validate_command,
    &gen_command,
    &new_command,
    &listen_command,
    &infer_command,
    &template_command,
    &test_command,
    &stress_command,
    &check_command,
    &judge_command,
    &bundle_command,
    &prepare_command,
    &package_command,
    NULL,
};

const char *own_name;

static enum exit_status write_overview(void) {
    const char *first = problems[0]->name;
    struct writer *out = standard_output();
    writer_string(out,
                  "Usage: ffwd PROBLEM [FILE]\n  or:  ffwd COMMAND PROBLEM [ARG...]\nFast-forward "
                  "a process that is too long to play out.\n\nProblems:\n");
    for (const struct problem *const *problem = problems; *problem; problem++)
        writer_format(out, "  %-12s%s\n", (*problem)->name, (*problem)->summary);
    writer_string(out, "\nCommands:\n");
    for (const struct command *const *command = commands; *command; command++)
        writer_format(out, "  %-12s%s\n", (*command)->name, (*command)->summary);
    writer_string(out, "\n");
    writer_wrap(out, "Each has a --help of its own, and --version gives the version. Exit status: "
                     "0 success; 1 the input or the "
                     "program under test is at fault; 2 a wrong call or a system failure.");
    writer_format(out, "\nExample:\n  ffwd gen %s --size 10 | ffwd %s\n", first, first);
    return report_output(out);
}

/* FFWD_BACKEND lets a test or a benchmark choose the kernels. */
static bool choose_backend(void) {
    static struct ffwd_arena arena;
    const char *name = os_variable(&arena, "FFWD_BACKEND");
    for (int number = 0; name && ffwd_backend_at(number); number++) {
        ffwd_backend_force(ffwd_backend_at(number));
        if (string_is(ffwd_backend_at(number)->name, name)) return true;
    }
    if (name) report_line("ffwd: FFWD_BACKEND: this processor has no back end '%.40s'", name);
    return !name;
}

static enum exit_status run(int argc, char **argv) {
    const char *first = argv[0];
    if (string_is(first, "--help") || string_is(first, "--usage") || string_is(first, "-?") ||
        string_is(first, "-h"))
        return write_overview();
    if (string_is(first, "--version") || string_is(first, "-V")) return write_version();
    if (string_is(first, "--complete")) return complete(commands, argc - 1, argv + 1);
    if (string_is(first, WATCHED_OPTION) && argc > 1) {
        watcher_join();
        return run(argc - 1, argv + 1);
    }
    const struct problem *problem = problem_named(first);
    if (problem) return command_run(&solve_command, problem, argc, argv);
    for (const struct command *const *command = commands; *command; command++)
        if (string_is((*command)->name, first)) return command_run(*command, NULL, argc, argv);
    report_line("ffwd: %s '%s' (see 'ffwd --help')",
                *first == '-' ? "unrecognized option" : "there is no problem or command", first);
    return STATUS_TROUBLE;
}

int main(int argc, char **argv) {
    argv = os_start(&argc, argv);
    if (!argv || !choose_backend()) return STATUS_TROUBLE;
    own_name = argv[0];
    int first = argc > 1 && string_is(argv[1], "--") ? 2 : 1;
    if (first < argc) return (int)run(argc - first, argv + first);
    report_line("ffwd: name a problem or a command (see 'ffwd --help')");
    return STATUS_TROUBLE;
}
