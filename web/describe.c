/* All that the page shows of a problem before any input: its families, its prose and its samples.
 */
#include "tools/statement.h"
#include "web/front.h"

static json_t *json_of(struct writer *out, struct buffer *text, bool written) {
    struct fault fault;
    json_t *string = NULL;
    if (writer_close(out, &fault) && written) string = json_stringn(text->bytes, text->length);
    buffer_free(text);
    return string;
}

static json_t *html_of(const char *markdown) {
    struct buffer text = {0};
    struct writer out;
    writer_open_buffer(&out, &text);
    if (markdown) markdown_write(markdown, MARKUP_HTML, &out);
    return json_of(&out, &text, markdown);
}

static void add_prose(json_t **whole, const struct suite *samples, struct ffwd_arena *arena,
                      struct fault *fault) {
    const struct task *task = samples->task;
    struct strings hints = {0};
    json_t *list = hints_read(task, arena, &hints, fault) ? json_array() : NULL;
    for (size_t i = 0; i < hints.count; i++) json_append(&list, html_of(hints.item[i]));
    json_put(whole, "hints", list);
    struct buffer text = {0};
    struct writer out;
    writer_open_buffer(&out, &text);
    bool written =
        statement_write((struct statement){task, samples, true}, MARKUP_HTML, &out, fault);
    json_put(whole, "statement", json_of(&out, &text, written));
    json_put(whole, "editorial", html_of(prose_read(task, "editorial.md", arena, fault)));
    json_put(whole, "title", json_string(task_title(task, arena)));
}

static void add_questions(json_t **whole, const struct problem *problem) {
    const struct explainer *const *explainer = problem->functions.explainer;
    json_t *questions = json_array();
    for (const struct question *question = problem->questions; question->name; question++)
        json_append(&questions, json_pack("{s:s, s:s, s:s}", "name", question->name, "usage",
                                          question->usage, "summary", question->summary));
    json_put(whole, "questions", questions);
    json_put(whole, "summary", json_string(problem->summary));
    json_put(whole, "units",
             json_pack("{s:s, s:s}", "process", explainer[VIEW_PROCESS]->units, "method",
                       explainer[VIEW_METHOD]->units));
}

static bool add_built_in(json_t **whole, const struct task *task, const struct problem *problem,
                         struct fault *fault) {
    struct suite samples = {.task = task};
    bool solved = suite_add_samples(&samples, fault);
    for (size_t i = 0; solved && i < samples.count; i++)
        solved = test_solve(&samples.test[i], task->functions->solver, fault);
    if (solved) {
        add_prose(whole, &samples, &samples.arena, fault);
        add_questions(whole, problem);
        json_put(whole, "sample", json_string(samples.test[samples.count - 1].input.bytes));
    }
    for (size_t i = 0; i < task->solutions; i++)
        if (task->solution[i].verdict == ACCEPTED)
            json_put(whole, "solution",
                     json_string(store_read_text(task->solution[i].file, &samples.arena, fault)));
    suite_close(&samples);
    return solved;
}

bool page_describe(const struct page_call *call, const struct task *task) {
    json_t *families = json_array();
    json_t *subtasks = json_array();
    for (size_t i = 0; i < task->families; i++)
        json_append(&families, json_pack("{s:s, s:s}", "name", task->family[i]->name, "purpose",
                                         task->family[i]->purpose));
    for (const struct subtask *subtask = task->layout.subtasks; subtask; subtask = subtask->next)
        json_append(&subtasks, json_pack("{s:s, s:o}", "name", subtask->name, "text",
                                         json_name(subtask->text)));
    json_t *whole = json_pack("{s:s, s:o, s:o, s:I}", "name", task->name, "families", families,
                              "subtasks", subtasks, "size", (json_int_t)task_full_size(task, NULL));
    const struct problem *problem = request_problem(call);
    bool described = !problem || add_built_in(&whole, task, problem, call->fault);
    writer_json(call->reply, whole);
    return described;
}
