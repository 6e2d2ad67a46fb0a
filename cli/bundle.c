#include "cli/command.h"
#include "cli/report.h"
#include "problems/assets.h"

static enum exit_status run_bundle(const struct call *call) {
    const struct asset *submission = asset_named(call->problem->name, "submission.c");
    struct writer out;
    writer_open(&out, STREAM_OUTPUT);
    writer_bytes(&out, submission->bytes, submission->length);
    return report_output(&out);
}

const struct command bundle_command = {
    .name = "bundle",
    .usage = "PROBLEM",
    .summary = "Print the solution as one C file to submit to a judge",
    .example = "> solution.c",
    .run = run_bundle,
};
