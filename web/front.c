/* Does the page's requests with the tools that the command uses. */
#include "web/front.h"

#include "base/strings.h"
#include "layout/write.h"
#include "task/inputs.h"
#include "text/notation.h"
#include "tools/template/template.h"

#include <errno.h>
#include <stdlib.h>

static struct buffer buffers[PAGE_BUFFERS];

char *page_resize(enum page_buffer which, size_t length) {
    char *grown = realloc(buffers[which].bytes, length + 1);
    if (!grown) return NULL;
    grown[length] = '\0';
    buffers[which] = (struct buffer){grown, length, length + 1};
    return grown;
}

const char *page_bytes(enum page_buffer which) {
    return buffers[which].bytes;
}

size_t page_length(enum page_buffer which) {
    return buffers[which].length;
}

const char *request_text(const struct page_call *call, const char *name) {
    const char *text = json_string_value(json_object_get(call->request, name));
    return text && *text ? text : NULL;
}

bool request_number(const struct page_call *call, const char *name, int64_t least, int64_t most,
                    int64_t *value) {
    const char *text = request_text(call, name);
    uint64_t whole = (uint64_t)*value;
    bool read = !text ||
                read_whole_number(name, text, (uint64_t)least, (uint64_t)most, &whole, call->fault);
    *value = (int64_t)whole;
    return read;
}

const struct problem *request_problem(const struct page_call *call) {
    const char *name = request_text(call, "problem");
    return name ? problem_named(name) : NULL;
}

bool request_task(const struct page_call *call, struct task *task) {
    const char *subtask = request_text(call, "subtask");
    const struct problem *problem = request_problem(call);
    bool opened = problem ? task_open_problem(task, problem, call->fault)
                          : task_open_folder(task, request_folder(call), call->fault);
    return opened && (!subtask || task_choose_subtask(task, subtask, call->fault));
}

bool require_layout(const struct task *task, struct fault *fault) {
    return task_has_layout(task) || FAULT(fault, BLAME_CALL, "there is no layout");
}

static bool generate(const struct page_call *call, const struct task *task) {
    const char *family = request_text(call, "family");
    struct recipe recipe = {task_family(task, family ? family : "random", call->fault),
                            task->subtask, task_full_size(task, task->subtask), DEFAULT_SEED};
    const char *seed = request_text(call, "seed");
    if (!recipe.family ||
        !request_number(call, "size", task_sizes(task).least, task_sizes(task).most,
                        &recipe.size) ||
        (seed && !read_whole_number("seed", seed, 0, UINT64_MAX, &recipe.seed, call->fault)))
        return false;
    struct input input;
    bool made = task_generate(task, recipe, &input, call->fault);
    if (made) input_write(&input, call->reply);
    input_close(&input);
    return made;
}

struct writer *reply_text_open(struct reply_text *text) {
    text->bytes = (struct buffer){0};
    writer_open_buffer(&text->out, &text->bytes);
    return &text->out;
}

json_t *reply_text_close(struct reply_text *text, bool is_written) {
    struct fault fault;
    json_t *string = NULL;
    if (writer_close(&text->out, &fault) && is_written)
        string = json_stringn(text->bytes.length ? text->bytes.bytes : "", text->bytes.length);
    buffer_free(&text->bytes);
    return string;
}

static bool use_task(const struct page_call *call, const struct task *task, const char *tool) {
    if (string_is(tool, "gen")) return generate(call, task);
    if (string_is(tool, "template"))
        return require_layout(task, call->fault) &&
               write_template(task, PART_BRUTE, call->reply, call->fault);
    if (string_is(tool, "check") && task->functions->solver) return page_check(call, task);
    if (string_is(tool, "prose") && task->functions->solver) return page_prose(call, task);
    return page_describe(call, task);
}

static bool dispatch(const struct page_call *call, const char *tool) {
    static const struct {
        const char *name;
        bool (*run)(const struct page_call *call);
    } steps[] = {
        {"problems", page_list_problems},
        {"new", page_read_statement},
        {"zip", page_zip},
        {"next", page_next_run},
        {"input", page_run_input},
        {"report", page_report_run},
        {"samples", page_samples_open},
        {"samples result", page_samples_result},
        {"stress", page_stress_open},
        {"stress result", page_stress_result},
        {"failing input", page_failing_input},
    };
    for (size_t i = 0; i < FFWD_COUNT(steps); i++)
        if (string_is(tool, steps[i].name)) return steps[i].run(call);
    const struct problem *problem = request_problem(call);
    if (problem && string_is(tool, "solve")) return page_solve(call, problem);
    if (problem && string_is(tool, "ask")) return page_ask(call, problem);
    if (problem && string_is(tool, "explain")) return page_explain(call, problem);
    struct task task;
    bool done = request_task(call, &task) && use_task(call, &task, tool);
    task_close(&task);
    return done;
}

/* A page has no use for a reply that it could not hold, such as an endless range. */
static bool write_reply(const struct sink *sink, const char *bytes, size_t count) {
    enum { LARGEST_REPLY = 400 << 20 };
    struct buffer *reply = sink->context;
    errno = EFBIG;
    return reply->length + count <= (size_t)(sink->handle ? sink->handle : LARGEST_REPLY) &&
           buffer_append(reply, bytes, count);
}

bool page_call(void) {
    enum { LARGEST_ANSWER_TO_A_QUESTION = 16 << 20 };
    static struct writer reply;
    static struct fault fault;
    struct page_call call = {json_loads(buffers[PAGE_REQUEST].bytes, 0, NULL), &buffers[PAGE_INPUT],
                             &buffers[PAGE_OUTPUT], &reply, &fault};
    const char *tool = request_text(&call, "tool");
    buffers[PAGE_REPLY].length = 0;
    writer_open(&reply,
                (struct sink){write_reply, &buffers[PAGE_REPLY],
                              tool && string_is(tool, "ask") ? LARGEST_ANSWER_TO_A_QUESTION : 0});
    bool done =
        (tool ? dispatch(&call, tool)
              : FAULT(&fault, BLAME_CALL, "the request holds a character that is not text")) &&
        writer_close(&reply, &fault);
    json_decref(call.request);
    if (done) return true;
    writer_open_buffer(&reply, &buffers[PAGE_REPLY]);
    writer_json(&reply, json_pack("{s:o, s:o, s:I, s:I}", "message", json_name(fault.message),
                                  "file", json_name(fault.file), "line", (json_int_t)fault.at.line,
                                  "column", (json_int_t)fault.at.column));
    writer_flush(&reply);
    return false;
}
