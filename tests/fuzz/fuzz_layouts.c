/* A libFuzzer target for the layout parser and the reader: a layout, and after a ~ an input.
 * Whatever is read must be written in a form that validates. */
#include "layout/read.h"
#include "layout/write.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition) {
    if (!condition) abort();
}

static void read_input(const struct layout *layout, struct source source) {
    struct input input;
    struct fault fault;
    struct buffer text = {0};
    require(input_open(&input, layout));
    bool exact = layout_validate(layout, source, (struct bounds){0}, &fault);
    require(exact || fault.at.line > 0);
    if (exact) require(input_read(&input, source, READ_EXACT, (struct bounds){0}, &fault));
    if (exact || input_read(&input, source, READ_ANY_BLANKS, (struct bounds){0}, &fault)) {
        require(input_text(&input, &text, &fault) &&
                layout_validate(layout, source_buffer(&text), (struct bounds){0}, &fault));
        require(!exact || ((int64_t)text.length == source.size &&
                           memcmp(text.bytes, source.context, text.length) == 0));
    }
    buffer_free(&text);
    input_close(&input);
}

/* Rows with nothing in them can be repeated 10^8 times at no cost in bytes, which is only slow. */
static bool may_be_empty(const struct layout *layout) {
    for (int id = 0; id < layout->nodes; id++) {
        const struct node *node = layout->node[id];
        if (!is_sequence(node) || node->kind == NODE_WORD) continue;
        const struct node *first =
            node->child->kind == NODE_LINE ? node->child->child : node->child;
        if (first->kind != NODE_NUMBER && first->kind != NODE_CONSTANT &&
            first->kind != NODE_EITHER)
            return true;
    }
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const char *text = (const char *)data;
    const char *mark = size ? memchr(text, '~', size) : NULL;
    size_t length = mark ? (size_t)(mark - text) : size;
    struct layout layout;
    struct fault fault;
    bool parsed = layout_parse(&layout, text, length, &fault);
    require(parsed || (fault.blame == BLAME_LAYOUT && fault.at.line > 0));
    if (parsed && mark && !may_be_empty(&layout))
        read_input(&layout, source_memory(mark + 1, size - length - 1));
    layout_close(&layout);
    return 0;
}
