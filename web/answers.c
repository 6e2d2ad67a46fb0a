/* What the page can learn about an input of a built-in problem. */
#include "task/inputs.h"
#include "text/notation.h"
#include "tools/ask.h"
#include "tools/check.h"
#include "web/front.h"

/* Where the number of that index in the list after the header begins. */
static struct position position_in_list(const struct buffer *input, size_t index) {
    enum { HEADER = 2 };
    static const struct field any = {"number", 0, INT64_MAX, NULL};
    static struct number_reader in;
    struct fault fault;
    numbers_open(&in, source_buffer(input), 1, &fault);
    bool is_read = numbers_read_list(&in, &any, (struct numbers){0}, HEADER + index) &&
                   token_skip_blanks(&in.text, true);
    struct position position = is_read ? reader_position(&in.text) : (struct position){0};
    (void)numbers_close(&in, false);
    return position;
}

/* A fault between numbers names only an element. Here the text is still at hand to find it in. */
static void locate_fault(const struct page_call *call, const struct solver *solver) {
    struct fault fault;
    ffwd_error error;
    struct instance *instance =
        instance_read(solver, source_buffer(call->input), TO_SOLVE, 1, &fault);
    if (instance && solver->solve(instance, 1, &error) != FFWD_OK && error.index != FFWD_NO_INDEX)
        call->fault->at = position_in_list(call->input, error.index);
    instance_free(instance);
}

bool page_solve(const struct page_call *call, const struct problem *problem) {
    const struct solver *solver = problem->functions.solver;
    if (solver_answer(solver, source_buffer(call->input), call->reply, call->fault)) return true;
    if (call->fault->blame == BLAME_INPUT && call->fault->at.line == 0) locate_fault(call, solver);
    return false;
}

bool page_ask(const struct page_call *call, const struct problem *problem) {
    struct ffwd_arena arena = {0};
    struct strings words = {0};
    const char *question = request_text(call, "question");
    if (question) split_numbers(question, &arena, &words);
    bool answered = words.count > 0 && !arena.failed
                        ? ask(problem, source_buffer(call->input), words.item, words.count,
                              call->reply, call->fault)
                        : FAULT(call->fault, BLAME_CALL, "there is no question");
    ffwd_arena_close(&arena);
    return answered;
}

static enum format request_format(const struct page_call *call) {
    const char *format = request_text(call, "format");
    if (!format || string_is(format, "svg")) return FORMAT_SVG;
    return string_is(format, "json") ? FORMAT_JSON : FORMAT_TEXT;
}

/* The picture, and then a last line that says where its window is. */
bool page_explain(const struct page_call *call, const struct problem *problem) {
    const char *view = request_text(call, "view");
    struct picture picture = {view && string_is(view, "method") ? VIEW_METHOD : VIEW_PROCESS,
                              request_format(call),
                              {UNSPECIFIED, UNSPECIFIED},
                              {0}};
    if (!request_number(call, "from", 0, INT64_MAX, &picture.window.from) ||
        !request_number(call, "count", 1, INT64_MAX, &picture.window.count) ||
        !explain(problem, source_buffer(call->input), &picture, call->reply, call->fault))
        return false;
    writer_format(call->reply, "%" PRId64 " %" PRId64 " %" PRId64, picture.window.from,
                  picture.whole.from, window_last(picture.whole));
    return true;
}

bool page_check(const struct page_call *call, const struct task *task) {
    struct check check = {.scheduler = {.rules = task_rules(task), .fault = call->fault}};
    buffer_swap(&check.input, call->input);
    buffer_swap(&check.output, call->output);
    struct job job;
    bool checked = task_tidy(task, &check.input, call->fault) &&
                   require_utf8(&check.output, call->fault) && check_open(&check) &&
                   scheduler_next(&check.scheduler, &job) == STEP_DONE;
    if (checked) check_write(&check, call->reply);
    check_close(&check);
    return checked;
}
