/* Does the page's requests with the tools that the command uses. */
#include "web/front.h"

#include "base/strings.h"
#include "layout/write.h"
#include "task/inputs.h"
#include "tools/ask.h"
#include "tools/check.h"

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
    const char *layout = request_text(call, "layout") ? request_text(call, "layout") : "";
    const char *subtask = request_text(call, "subtask");
    const struct problem *problem = request_problem(call);
    bool opened =
        problem ? task_open_problem(task, problem, call->fault)
                : task_open_layout(task, "problem.layout", layout, strlen(layout), call->fault);
    return opened && (!subtask || task_choose_subtask(task, subtask, call->fault));
}

static bool generate(const struct page_call *call, const struct task *task) {
    const char *family = request_text(call, "family");
    struct recipe recipe = {task_family(task, family ? family : "random", call->fault),
                            task->subtask, task_full_size(task, task->subtask), 0};
    int64_t seed = DEFAULT_SEED;
    if (!recipe.family ||
        !request_number(call, "size", task_sizes(task).least, task_sizes(task).most,
                        &recipe.size) ||
        !request_number(call, "seed", 0, INT64_MAX, &seed))
        return false;
    recipe.seed = (uint64_t)seed;
    struct input input;
    bool made = task_generate(task, recipe, &input, call->fault);
    if (made) input_write(&input, call->reply);
    input_close(&input);
    return made;
}

static bool check_output(const struct page_call *call, const struct task *task) {
    struct check check = {.scheduler = {.rules = task_rules(task), .fault = call->fault}};
    buffer_swap(&check.input, call->input);
    buffer_swap(&check.output, call->output);
    struct job job;
    bool checked = task_tidy(task, &check.input, call->fault) && check_open(&check) &&
                   scheduler_next(&check.scheduler, &job) == STEP_DONE;
    if (checked) check_write(&check, call->reply);
    check_close(&check);
    return checked;
}

static bool answer_question(const struct page_call *call, const struct problem *problem) {
    struct ffwd_arena arena = {0};
    struct strings words = {0};
    const char *at = request_text(call, "question");
    for (size_t length; at && (length = strcspn(at += strspn(at, " ,"), " ,")) > 0; at += length)
        strings_add(&arena, &words, string_format(&arena, "%.*s", (int)length, at));
    bool answered = words.count > 0 && !arena.failed
                        ? ask(problem, source_buffer(call->input), words.item, words.count,
                              call->reply, call->fault)
                        : FAULT(call->fault, BLAME_CALL, "there is no question");
    ffwd_arena_close(&arena);
    return answered;
}

/* The picture, and then a last line that says where its window is. */
static bool draw(const struct page_call *call, const struct problem *problem) {
    const char *view = request_text(call, "view");
    const char *format = request_text(call, "format");
    struct picture picture = {view && string_is(view, "method") ? VIEW_METHOD : VIEW_PROCESS,
                              format && string_is(format, "text") ? FORMAT_TEXT : FORMAT_SVG,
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

static bool list_problems(const struct page_call *call) {
    for (size_t i = 0; problems[i]; i++)
        writer_format(call->reply, "%s%s", i ? " " : "", problems[i]->name);
    return true;
}

static bool use_task(const struct page_call *call, const struct task *task, const char *tool) {
    if (string_is(tool, "gen")) return generate(call, task);
    if (string_is(tool, "check") && task->functions->solver) return check_output(call, task);
    return page_describe(call, task);
}

static bool dispatch(const struct page_call *call, const char *tool) {
    static const struct {
        const char *name;
        bool (*run)(const struct page_call *call);
    } steps[] = {{"problems", list_problems},    {"stress", page_stress_open},
                 {"next", page_stress_next},     {"input", page_stress_input},
                 {"report", page_stress_report}, {"result", page_stress_result}};
    for (size_t i = 0; i < FFWD_COUNT(steps); i++)
        if (string_is(tool, steps[i].name)) return steps[i].run(call);
    const struct problem *problem = request_problem(call);
    if (problem && string_is(tool, "solve"))
        return solver_answer(problem->functions.solver, source_buffer(call->input), call->reply,
                             call->fault);
    if (problem && string_is(tool, "ask")) return answer_question(call, problem);
    if (problem && string_is(tool, "explain")) return draw(call, problem);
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
    static struct fault fault; /* a stress test keeps its address */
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
    writer_json(&reply,
                json_pack("{s:o, s:I, s:I}", "message", json_name(fault.message), "line",
                          (json_int_t)fault.at.line, "column", (json_int_t)fault.at.column));
    writer_flush(&reply);
    return false;
}
