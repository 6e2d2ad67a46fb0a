/* The command `ffwd ask`. */
#include "tools/ask.h"
#include "cli/report.h"

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    const char *first = problems[0]->name;
    for (const struct problem *const *problem = problems; *problem; problem++) {
        writer_format(out, "Questions of %s:\n", (*problem)->name);
        for (const struct question *question = (*problem)->questions; question->name; question++)
            writer_format(out, "  %s %-*s%s\n", question->name, 22 - (int)strlen(question->name),
                          question->usage, question->summary);
    }
    writer_format(out, "\nExample:\n  ffwd ask %s input.txt %s 1 2\n", first,
                  problems[0]->questions->name);
}

static enum exit_status run_ask(struct call *call) {
    struct writer *out = standard_output();
    struct input_file input;
    struct fault fault;
    bool answered = input_file_open(&input, call_argument(call, 0), &fault) &&
                    ask(call->problem, input.source, call->arguments.item + 1,
                        call->arguments.count - 1, out, &fault);
    input_file_close(&input);
    return answered ? report_output(out) : report_fault(call, input.name, &fault);
}

const struct command ask_command = {
    .name = "ask",
    .usage = "PROBLEM FILE QUESTION [ARG...]",
    .summary = "Answer a question about any moment of the process",
    .least_arguments = 2,
    .most_arguments = SIZE_MAX,
    .options_end_after = 2,
    .write_help = write_help,
    .run = run_ask,
};
