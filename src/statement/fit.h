/* Chooses among the readings of the facts, by trying drafts on the samples. */
#ifndef FFWD_STATEMENT_FIT_H
#define FFWD_STATEMENT_FIT_H

#include "base/buffer.h"
#include "layout/read.h"
#include "statement/draft.h"

struct fitting {
    struct facts *facts;
    struct strings samples; /* those that are short enough to try often */
    const char *sample_letters;
    struct doubts doubts; /* where the samples overruled the statement, or left a choice open */
    int64_t work;
};

/* Reads a tidy sample. False, with the fault, unless it meets the layout line by line. */
bool meet_sample(struct input *input, const char *sample, struct fault *fault);

/* Leaves the facts in their best readings. */
void fit_readings(struct fitting *fitting);

#endif
