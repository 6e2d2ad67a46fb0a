/* Runs the first of the system's tools that is there. */
#include "tools/clipboard.h"

#include "os/pool.h"
#include "os/system.h"
#include "run/verdict.h"
#include "statement/round.h"

static bool run_tool(const char *const *command, size_t most, struct outcome *outcome,
                     struct buffer *text, struct fault *fault) {
    const struct limits limits = {10, INT64_C(1) << 30, (int64_t)most};
    struct os_request request = {
        .command = command, .input = &(struct buffer){0}, .limits = limits};
    if (!os_pool_start(0, &request) || os_pool_wait(outcome, text) < 0)
        return FAULT_CANNOT(fault, "run a tool");
    return outcome->output_bytes <= limits.output || refuse_long_statement(fault);
}

/* An old browser offers its HTML as UTF-16. */
static bool has_text(const struct outcome *outcome, const struct buffer *text) {
    if (!outcome_ended_well(outcome) || text->length == 0) return false;
    return strlen(text->bytes) == text->length && text->bytes[strspn(text->bytes, " \t\r\n")];
}

static const struct os_clipboard_tool *tool_for_desktop(void) {
    struct ffwd_arena arena = {0};
    const struct os_clipboard_tool *tool = os_ways.clipboard_tools;
    while (tool->desktop_variable && !os_variable(&arena, tool->desktop_variable)) tool++;
    ffwd_arena_close(&arena);
    return tool;
}

static bool ask_tools(struct buffer *text, size_t most, struct fault *fault) {
    const struct os_clipboard_tool *usual = tool_for_desktop();
    struct outcome outcome;
    for (const struct os_clipboard_tool *tool = usual; tool->package; tool++) {
        if (!run_tool(tool->html, most, &outcome, text, fault)) return false;
        if (outcome.start_error) continue;
        if (has_text(&outcome, text)) return true;
        if (!run_tool(tool->text, most, &outcome, text, fault)) return false;
        if (has_text(&outcome, text)) return true;
        struct line last = errors_last_line(&outcome.errors);
        return FAULT(fault, BLAME_SYSTEM, "%s finds no text in it%s%.*s", tool->text[0],
                     last.length > 0 ? ": " : "", FFWD_MIN(last.length, 300), last.text);
    }
    return FAULT(fault, BLAME_CALL,
                 "--clipboard needs %s, which comes with %s; install that, or paste "
                 "the statement",
                 usual->html[0], usual->package);
}

bool read_clipboard(struct buffer *text, size_t most, struct fault *fault) {
    int workers = 1;
    if (!os_pool_open(&workers)) return FAULT_CANNOT(fault, "run a tool");
    bool is_read = ask_tools(text, most, fault);
    os_pool_close();
    return is_read;
}
