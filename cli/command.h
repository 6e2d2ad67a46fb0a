/* Commands, and how they are called. */
#ifndef FFWD_CLI_COMMAND_H
#define FFWD_CLI_COMMAND_H

#include "problems/problem.h"

#include <argp.h>

enum exit_status { STATUS_SUCCESS, STATUS_AT_FAULT, STATUS_TROUBLE };

/* The keys of all long options. argp gives no short form to a key past 255. */
enum option_key {
    OPTION_FIRST = 256,
    OPTION_COUNT = OPTION_FIRST,
    OPTION_FAMILY,
    OPTION_FORCE,
    OPTION_FORMAT,
    OPTION_FROM,
    OPTION_INPUT,
    OPTION_JOBS,
    OPTION_LIST,
    OPTION_MEMORY_LIMIT,
    OPTION_OUTPUT,
    OPTION_RUNS,
    OPTION_SAVE,
    OPTION_SEED,
    OPTION_SIZE,
    OPTION_SUBTASK,
    OPTION_TIME_LIMIT,
    OPTION_END
};

struct call {
    const struct command *command;
    const struct problem *problem;
    char **argument; /* those after PROBLEM, up to a NULL */
    int arguments;
    const char *option[OPTION_END - OPTION_FIRST];
};

struct command {
    const char *name;
    const char *usage;
    const char *summary;
    const char *example; /* what follows the problem's name in one; or NULL */
    const struct argp_option *options;
    int least_arguments;
    int most_arguments;
    int options_end_after; /* so many arguments, if not 0: what follows may start with a dash */
    void (*write_help)(const struct call *call, struct writer *out); /* or NULL */
    enum exit_status (*run)(const struct call *call);
};

extern const struct command solve_command, ask_command, explain_command, validate_command,
    gen_command, stress_command, bundle_command, package_command;

/* argv[0] is the command's name, or the problem's if `problem` is not NULL. */
enum exit_status command_run(const struct command *command, const struct problem *problem, int argc,
                             char **argv);
/* Text for the end of --help, which argp frees. */
char *help_text(void (*write)(const struct call *call, struct writer *out),
                const struct call *call);

/* The functions below exit with a message if the call is wrong. */

FFWD_PRINTF(2) _Noreturn void call_refuse(const struct call *call, const char *format, ...);
/* NULL if the option was not given, and "" for a flag that was. */
const char *call_option(const struct call *call, enum option_key key);
uint64_t call_parse_number(const struct call *call, const char *name, const char *text,
                           uint64_t least, uint64_t most);
int64_t call_number(const struct call *call, enum option_key key, int64_t least, int64_t most,
                    int64_t otherwise);
uint64_t call_seed(const struct call *call);
int64_t call_size(const struct call *call);
/* The option's place among `choices`, which end with NULL. The first is the default. */
int call_choice(const struct call *call, enum option_key key, const char *const *choices);

#endif
