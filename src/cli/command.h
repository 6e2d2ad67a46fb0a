/* Commands, and how they are called. */
#ifndef FFWD_CLI_COMMAND_H
#define FFWD_CLI_COMMAND_H

#include "base/strings.h"
#include "task/task.h"

enum exit_status { STATUS_SUCCESS, STATUS_AT_FAULT, STATUS_TROUBLE };

/* One row of the table that gives both the parsing and --help. */
struct option_row {
    const char *name;
    const char *value; /* what it takes: NAME, or choices as in text|json; NULL for a flag */
    const char *help;
    bool repeats;
};

enum { MOST_OPTIONS = 32 };

/* What may stand first after a command's name. */
enum subject {
    TAKES_NO_PROBLEM = -1,
    TAKES_NAME,
    TAKES_FOLDER_TOO,
    TAKES_LAYOUT_TOO,
    TAKES_ANY_TOO
};

struct call {
    const struct command *command;
    const char *subject;           /* the PROBLEM as it was given */
    const struct problem *problem; /* NULL unless it is built in */
    struct task task;              /* only once call_task has opened it */
    struct strings arguments;      /* those after PROBLEM */
    bool has_command;              /* they came after -- */
    struct strings values[MOST_OPTIONS];
    struct ffwd_arena arena;
};

struct command {
    const char *name;
    const char *usage;
    const char *summary;
    const char *example;              /* what follows the problem's name in one; or NULL */
    const struct option_row *options; /* up to one with no name; or NULL */
    enum subject subject;
    bool runs_programs; /* a source file in PROBLEM's place stands for its folder, and itself */
    size_t least_arguments;
    size_t most_arguments;
    size_t options_end_after; /* so many arguments, if not 0: what follows may start with a dash */
    void (*write_help)(const struct call *call, struct writer *out); /* or NULL */
    enum exit_status (*run)(struct call *call);
};

extern const struct command solve_command, ask_command, explain_command, hint_command,
    validate_command, gen_command, stress_command, judge_command, check_command, bundle_command,
    prepare_command, package_command, test_command, new_command, infer_command, template_command,
    listen_command;
/* That ffwd was called by. */
extern const char *own_name;

/* argv[0] is the command's name, or the problem's if `problem` is not NULL. */
enum exit_status command_run(const struct command *command, const struct problem *problem, int argc,
                             char **argv);
enum exit_status write_version(void);
/* The commands end with a NULL, and the words are those after --complete. */
enum exit_status complete(const struct command *const *commands, int count, char **word);

/* Takes the operand that stands where PROBLEM does. In problem.c. */
void call_take_subject(struct call *call, const char *text);
/* The same without a refusal. False if it is no PROBLEM of the command. */
bool call_guess_subject(struct call *call, const char *text);
/* Opens the PROBLEM with the parts that the options name. The task must be closed in any case. */
bool call_open_task(struct call *call, struct fault *fault);

/* The functions below exit with a message if the call is wrong. */

FFWD_PRINTF(2) _Noreturn void call_refuse(const struct call *call, const char *format, ...);
void call_require_memory(const struct call *call, bool has_memory);
/* Empty also for an option that the command does not have. */
const struct strings *call_values(const struct call *call, const char *option);
/* The last value. NULL if the option was not given, and "" for a flag that was. */
const char *call_option(const struct call *call, const char *option);
/* NULL if there are not so many. */
const char *call_argument(const struct call *call, size_t number);
int64_t call_number(const struct call *call, const char *option, int64_t least, int64_t most,
                    int64_t otherwise);
double call_real(const struct call *call, const char *option, double least, double most,
                 double otherwise);
/* The value's place among the choices in the option's row. The first is the default. */
int call_choice(const struct call *call, const char *option);
bool call_wants_json(const struct call *call);
void call_require_languages(struct call *call);
/* Lets the options override the task's limits. */
void call_override_limits(struct call *call);
/* Opens the PROBLEM, with what the options change in it. In problem.c. */
const struct task *call_task(struct call *call);
/* The same for a command that can do nothing without a layout. */
const struct task *call_task_with_layout(struct call *call);
uint64_t call_seed(const struct call *call);
/* These need the task. */
int64_t call_size(const struct call *call, int64_t otherwise);
const struct family *call_family(const struct call *call, const char *otherwise);

#endif
