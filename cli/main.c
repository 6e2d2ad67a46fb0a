#include "cli/command.h"
#include "cli/report.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *argp_program_version = "ffwd " FFWD_VERSION;

static const struct command *const commands[] = {
    &ask_command,    &explain_command, &validate_command, &gen_command,
    &stress_command, &bundle_command,  &package_command,  NULL,
};

static void write_overview(const struct call *call, struct writer *out) {
    (void)call;
    const char *first = problems[0]->name;
    writer_string(out, "Problems:\n");
    for (const struct problem *const *problem = problems; *problem; problem++)
        writer_format(out, "  %-12s%s\n", (*problem)->name, (*problem)->summary);
    writer_string(out, "\nCommands:\n");
    for (const struct command *const *command = commands; *command; command++)
        writer_format(out, "  %-12s%s\n", (*command)->name, (*command)->summary);
    writer_format(out,
                  "\nEach has a --help of its own. Exit status: 0 success; 1 the input or the "
                  "program under test is at fault; 2 a wrong call or a system failure.\n\n"
                  "Example:\n  ffwd gen %s --size 10 | ffwd %s\n",
                  first, first);
}

static char *filter_overview(int key, const char *text, void *input) {
    (void)input;
    return key == ARGP_KEY_HELP_EXTRA ? help_text(write_overview, NULL) : (char *)text;
}

/* argp prints --help and --version through stdio, and exits without looking back. */
static void check_stdio(void) {
    if (fflush(stdout) == 0 && !ferror(stdout)) return;
    report_line("ffwd: <stdout>: cannot write: %s", strerror(errno));
    _exit(STATUS_TROUBLE);
}

int main(int argc, char **argv) {
    argp_err_exit_status = STATUS_TROUBLE;
    (void)signal(SIGPIPE, SIG_DFL); /* a closed pipe ends us quietly, whatever we inherited */
    (void)signal(SIGXFSZ, SIG_IGN); /* a file size limit is a failed write like any other */
    if (atexit(check_stdio) != 0) return STATUS_TROUBLE;

    const struct argp parser = {
        .args_doc = "PROBLEM [FILE]\nCOMMAND PROBLEM [ARG...]",
        .doc = "Fast-forward a process that is too long to play out.",
        .help_filter = filter_overview,
    };
    int first = argc;
    if (argp_parse(&parser, argc, argv, ARGP_IN_ORDER, &first, NULL) != 0 || first >= argc) {
        report_line("ffwd: name a problem or a command (see 'ffwd --help')");
        return STATUS_TROUBLE;
    }
    const struct problem *problem = problem_named(argv[first]);
    if (problem) return (int)command_run(&solve_command, problem, argc - first, argv + first);
    for (const struct command *const *command = commands; *command; command++)
        if (strcmp((*command)->name, argv[first]) == 0)
            return (int)command_run(*command, NULL, argc - first, argv + first);
    report_line("ffwd: there is no problem or command '%s' (see 'ffwd --help')", argv[first]);
    return STATUS_TROUBLE;
}
