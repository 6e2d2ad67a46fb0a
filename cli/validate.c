#include "cli/report.h"
#include "layout/read.h"

static const struct option_row options[] = {
    {"subtask", "NAME", "Hold to that subtask's limits too, such as small", false},
    {0},
};

static enum exit_status run_validate(struct call *call) {
    const struct task *task = call_task(call);
    enum exit_status worst = STATUS_SUCCESS;
    for (size_t i = 0; i == 0 || i < call->arguments.count; i++) {
        struct input_file input;
        struct fault fault;
        bool valid = input_file_open(&input, call_argument(call, i), &fault) &&
                     layout_validate(&task->layout, input.source,
                                     (struct bounds){.subtask = task->subtask}, &fault);
        input_file_close(&input);
        enum exit_status status = valid ? STATUS_SUCCESS : report_fault(call, input.name, &fault);
        worst = FFWD_MAX(worst, status);
    }
    return worst;
}

const struct command validate_command = {
    .name = "validate",
    .usage = "PROBLEM [FILE...]",
    .summary = "Check inputs against the exact layout and limits",
    .example = "tests/*.in",
    .options = options,
    .subject = TAKES_LAYOUT_TOO,
    .most_arguments = SIZE_MAX,
    .run = run_validate,
};
