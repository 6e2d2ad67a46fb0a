#include "cli/running.h"

#include "os/files.h"
#include "os/threads.h"

enum { USUAL_MOST_JOBS = 8, BAR_WIDTH = 30, LINE_WIDTH = 70 };

struct court_rules call_rules(const struct call *call, bool needs_answers) {
    if (needs_answers && !call->problem && !call_option(call, "--reference") &&
        !call_option(call, "--checker"))
        call_refuse(call, "ffwd does not know this problem's answers, so it needs --reference "
                          "PROGRAM or --checker PROGRAM");
    struct court_rules rules = {.limits.seconds = call_time_limit(call),
                                .solver = call->problem ? call->problem->solver : NULL};
    rules.limits.memory = call_megabytes(call, call->task.memory_limit) << 20;
    rules.tolerance = call_real(call, "--tolerance", 0, 1e9, -1);
    return rules;
}

int call_jobs(const struct call *call) {
    return (int)call_number(call, "--jobs", 1, OS_MOST_SLOTS,
                            FFWD_MIN(ffwd_processors(), USUAL_MOST_JOBS));
}

static void show_progress(const struct progress *progress) {
    static const char full[BAR_WIDTH + 1] = "##############################";
    struct writer out;
    writer_open(&out, os_sink(OS_ERRORS));
    if (progress && progress->total > 0)
        writer_format(&out, "\r%-9s [%-*.*s] %" PRId64 "/%-12" PRId64, progress->activity,
                      BAR_WIDTH, (int)(progress->done * BAR_WIDTH / progress->total), full,
                      progress->done, progress->total);
    else
        writer_format(&out, "\r%*s\r", LINE_WIDTH, "");
    writer_flush(&out); /* a bar that cannot be shown is no loss */
}

bool call_cast(const struct call *call, struct cast *cast, struct workshop *workshop,
               struct court_rules *rules, struct fault *fault) {
    const char *const path[ROLES] = {[ROLE_GENERATOR] = call_option(call, "--generator"),
                                     [ROLE_REFERENCE] = call_option(call, "--reference"),
                                     [ROLE_CHECKER] = call_option(call, "--checker")};
    cast->workshop = workshop;
    cast->show = os_is_terminal(OS_ERRORS) ? show_progress : NULL;
    return cast_helpers(cast, path, rules, fault);
}
