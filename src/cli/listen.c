/* The command `ffwd listen`. */
#include "cli/report.h"
#include "os/files.h"
#include "os/loopback.h"
#include "text/escape.h"
#include "tools/jury.h"
#include "tools/listen/delivery.h"
#include "tools/listen/request.h"

#include <errno.h>

static const struct option_row options[] = {
    {"port", "N", "(default: a free one that the extension sends to)", false},
    {"once", NULL, "End after one problem, or one contest", false},
    {0}};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    writer_wrap(out,
                "Click Competitive Companion on a problem or a contest, and each problem gets a "
                "folder in FOLDER, with its samples and limits. Only this machine can connect, "
                "and nothing is run or overwritten.");
    writer_string(out, "\nExample:\n  ffwd listen round --once\n");
}

/* The extension sends to each of these with no set-up. CP Editor's and cph's are left to them. */
static int open_port(const struct call *call, struct os_listener *listener) {
    static const int usual[] = {10043, 10042, 6174, 4244, 1327};
    int chosen = (int)call_number(call, "--port", 1, UINT16_MAX, 0);
    for (size_t i = 0; i < FFWD_COUNT(usual); i++) {
        int port = chosen ? chosen : usual[i];
        if (os_listen(listener, port)) return port;
        if (!chosen && errno == EADDRINUSE) continue;
        call_refuse(call, "cannot listen on port %d: %s", port, strerror(errno));
    }
    call_refuse(call, "other programs have all the ports that the extension sends to; add one in "
                      "its settings, and give that with --port");
}

struct listening {
    struct call *call;
    const char *folder;
    const char *batch; /* the first that came, or NULL */
    int64_t awaited;   /* of its problems */
    enum exit_status status;
};

static void report_delivery(struct listening *listening, const struct delivery *delivery,
                            struct ffwd_arena *arena) {
    struct writer *out = standard_output();
    const char *word = path_as_word(arena, users_shell(), delivery->path);
    writer_name(out, delivery->path);
    if (delivery->was_there)
        writer_string(out, "  is there already");
    else if (delivery->is_interactive)
        writer_string(out, "  interactive");
    else
        writer_format(out, "  %zu sample%s", delivery->samples, plural((int64_t)delivery->samples));
    if (!delivery->was_there)
        writer_format(out, "; for a layout, copy its statement and run: ffwd new %s --clipboard",
                      word);
    writer_string(out, "\n");
    if (report_output(out) != STATUS_SUCCESS) listening->status = STATUS_TROUBLE;
}

static void count_in_batch(struct listening *listening, const struct delivery *delivery) {
    if (!listening->batch) {
        listening->batch = string_format(&listening->call->arena, "%s", delivery->batch);
        listening->awaited = FFWD_MAX(delivery->batch_size, 1);
    }
    if (listening->awaited > 0 && string_is(listening->batch, delivery->batch))
        listening->awaited--;
}

static struct reply take_problem(struct listening *listening, struct buffer *json) {
    struct delivery delivery;
    struct ffwd_arena arena = {0};
    struct fault fault;
    struct reply reply = {"200 OK", NULL};
    if (deliver(&delivery, listening->folder, json, &arena, &fault)) {
        report_delivery(listening, &delivery, &arena);
    } else if (fault.blame == BLAME_INPUT) {
        reply = (struct reply){"400 Bad Request", "it is not Competitive Companion's JSON"};
    } else {
        listening->status = report_fault(listening->call, NULL, &fault);
        reply.status = "500 Internal Server Error";
    }
    if (!reply.reason) count_in_batch(listening, &delivery);
    ffwd_arena_close(&arena);
    return reply;
}

static enum exit_status run_listen(struct call *call) {
    const char *folder = call_argument(call, 0) ? call_argument(call, 0) : ".";
    struct listening listening = {.call = call, .folder = folder, .awaited = 1};
    struct os_listener listener;
    struct buffer body = {0};
    enum os_kind kind = os_kind_of(folder, true);
    if (kind != OS_FOLDER && kind != OS_MISSING) call_refuse(call, "'%.200s' is no folder", folder);
    int port = open_port(call, &listener);
    report_line("listening on port %d: click Competitive Companion; Ctrl-C ends", port);
    for (intptr_t connection; listening.awaited > 0 || !call_option(call, "--once");) {
        if (!os_accept(&listener, &connection)) {
            report_line("ffwd: cannot listen: %s", strerror(errno));
            listening.status = STATUS_TROUBLE;
            break;
        }
        struct reply reply = receive_request(connection, &body);
        if (reply.status && !reply.reason) reply = take_problem(&listening, &body);
        if (reply.reason) report_line("refused a request: %s", reply.reason);
        send_reply(connection, reply);
    }
    os_stop_listening(&listener);
    buffer_free(&body);
    return listening.status;
}

const struct command listen_command = {
    .name = "listen",
    .usage = "[FOLDER]",
    .summary = "Make a folder of each problem that Competitive Companion sends",
    .options = options,
    .subject = TAKES_NO_PROBLEM,
    .most_arguments = 1,
    .write_help = write_help,
    .run = run_listen,
};
