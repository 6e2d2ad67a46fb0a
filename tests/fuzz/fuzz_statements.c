/* Any bytes as a statement. A layout that is said to meet the samples must parse. */
#include "layout/layout.h"
#include "statement/infer.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static void try_problem(const struct excerpt *problem) {
    struct inference inference;
    struct layout layout = {0};
    struct fault fault;
    bool has_layout = infer(&inference, problem, NULL, &fault) && !inference.obstacle;
    if (has_layout &&
        !layout_parse(&layout, inference.layout.bytes, inference.layout.length, &fault))
        abort();
    layout_close(&layout);
    inference_close(&inference);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    struct buffer text = {0};
    struct round round;
    struct fault fault;
    if (!buffer_append(&text, (const char *)bytes, count)) abort();
    bool is_open = round_open(&round, &text, &fault);
    for (size_t i = 0; is_open && i < round.problems; i++) try_problem(&round.problem[i]);
    round_close(&round);
    buffer_free(&text);
    return 0;
}
