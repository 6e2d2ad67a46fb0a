/* The command `ffwd template`. */
#include "tools/template/template.h"
#include "cli/report.h"
#include "tools/staging.h"

static const struct option_row options[] = {{"force", NULL, "Replace the file", false}, {0}};

static void write_help(const struct call *call, struct writer *out) {
    (void)call;
    writer_wrap(out,
                "It writes PART.py from the folder's layout. All reading and reporting is done, "
                "so replace only its line 'raise NotImplementedError'.");
    writer_string(out, "\nExample:\n  ffwd template b brute\n");
}

static enum part part_named(const struct call *call, const char *name) {
    static const enum part parts[] = {PART_BRUTE, PART_CHECKER, PART_INTERACTOR};
    for (size_t i = 0; i < FFWD_COUNT(parts); i++)
        if (string_is(name, part_names[parts[i]])) return parts[i];
    call_refuse(call, "the part must be brute, checker or interactor, not '%.40s'", name);
}

static enum exit_status run_template(struct call *call) {
    enum part part = part_named(call, call_argument(call, 1));
    call->subject = call_argument(call, 0);
    if (os_kind_of(call->subject, true) != OS_FOLDER)
        call_refuse(call, "there is no folder '%.200s'", call->subject);
    const struct task *task = call_task_with_layout(call);
    const char *name = string_format(&call->arena, "%s.py", part_names[part]);
    const char *path = path_join(&call->arena, call->subject, name);
    const char *present = task->part[part].path;
    call_require_memory(call, !call->arena.failed);
    if (present && !string_is(os_base_name(present), name))
        call_refuse(call, "%.200s is that part already; move it away first", present);
    struct buffer text = {0};
    struct writer out;
    struct fault fault;
    writer_open_buffer(&out, &text);
    bool is_saved = write_template(task, part, &out, &fault) && writer_close(&out, &fault) &&
                    save_whole(destination_at(path, call_option(call, "--force")), &text, &fault);
    buffer_free(&text);
    if (!is_saved) return report_fault(call, NULL, &fault);
    report_line("wrote %s; replace its line 'raise NotImplementedError'", path);
    return STATUS_SUCCESS;
}

const struct command template_command = {
    .name = "template",
    .usage = "FOLDER brute|checker|interactor",
    .summary = "Write a brute force, a checker or an interactor to fill in",
    .options = options,
    .subject = TAKES_NO_PROBLEM,
    .least_arguments = 2,
    .most_arguments = 2,
    .write_help = write_help,
    .run = run_template,
};
