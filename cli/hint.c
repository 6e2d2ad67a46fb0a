#include "cli/report.h"
#include "tools/ask.h"
#include "tools/statement.h"

static enum exit_status run_hint(struct call *call) {
    const char *name = call->problem->name;
    int count = hint_count(call->problem);
    uint64_t number = 1;
    struct fault fault;
    if (call_argument(call, 0) &&
        !read_whole_number("NUMBER", call_argument(call, 0), 1, (uint64_t)count, &number, &fault))
        call_refuse(call, "%s", fault.message);
    struct buffer hint = {0};
    struct writer text;
    writer_open_buffer(&text, &hint);
    writer_format(&text, "Hint %d of %d: ", (int)number, count);
    hint_write(call->problem, (int)number, MARKUP_PLAIN, &text);
    bool written = writer_close(&text, &fault);
    struct writer *out = standard_output();
    if (written) writer_wrap(out, hint.bytes);
    buffer_free(&hint);
    if ((int)number < count)
        writer_format(out, "\nNext: ffwd hint %s %d\n", name, (int)number + 1);
    else
        writer_format(
            out,
            "\nSee it on an input: ffwd gen %s --family tiny | ffwd explain %s --view method\n",
            name, name);
    return written ? report_output(out) : report_fault(call, NULL, &fault);
}

const struct command hint_command = {
    .name = "hint",
    .usage = "PROBLEM [NUMBER]",
    .summary = "Give one hint; each gives away a step more",
    .example = "2",
    .most_arguments = 1,
    .run = run_hint,
};
