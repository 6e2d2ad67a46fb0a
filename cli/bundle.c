#include "cli/report.h"
#include "problems/assets.h"

static enum exit_status run_bundle(struct call *call) {
    struct writer *out = standard_output();
    writer_string(out, asset_named(call->problem->name, "submission.c")->bytes);
    return report_output(out);
}

const struct command bundle_command = {
    .name = "bundle",
    .usage = "PROBLEM",
    .summary = "Print the solution as one C file to submit to a judge",
    .example = "> solution.c",
    .run = run_bundle,
};
