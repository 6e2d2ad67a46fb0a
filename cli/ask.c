#include "cli/command.h"
#include "cli/input.h"
#include "cli/report.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    const char *name = problems[0]->name;
    const char *asked = problems[0]->questions->name;
    for (const struct problem *const *problem = problems; *problem; problem++) {
        writer_format(out, "Questions of %s:\n", (*problem)->name);
        for (const struct question *question = (*problem)->questions; question->name; question++)
            writer_format(out, "  %s %-*s%s\n", question->name, 22 - (int)strlen(question->name),
                          question->usage, question->summary);
    }
    writer_format(out, "\nExample:\n  ffwd ask %s input.txt %s 1 2\n", name, asked);
}

static const struct question *find_question(const struct call *call, int given) {
    const struct question *question = call->problem->questions;
    while (question->name && strcmp(question->name, call->argument[1]) != 0) question++;
    if (!question->name)
        call_refuse(call, "%s has no question '%.40s'", call->problem->name, call->argument[1]);
    if (question->takes_list ? given <= question->fixed_arguments
                             : given != question->fixed_arguments)
        call_refuse(call, "'%s' takes %s", question->name,
                    *question->usage ? question->usage : "no arguments");
    return question;
}

static enum exit_status run_ask(const struct call *call) {
    const char *file = call->argument[0];
    int given = call->arguments - 2;
    const struct question *question = find_question(call, given);
    struct fault fault;
    int64_t *value = calloc((size_t)given + 1, sizeof *value);
    if (!value) call_refuse(call, "out of memory");
    for (int i = 0; i < given; i++)
        value[i] =
            (int64_t)call_parse_number(call, "an argument", call->argument[2 + i], 0, INT64_MAX);

    struct instance *instance = input_read(call->problem, file, SCOPE_QUESTIONS, &fault);
    struct writer out;
    writer_open(&out, STREAM_OUTPUT);
    bool answered = instance && question->answer(instance, (struct arguments){value, (size_t)given},
                                                 &out, &fault);
    instance_free(instance);
    free(value);
    return answered ? report_output(&out) : report_fault(input_name(file), &fault);
}

const struct command ask_command = {
    .name = "ask",
    .usage = "PROBLEM FILE QUESTION [ARG...]",
    .summary = "Answer a question about any moment of the process",
    .least_arguments = 2,
    .most_arguments = INT_MAX,
    .options_end_after = 2,
    .write_help = write_help,
    .run = run_ask,
};
