/* Writes faults to standard error, and opens the files that a call names. */
#include "cli/report.h"

#include "os/files.h"
#include "os/system.h"
#include "text/escape.h"
#include "text/reading_list.h"

void report_line(const char *format, ...) {
    char line[5000]; /* the longest path and the longest message */
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);

    struct writer out;
    writer_open(&out, os_sink(OS_ERRORS));
    writer_name(&out, line);
    writer_string(&out, "\n");
    writer_flush(&out); /* if this fails there is nowhere left to say so */
}

static void report_lines(const char *text) {
    while (*text) {
        int length = (int)strcspn(text, "\n");
        report_line("%.*s", length, text);
        text += length + (text[length] == '\n');
    }
}

enum exit_status report_fault(const struct call *call, const char *file,
                              const struct fault *fault) {
    if (fault->blame == BLAME_LAYOUT) file = call->task.layout_file;
    if (*fault->file) file = fault->file;
    if (os_interrupted()) return STATUS_TROUBLE; /* that is the cause, and the user knows it */
    if (!file || fault->blame == BLAME_CALL)
        report_line("ffwd: %s", fault->message);
    else if (fault->blame == BLAME_SYSTEM)
        report_line("ffwd: %s: %s", file, fault->message);
    else if (fault->at.line == 0)
        report_line("%s: %s", file, fault->message);
    else
        report_line("%s:%" PRId64 ":%" PRId64 ": %s", file, fault->at.line, fault->at.column,
                    fault->message);
    report_lines(fault->evidence);
    return fault->blame == BLAME_INPUT ? STATUS_AT_FAULT : STATUS_TROUBLE;
}

struct writer *standard_output(void) {
    static struct writer out;
    static struct ffwd_arena arena;
    writer_open(&out, os_sink(OS_OUTPUT));
    out.has_colour = !os_variable(&arena, "NO_COLOR") && os_shows_colour(OS_OUTPUT);
    return &out;
}

enum exit_status report_output(struct writer *out) {
    struct fault fault;
    if (writer_close(out, &fault)) return STATUS_SUCCESS;
    report_line("ffwd: <stdout>: %s", fault.message);
    return STATUS_TROUBLE;
}

bool input_file_open(struct input_file *input, const char *path, struct fault *fault) {
    bool is_standard = !path || string_is(path, "-");
    *input = (struct input_file){.name = input_file_name(path),
                                 .file = is_standard ? OS_INPUT : os_open(path)};
    if (input->file < 0) return FAULT_CANNOT(fault, "open");
    input->source = os_source(input->file);
    return true;
}

bool input_file_read(const char *path, struct buffer *text, struct fault *fault) {
    struct input_file input;
    bool read = input_file_open(&input, path, fault);
    if (read) reading_list_add(input.file == OS_INPUT ? "/dev/stdin" : path);
    if (read && !buffer_read(text, input.source, LARGEST_FILE)) read = FAULT_CANNOT(fault, "read");
    input_file_close(&input);
    return read || fault_in(fault, input.name);
}

const char *input_file_name(const char *path) {
    return !path || string_is(path, "-") ? "<stdin>" : path;
}

void input_file_close(const struct input_file *input) {
    if (input->file > OS_INPUT) (void)os_close(input->file);
}
