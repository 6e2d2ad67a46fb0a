/* The command `ffwd hint`. */
#include "cli/report.h"
#include "os/system.h"
#include "text/notation.h"
#include "tools/advice.h"
#include "tools/statement.h"

static void write_what_follows(const struct task *task, uint64_t number, size_t count,
                               struct writer *out) {
    if (number < count) {
        writer_string(out, "\nNext: ffwd hint ");
        advise_path(out, os_ways.windows_shell ? SHELL_WINDOWS : SHELL_POSIX, task->name);
        writer_format(out, " %" PRIu64 "\n", number + 1);
    } else if (task->functions->explainer[VIEW_METHOD]) {
        writer_format(
            out,
            "\nSee it on an input: ffwd gen %s --family tiny | ffwd explain %s --view method\n",
            task->name, task->name);
    }
}

static bool write_hint(const char *heading, const char *source, struct writer *out,
                       struct fault *fault) {
    struct buffer plain = {0};
    struct writer text;
    writer_open_buffer(&text, &plain);
    writer_string(&text, heading);
    markdown_write(source, MARKUP_PLAIN, &text);
    bool written = writer_close(&text, fault);
    if (written) writer_wrap(out, plain.bytes);
    buffer_free(&plain);
    return written;
}

static enum exit_status run_hint(struct call *call) {
    const struct task *task = call_task(call);
    struct strings hints = {0};
    struct fault fault;
    if (!hints_read(task, &call->arena, &hints, &fault)) return report_fault(call, NULL, &fault);
    const char *given = call_argument(call, 0);
    uint64_t number = 1;
    if (given && !read_whole_number("NUMBER", given, 1, hints.count, &number, &fault))
        call_refuse(call, "%s", fault.message);
    struct writer *out = standard_output();
    const char *heading =
        string_format(&call->arena, "Hint %" PRIu64 " of %zu: ", number, hints.count);
    if (!write_hint(heading, hints.item[number - 1], out, &fault))
        return report_fault(call, NULL, &fault);
    write_what_follows(task, number, hints.count, out);
    return report_output(out);
}

const struct command hint_command = {
    .name = "hint",
    .usage = "PROBLEM [NUMBER]",
    .summary = "Give one hint; each gives away a step more",
    .example = "2",
    .subject = TAKES_FOLDER_TOO,
    .most_arguments = 1,
    .run = run_hint,
};
