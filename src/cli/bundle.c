/* The command `ffwd bundle`. */
#include "base/assets.h"
#include "cli/report.h"

static enum exit_status run_bundle(struct call *call) {
    struct writer *out = standard_output();
    const struct problem *problem = call->problem;
    const struct asset *bundle =
        asset_named(path_join(&call->arena, problem->name, problem->functions.bundle));
    call_require_memory(call, bundle);
    writer_string(out, bundle->bytes);
    return report_output(out);
}

const struct command bundle_command = {
    .name = "bundle",
    .usage = "PROBLEM",
    .summary = "Print the solution as one C file to submit to a judge",
    .example = "> solution.c",
    .run = run_bundle,
};
