/* The page's front on the tools. The page fills buffers, makes a call, and reads the reply. */
#ifndef FFWD_WEB_FRONT_H
#define FFWD_WEB_FRONT_H

#include "run/scheduler.h"
#include "task/suite.h"
#include "text/json.h"

enum page_buffer { PAGE_REQUEST, PAGE_INPUT, PAGE_OUTPUT, PAGE_REPLY, PAGE_BUFFERS };

/* Gives a buffer that length, for the page to fill. NULL if memory runs out. */
char *page_resize(enum page_buffer which, size_t length);
/* Does the request, a JSON object of strings, and of `files`, which has a text for each name. If it
 * is false, the reply is the fault as JSON. */
bool page_call(void);
const char *page_bytes(enum page_buffer which);
size_t page_length(enum page_buffer which);

struct page_call {
    json_t *request;
    struct buffer *input;
    struct buffer *output;
    struct writer *reply;
    struct fault *fault; /* the same for every call, so a test may keep it */
};

/* NULL if it is absent or empty. */
const char *request_text(const struct page_call *call, const char *name);
/* Leaves the value alone if it is absent. */
bool request_number(const struct page_call *call, const char *name, int64_t least, int64_t most,
                    int64_t *value);
/* NULL unless it names a built-in one. */
const struct problem *request_problem(const struct page_call *call);
/* The request's `problem` or else its `files`, with any `subtask`. The caller closes it. */
bool request_task(const struct page_call *call, struct task *task);

bool require_layout(const struct task *task, struct fault *fault);

/* A part of a reply that a writer makes. */
struct reply_text {
    struct buffer bytes;
    struct writer out;
};

struct writer *reply_text_open(struct reply_text *text);
/* NULL unless it was written whole. */
json_t *reply_text_close(struct reply_text *text, bool is_written);

/* describe.c */
bool page_list_problems(const struct page_call *call);
bool page_prose(const struct page_call *call, const struct task *task);
bool page_describe(const struct page_call *call, const struct task *task);

/* answers.c. About the input buffer. */
bool page_solve(const struct page_call *call, const struct problem *problem);
bool page_ask(const struct page_call *call, const struct problem *problem);
bool page_explain(const struct page_call *call, const struct problem *problem);
bool page_check(const struct page_call *call, const struct task *task);

/* folder.c. The request's files can be read until the call ends. */
struct stored_file request_folder(const struct page_call *call);
bool page_read_statement(const struct page_call *call);
bool page_zip(const struct page_call *call);

/* runs.c. The page does the runs of one scheduler at a time. */
bool request_rules(const struct page_call *call, const struct task *task, struct rules *rules);
void page_drive(struct scheduler *scheduler);
bool page_next_run(const struct page_call *call);
bool page_run_input(const struct page_call *call);
bool page_report_run(const struct page_call *call);
const struct buffer *input_of_run(void);

/* samples.c */
/* An empty box is no file, so each sample takes the number in its name, and not its place. */
void number_samples(struct suite *given);
bool page_samples_open(const struct page_call *call);
bool page_samples_result(const struct page_call *call);

/* stress.c */
bool page_stress_open(const struct page_call *call);
bool page_stress_result(const struct page_call *call);
bool page_failing_input(const struct page_call *call);

#endif
