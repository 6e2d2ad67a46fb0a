#include "cli/command.h"
#include "cli/input.h"
#include "cli/report.h"
#include "problems/assets.h"

static void write_on_one_line(const char *text, size_t length, struct writer *out) {
    for (size_t i = 0; i + 1 < length; i++) writer_bytes(out, text[i] == '\n' ? " " : &text[i], 1);
}

static void write_help(const struct call *call, struct writer *out) {
    const struct problem *problem = call->problem;
    const struct asset *sample = asset_next(problem->name, "samples", NULL);
    writer_format(out,
                  "%s: %s. %s\n\nFILE is standard input if it is - or left out. At a "
                  "terminal, end the input with Ctrl-D.\n\nExample:\n  echo ",
                  problem->title, problem->summary, problem->input_summary);
    write_on_one_line(sample->bytes, sample->length, out);
    writer_format(out, " | ffwd %s\n", problem->name);
}

/* Not inlined, so that the writer's block reuses the stack pages of the reader's. */
__attribute__((noinline)) static enum exit_status print_answer(const struct solver *solver,
                                                               const struct instance *instance) {
    struct writer out;
    writer_open(&out, STREAM_OUTPUT);
    solver->print(instance, &out);
    return report_output(&out);
}

static enum exit_status run_solve(const struct call *call) {
    const struct solver *solver = call->problem->solver;
    const char *file = call->argument[0];
    struct fault fault;
    struct instance *instance = input_read(call->problem, file, SCOPE_PRODUCT, &fault);
    enum exit_status status = instance && solver->solve(instance, &fault)
                                  ? print_answer(solver, instance)
                                  : report_fault(input_name(file), &fault);
    instance_free(instance);
    return status;
}

const struct command solve_command = {
    .usage = "[FILE]",
    .summary = "Solve an input",
    .most_arguments = 1,
    .write_help = write_help,
    .run = run_solve,
};
