#include "cli/command.h"
#include "cli/report.h"

static const struct argp_option options[] = {
    {"family", OPTION_FAMILY, "F", 0, "The shape of the input (default: random)", 0},
    {"size", OPTION_SIZE, "N", 0, "A bound on its size (default: the contest's maximum)", 0},
    {"seed", OPTION_SEED, "S", 0, "Which input of that shape (default: 1)", 0},
    {"list", OPTION_LIST, NULL, 0, "List the families, and what each is for", 0},
    {0},
};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    for (const struct problem *const *problem = problems; *problem; problem++) {
        const struct kit *kit = (*problem)->kit;
        writer_format(out, "For %s a size bounds %s: %" PRId64 " to %" PRId64 ".\n",
                      (*problem)->name, kit->size_summary, kit->least_size, kit->most_size);
    }
    writer_string(out, "\n");
}

static enum exit_status run_gen(const struct call *call) {
    const struct kit *kit = call->problem->kit;
    struct writer out;
    writer_open(&out, STREAM_OUTPUT);
    if (call_option(call, OPTION_LIST)) {
        for (const struct family *family = kit->families; family->name; family++)
            writer_format(&out, "%-11s %s\n", family->name, family->purpose);
        return report_output(&out);
    }

    const char *name = call_option(call, OPTION_FAMILY);
    const struct family *family = kit_family(kit, name ? name : "random");
    if (!family) call_refuse(call, "there is no family '%.40s'; --list names them", name);
    struct draft draft;
    struct fault fault;
    bool made = kit_generate(family, call_size(call), call_seed(call), &draft, &fault);
    if (made) kit_write(kit, &draft, &out);
    draft_close(&draft);
    return made ? report_output(&out) : report_fault(NULL, &fault);
}

const struct command gen_command = {
    .name = "gen",
    .usage = "PROBLEM",
    .summary = "Generate an input: the same bytes for the same arguments",
    .example = "--family tiny --seed 7",
    .options = options,
    .write_help = write_help,
    .run = run_gen,
};
