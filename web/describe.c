/* All that the page shows of a problem before any input: its families, prose and samples. */
#include "tools/statement.h"
#include "web/front.h"

static json_t *html_of(const char *markdown) {
    struct reply_text text;
    struct writer *out = reply_text_open(&text);
    if (markdown) markdown_write(markdown, MARKUP_HTML, out);
    return reply_text_close(&text, markdown);
}

static json_t *prose_of(struct suite *samples, struct fault *fault) {
    const struct task *task = samples->task;
    struct ffwd_arena *arena = &samples->arena;
    struct strings hints = {0};
    json_t *prose = json_object();
    json_t *list = hints_read(task, arena, &hints, fault) ? json_array() : NULL;
    for (size_t i = 0; i < hints.count; i++) json_append(&list, html_of(hints.item[i]));
    json_put(&prose, "hints", list);
    struct reply_text text;
    bool written =
        statement_write((struct statement){.task = task, .suite = samples, .scored = true},
                        MARKUP_HTML, reply_text_open(&text), fault);
    json_put(&prose, "statement", reply_text_close(&text, written));
    json_put(&prose, "editorial", html_of(prose_read(task, "editorial.md", arena, fault)));
    for (size_t i = 0; i < task->solutions; i++)
        if (task->solution[i].verdict == ACCEPTED)
            json_put(&prose, "solution",
                     json_string(store_read_text(task->solution[i].file, arena, fault)));
    return prose;
}

bool page_prose(const struct page_call *call, const struct task *task) {
    struct suite samples = {.task = task};
    bool solved = suite_add_samples(&samples, call->fault);
    for (size_t i = 0; solved && i < samples.count; i++)
        solved = test_solve(&samples.test[i], task->functions->solver, call->fault);
    if (solved) writer_json(call->reply, prose_of(&samples, call->fault));
    suite_close(&samples);
    return solved;
}

static json_t *description_of(struct suite *samples) {
    const struct task *task = samples->task;
    json_t *families = json_array();
    json_t *subtasks = json_array();
    for (size_t i = 0; i < task->families; i++)
        json_append(&families, json_pack("{s:s, s:s}", "name", task->family[i]->name, "purpose",
                                         task->family[i]->purpose));
    for (const struct subtask *subtask = task->layout.subtasks; subtask; subtask = subtask->next)
        json_append(&subtasks, json_pack("{s:s, s:o}", "name", subtask->name, "text",
                                         json_name(subtask->text)));
    return json_pack("{s:s, s:o, s:f, s:o, s:o, s:I}", "name", task->name, "title",
                     json_name(task_title(task, &samples->arena)), "seconds",
                     task->settings.seconds, "families", families, "subtasks", subtasks, "size",
                     (json_int_t)task_full_size(task, NULL));
}

/* It also holds the samples to the layout. */
bool page_describe(const struct page_call *call, const struct task *task) {
    struct suite samples = {.task = task};
    bool are_valid = suite_add_samples(&samples, call->fault);
    writer_json(call->reply, description_of(&samples));
    suite_close(&samples);
    return are_valid;
}

static json_t *built_in_description(const struct problem *problem, struct suite *samples) {
    const struct explainer *const *explainer = problem->functions.explainer;
    json_t *whole = description_of(samples);
    json_t *questions = json_array();
    for (const struct question *question = problem->questions; question->name; question++)
        json_append(&questions, json_pack("{s:s, s:s, s:s}", "name", question->name, "usage",
                                          question->usage, "summary", question->summary));
    json_put(&whole, "questions", questions);
    json_put(&whole, "summary", json_string(problem->summary));
    json_put(&whole, "sample", json_string(samples->test[samples->count - 1].input.bytes));
    json_put(&whole, "units",
             json_pack("{s:s, s:s}", "process", explainer[VIEW_PROCESS]->units, "method",
                       explainer[VIEW_METHOD]->units));
    return whole;
}

bool page_list_problems(const struct page_call *call) {
    json_t *list = json_array();
    bool is_open = true;
    for (size_t i = 0; is_open && problems[i]; i++) {
        struct task task;
        struct suite samples = {.task = &task};
        is_open = task_open_problem(&task, problems[i], call->fault) &&
                  suite_add_samples(&samples, call->fault);
        if (is_open) json_append(&list, built_in_description(problems[i], &samples));
        suite_close(&samples);
        task_close(&task);
    }
    writer_json(call->reply, list);
    return is_open;
}
