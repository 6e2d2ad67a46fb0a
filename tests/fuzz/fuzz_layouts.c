/* A libFuzzer target for the whole chain: a layout is parsed, an input of it is generated, and that
 * is validated and shrunk. After a ~ comes a text, which is read and shrunk too. Whatever is made
 * on the way must validate. */
#include "layout/generate.h"
#include "layout/reach.h"
#include "layout/read.h"
#include "layout/set.h"
#include "layout/shrink.h"
#include "layout/write.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition) {
    if (!condition) abort();
}

static void require_valid(const struct input *input) {
    struct buffer text = {0};
    struct fault fault;
    require(input_text(input, &text, &fault));
    require(layout_validate(input->layout, source_buffer(&text), (struct bounds){0}, &fault));
    buffer_free(&text);
}

/* Each bit of `luck` says whether a candidate still fails. */
static void shrink(const struct input *input, uint64_t luck) {
    enum { MOST_TOKENS = 300 };
    if (input->tokens > MOST_TOKENS || input_size(input) > MOST_TOKENS) return;
    struct fault fault;
    struct shrinker *shrinker = shrinker_new(input, (struct bounds){0}, NULL, &fault);
    require(shrinker);
    const struct input *candidate;
    for (int run = 0; run < 32 && shrinker_next(shrinker, &candidate) == SHRINK_TRY; run++) {
        require_valid(candidate);
        require(candidate->tokens <= input->tokens);
        shrinker_report(shrinker, luck >> run & 1);
    }
    shrinker_free(shrinker);
}

static bool has_reals(const struct layout *layout) {
    for (int i = 0; i < layout->fields; i++)
        if (is_real(layout->field[i])) return true;
    return false;
}

static void read_input(const struct layout *layout, struct source source, uint64_t luck) {
    struct input input;
    struct fault fault;
    struct buffer text = {0};
    require(input_open(&input, layout));
    bool exact = layout_validate(layout, source, (struct bounds){0}, &fault);
    require(exact || fault.at.line > 0);
    if (exact) require(input_read(&input, source, READ_EXACT, (struct bounds){0}, &fault));
    if (exact || input_read(&input, source, READ_ANY_BLANKS, (struct bounds){0}, &fault)) {
        require(input_text(&input, &text, &fault));
        if (has_reals(layout)) exact = false; /* 0.5 is written as 0.50 */
        if (exact) require((int64_t)text.length == source.size);
        if (exact) require(memcmp(text.bytes, source.context, text.length) == 0);
        require_valid(&input);
        shrink(&input, luck);
    }
    buffer_free(&text);
    input_close(&input);
}

/* A layout whose least input is long would only be slow. */
static bool has_short_inputs(const struct layout *layout) {
    enum { MOST_ROWS = 2000 };
    wide rows = 1;
    for (int id = 0; id < layout->nodes && rows <= MOST_ROWS; id++) {
        const struct node *node = layout->node[id];
        if (is_length(node)) rows *= FFWD_MAX(node_extremes(node, NULL).least, 1);
        if (node->is_count && node->least->latest) rows *= 5;
        if (is_sequence(node) && !node->is_free && !node->counter)
            rows *= FFWD_MAX(node_extremes(node, NULL).most, 1);
    }
    return rows <= MOST_ROWS;
}

static void generate_input(const struct layout *layout, struct key luck) {
    const struct family *family[MOST_FAMILIES];
    size_t families = layout_families(layout, family);
    struct input input;
    struct input mutant;
    struct fault fault;
    require(input_open(&input, layout) && input_open(&mutant, layout));
    int64_t size = 1 + (int64_t)(luck.second % 12);
    if (layout_generate(&input, family[luck.first % families], NULL, size, luck.second, &fault)) {
        require_valid(&input);
        if (layout_mutate(&mutant, &input, NULL, luck.first, &fault)) require_valid(&mutant);
        shrink(&input, luck.first);
    }
    input_close(&input);
    input_close(&mutant);
}

/* Rows with nothing in them can be repeated 10^8 times at no cost in bytes, which is only slow. */
static bool may_be_empty(const struct layout *layout) {
    for (int id = 0; id < layout->nodes; id++) {
        const struct node *node = layout->node[id];
        if (!is_sequence(node) || node->kind == NODE_WORD) continue;
        const struct node *first =
            node->child->kind == NODE_LINE ? node->child->child : node->child;
        if (!first) return true;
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
    struct key luck = key_mix_bytes((struct key){0, 0}, text, size);
    if (parsed && mark && !may_be_empty(&layout))
        read_input(&layout, source_memory(mark + 1, size - length - 1), luck.first);
    if (parsed && has_short_inputs(&layout)) generate_input(&layout, luck);
    layout_close(&layout);
    return 0;
}
