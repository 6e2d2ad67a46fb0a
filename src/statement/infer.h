/* From a statement to a layout, by rules alone. docs/statements.md says what comes out. */
#ifndef FFWD_STATEMENT_INFER_H
#define FFWD_STATEMENT_INFER_H

#include "base/buffer.h"
#include "statement/document.h"

struct inference {
    struct document document;
    struct facts *facts; /* NULL if it has no statement */
    struct buffer layout;
    struct strings warnings; /* the layout's lines that start with "# unused" or "# unsure" */
    const char *obstacle;    /* NULL if every sample meets the layout */
    struct ffwd_arena arena;
};

/* Takes the bytes as they were saved, and samples unless those are in them. False if they are no
 * statement. The caller closes the inference whatever the result. */
bool infer(struct inference *inference, struct buffer *statement, const struct strings *samples,
           struct fault *fault);
/* The same, for a caller that reads many statements with one wording. */
bool infer_with(struct inference *inference, struct wording *wording, const char *text,
                size_t length, const struct strings *samples, struct fault *fault);
void inference_close(struct inference *inference);

/* trace.c. Lines of comment: each sentence, the rules that fired on it, and its facts. */
struct strings trace_inference(struct inference *inference);

#endif
