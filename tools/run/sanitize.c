#include "tools/run/sanitize.h"

#include "os/files.h"
#include "tools/files.h"

#include <stdlib.h>

/* Sanitizers make a program some times slower and larger. */
enum { SLOWER = 5, LEAST_SECONDS = 5, LARGER = 4 };

/* The earliest line of a report that names a fault, from the words that matter; or NULL. */
static const char *find_fault(const char *report) {
    static const char *const marks[] = {"runtime error: ", "AddressSanitizer: ", "Assertion ",
                                        "assertion ", "terminate called "};
    const char *first = NULL;
    for (size_t i = 0; i < FFWD_COUNT(marks); i++) {
        const char *at = strstr(report, marks[i]);
        if (at && (!first || at < first)) first = at;
    }
    /* Their own trouble, as under a limit on the address space, is not the program's. */
    return strstr(report, "failed to allocate") || strstr(report, "ReserveShadowMemoryRange")
               ? NULL
               : first;
}

static long find_line(const char *report, const char *file) {
    for (const char *at = report; (at = strstr(at, file)); at++) {
        long line = at[strlen(file)] == ':' ? strtol(at + strlen(file) + 1, NULL, 10) : 0;
        if (line > 0 && (at == report || strchr("/\\ \n", at[-1]))) return line;
    }
    return 0;
}

static void quote_line(const char *path, struct diagnosis *diagnosis) {
    struct buffer source = {0};
    struct fault unread;
    const char *at = file_read(path, &source, LARGEST_SOURCE, &unread) ? source.bytes : NULL;
    for (long line = 1; at && line < diagnosis->line; line++)
        at = strchr(at, '\n') ? strchr(at, '\n') + 1 : NULL;
    if (at) {
        at += strspn(at, " \t");
        (void)snprintf(diagnosis->source_line, sizeof diagnosis->source_line, "%.*s",
                       (int)strcspn(at, "\r\n"), at);
    }
    buffer_free(&source);
}

static void read_report(const struct errors *errors, const char *path,
                        struct diagnosis *diagnosis) {
    const char *report = find_fault(errors->head) ? errors->head : errors->tail;
    const char *fault = find_fault(report);
    if (!fault) return;
    int length = (int)strcspn(fault, "\r\n");
    for (const char *const *tail =
             (const char *const[]){" on address", " on unknown address", NULL};
         *tail; tail++)
        if (strstr(fault, *tail) && strstr(fault, *tail) - fault < length)
            length = (int)(strstr(fault, *tail) - fault);
    (void)snprintf(diagnosis->fault, sizeof diagnosis->fault, "%.*s", length, fault);
    while (fault > report && fault[-1] != '\n') fault--;
    diagnosis->file = path;
    diagnosis->line = find_line(fault, os_base_name(path));
    if (diagnosis->line > 0) quote_line(path, diagnosis);
}

bool sanitize(struct workshop *workshop, const char *const *words, const struct buffer *input,
              struct diagnosis *diagnosis, struct fault *fault) {
    static const char *const settings[] = {
        "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:color=never:print_legend=0",
        "UBSAN_OPTIONS=print_stacktrace=1:halt_on_error=1:color=never", NULL};
    struct program program;
    if (!program_plan(workshop, &program, words, true, fault) ||
        !programs_build(workshop, &program, 1, fault))
        return false;
    if (program.state != BUILT) return true;
    struct limits limits = {
        FFWD_MAX((double)SLOWER * workshop->limits.seconds, (double)LEAST_SECONDS),
        FFWD_MAX(LARGER * workshop->limits.memory, 1 << 30), 256 << 20};
    struct outcome outcome;
    struct buffer output = {0};
    bool ran = workshop_run(
        &(struct os_request){program.command.item, settings, NULL, input, limits, false}, &outcome,
        &output, fault);
    buffer_free(&output);
    if (ran) read_report(&outcome.errors, program.path, diagnosis);
    diagnosis->ran = ran && !outcome.start_error &&
                     (*diagnosis->fault || (outcome.status == 0 && !*outcome.crash));
    return ran;
}
