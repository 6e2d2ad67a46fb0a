/* Any bytes as a statement. A layout that is said to meet the samples must parse. */
#include "layout/layout.h"
#include "statement/infer.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    struct buffer text = {0};
    struct inference inference = {0};
    struct layout layout = {0};
    struct fault fault;
    if (!buffer_append(&text, (const char *)bytes, count)) abort();
    bool has_layout = infer(&inference, &text, NULL, &fault) && !inference.obstacle;
    if (has_layout &&
        !layout_parse(&layout, inference.layout.bytes, inference.layout.length, &fault))
        abort();
    layout_close(&layout);
    inference_close(&inference);
    buffer_free(&text);
    return 0;
}
