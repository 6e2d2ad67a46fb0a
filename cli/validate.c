#include "cli/command.h"
#include "cli/input.h"
#include "cli/report.h"

#include <limits.h>

static const struct argp_option options[] = {
    {"subtask", OPTION_SUBTASK, "small", 0, "Hold to the limits of the small subtask", 0},
    {0},
};

static enum exit_status validate_file(const struct problem *problem, const char *file,
                                      enum scope scope) {
    struct fault fault;
    int descriptor = input_open(file, &fault);
    bool valid =
        descriptor >= 0 && problem_validate(problem, source_file(descriptor), scope, &fault);
    input_close(descriptor);
    return valid ? STATUS_SUCCESS : report_fault(input_name(file), &fault);
}

static enum exit_status run_validate(const struct call *call) {
    enum scope scope = SCOPE_CONTEST;
    if (call_option(call, OPTION_SUBTASK)) {
        if (!call->problem->has_small_subtask)
            call_refuse(call, "%s has no subtasks", call->problem->name);
        call_choice(call, OPTION_SUBTASK, (const char *const[]){"small", NULL});
        scope = SCOPE_SMALL;
    }
    enum exit_status worst = STATUS_SUCCESS;
    for (int i = 0; i == 0 || i < call->arguments; i++) {
        enum exit_status status = validate_file(call->problem, call->argument[i], scope);
        if (status > worst) worst = status;
    }
    return worst;
}

const struct command validate_command = {
    .name = "validate",
    .usage = "PROBLEM [FILE...]",
    .summary = "Check inputs against the contest's exact layout and limits",
    .example = "tests/*.in",
    .options = options,
    .most_arguments = INT_MAX,
    .run = run_validate,
};
