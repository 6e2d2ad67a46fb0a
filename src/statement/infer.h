/* From a statement to a layout, by rules alone. docs/statements.md says what comes out. */
#ifndef FFWD_STATEMENT_INFER_H
#define FFWD_STATEMENT_INFER_H

#include "base/buffer.h"
#include "statement/round.h"

struct inference {
    struct document document;
    struct facts *facts; /* NULL if it has no statement */
    struct buffer layout;
    struct strings warnings; /* the layout's lines that start with "# unused" or "# unsure" */
    const char *obstacle;    /* NULL if every sample meets the layout */
    struct ffwd_arena arena;
};

/* Takes samples unless those are in the statement. False if it is no statement. The caller closes
 * the inference whatever the result, before the round that the excerpt is of. */
bool infer(struct inference *inference, const struct excerpt *excerpt,
           const struct strings *samples, struct fault *fault);
/* The same for a round that must have only one problem. */
bool infer_only(struct inference *inference, const struct round *round,
                const struct strings *samples, struct fault *fault);
void inference_close(struct inference *inference);

/* trace.c. Lines of comment: each sentence, the rules that fired on it, and its facts. */
struct strings trace_inference(struct inference *inference);

#endif
