/* A statement in any markup, as lines of prose with $ formulas, and blocks that are kept exactly.
 */
#ifndef FFWD_STATEMENT_PASSAGES_H
#define FFWD_STATEMENT_PASSAGES_H

#include "base/buffer.h"
#include "statement/wording.h"

enum passage_kind {
    PASSAGE_LINE,
    PASSAGE_BLOCK,       /* such as <pre>, whose heading says what it is */
    PASSAGE_INPUT_BLOCK, /* that its markup says is a sample's input */
    PASSAGE_ANSWER_BLOCK
};

struct passage {
    enum passage_kind kind;
    const char *text;    /* a line has no line end, and a block ends in one unless it is empty */
    const char *heading; /* NULL until heading_of has been asked */
};

struct passages {
    struct passage *item;
    size_t count;
    size_t room;
    struct wording *wording;
    bool is_copied_text; /* with no markup */
    bool has_doubled_formulas;
};

bool passages_read(struct passages *passages, const char *text, struct fault *fault);
/* What that passage heads, as the table of headings names it; "" if it is no heading. */
const char *heading_of(const struct passages *passages, size_t number);
void passages_add_lines(struct passages *passages, const char *text);
void passages_add_block(struct passages *passages, enum passage_kind kind, const char *text);
/* What the cells under that heading of a table are; PASSAGE_LINE if they are no samples. */
enum passage_kind kind_of_column(struct wording *wording, const char *heading);
/* A lack of memory fails the arena. */
void append_text(struct ffwd_arena *arena, struct buffer *buffer, const char *text);
/* Frees the buffer, and gives its text. */
const char *keep_text(struct ffwd_arena *arena, struct buffer *buffer);

/* html.c. In Markdown, a < that starts no tag is text. */
bool passages_read_html(struct passages *passages, const char *html, struct fault *fault);

#endif
