/* All that the page shows of a problem before any input: its families, prose and samples. */
#include "tools/statement.h"
#include "web/front.h"

static json_t *html_of(const char *markdown) {
    struct reply_text text;
    struct writer *out = reply_text_open(&text);
    if (markdown) markdown_write(markdown, MARKUP_HTML, out);
    return reply_text_close(&text, markdown);
}

static void add_prose(json_t **whole, const struct suite *samples, struct ffwd_arena *arena,
                      struct fault *fault) {
    const struct task *task = samples->task;
    struct strings hints = {0};
    json_t *list = hints_read(task, arena, &hints, fault) ? json_array() : NULL;
    for (size_t i = 0; i < hints.count; i++) json_append(&list, html_of(hints.item[i]));
    json_put(whole, "hints", list);
    struct reply_text text;
    bool written = statement_write((struct statement){task, samples, true}, MARKUP_HTML,
                                   reply_text_open(&text), fault);
    json_put(whole, "statement", reply_text_close(&text, written));
    json_put(whole, "editorial", html_of(prose_read(task, "editorial.md", arena, fault)));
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

static bool add_built_in(json_t **whole, struct suite *samples, const struct problem *problem,
                         struct fault *fault) {
    const struct task *task = samples->task;
    for (size_t i = 0; i < samples->count; i++)
        if (!test_solve(&samples->test[i], task->functions->solver, fault)) return false;
    add_prose(whole, samples, &samples->arena, fault);
    add_questions(whole, problem);
    json_put(whole, "sample", json_string(samples->test[samples->count - 1].input.bytes));
    for (size_t i = 0; i < task->solutions; i++)
        if (task->solution[i].verdict == ACCEPTED)
            json_put(whole, "solution",
                     json_string(store_read_text(task->solution[i].file, &samples->arena, fault)));
    return true;
}

bool page_list_problems(const struct page_call *call) {
    json_t *list = json_array();
    bool is_open = true;
    for (size_t i = 0; is_open && problems[i]; i++) {
        struct task task;
        is_open = task_open_problem(&task, problems[i], call->fault);
        json_append(&list, json_pack("{s:s, s:s}", "name", problems[i]->name, "title",
                                     task_title(&task, &task.arena)));
        task_close(&task);
    }
    writer_json(call->reply, list);
    return is_open;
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
    json_put(&whole, "seconds", json_real(task->settings.seconds));
    const struct problem *problem = request_problem(call);
    struct suite samples = {.task = task};
    json_put(&whole, "title", json_name(task_title(task, &samples.arena)));
    bool described = suite_add_samples(&samples, call->fault) &&
                     (!problem || add_built_in(&whole, &samples, problem, call->fault));
    suite_close(&samples);
    writer_json(call->reply, whole);
    return described;
}
