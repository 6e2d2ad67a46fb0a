/* The page's front on the tools. The page fills buffers, makes a call, and reads the reply. */
#ifndef FFWD_WEB_FRONT_H
#define FFWD_WEB_FRONT_H

#include "task/task.h"
#include "text/json.h"

enum page_buffer { PAGE_REQUEST, PAGE_INPUT, PAGE_OUTPUT, PAGE_REPLY, PAGE_BUFFERS };

/* Gives a buffer that length, for the page to fill. NULL if memory runs out. */
char *page_resize(enum page_buffer which, size_t length);
/* Does the request, a JSON object of strings. If it is false, the reply is the fault as JSON. */
bool page_call(void);
const char *page_bytes(enum page_buffer which);
size_t page_length(enum page_buffer which);

struct page_call {
    json_t *request;
    struct buffer *input;
    struct buffer *output;
    struct writer *reply;
    struct fault *fault;
};

/* NULL if it is absent or empty. */
const char *request_text(const struct page_call *call, const char *name);
/* Leaves the value alone if it is absent. */
bool request_number(const struct page_call *call, const char *name, int64_t least, int64_t most,
                    int64_t *value);
/* NULL unless it names a built-in one. */
const struct problem *request_problem(const struct page_call *call);
/* The request's `problem` or else its `layout`, with any `subtask`. The caller closes it. */
bool request_task(const struct page_call *call, struct task *task);

/* describe.c. */
bool page_describe(const struct page_call *call, const struct task *task);

/* stress.c. One test at a time. */
bool page_stress_open(const struct page_call *call);
bool page_stress_next(const struct page_call *call);
bool page_stress_input(const struct page_call *call);
bool page_stress_report(const struct page_call *call);
bool page_stress_result(const struct page_call *call);

#endif
