/* `ffwd PROBLEM`, which solves an input. */
#include "base/assets.h"
#include "cli/report.h"
#include "os/system.h"
#include "os/threads.h"

#include <ctype.h>

static const struct option_row options[] = {
    {"threads", "N", "The most to use (default: one a processor)", false},
    {0},
};

static void write_help(const struct call *call, struct writer *out) {
    const struct problem *problem = call->problem;
    char name[80];
    (void)snprintf(name, sizeof name, "%s/samples/1.in", problem->name);
    const struct asset *sample = asset_named(name);
    writer_format(out, "%c%s: %s.\n", toupper((unsigned char)*problem->name), problem->name + 1,
                  problem->summary);
    writer_wrap(out, problem->input_summary);
    writer_format(out,
                  "\nFILE is standard input if it is - or left out. At a terminal, end the "
                  "input\nwith %s.\n\nExample:\n  echo ",
                  os_ways.end_of_input);
    for (size_t i = 0; i < sample->length; i++)
        writer_bytes(out, sample->bytes[i] == '\n' ? " " : &sample->bytes[i], 1);
    writer_format(out, "| ffwd %s\n", problem->name);
}

static enum exit_status run_solve(struct call *call) {
    struct writer *out = standard_output();
    out->threads = (int)call_number(call, "--threads", 1, FFWD_MAX_THREADS,
                                    FFWD_MIN(ffwd_processors(), FFWD_MAX_THREADS));
    struct input_file input;
    struct fault fault;
    bool solved = input_file_open(&input, call_argument(call, 0), &fault) &&
                  solver_answer(call->problem->functions.solver, input.source, out, &fault);
    input_file_close(&input);
    return solved ? report_output(out) : report_fault(call, input.name, &fault);
}

const struct command solve_command = {
    .usage = "[FILE]",
    .summary = "Solve an input",
    .options = options,
    .most_arguments = 1,
    .write_help = write_help,
    .run = run_solve,
};
