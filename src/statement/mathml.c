/* Turns MathML back into TeX, so that every formula goes through the same translator. */
#include "statement/elements.h"

/* What comes before each of an element's children, and after the last. */
static const struct construct {
    const char *tag;
    size_t children;
    const char *around[4];
} constructs[] = {
    {"msub", 2, {"", "_{", "}"}},
    {"munder", 2, {"", "_{", "}"}},
    {"msup", 2, {"", "^{", "}"}},
    {"msubsup", 3, {"", "_{", "}^{", "}"}},
    {"munderover", 3, {"", "_{", "}^{", "}"}},
    {"mfrac", 2, {"\\frac{", "}{", "}"}},
};

static void append_token(struct ffwd_arena *arena, struct buffer *tex, const char *text) {
    for (text += strspn(text, "\n"); *text; text++) {
        if (strchr("{}_#%&", *text)) append_text(arena, tex, "\\");
        if (*text != '\n' && *text != '$') append_text(arena, tex, (char[]){*text, '\0'});
    }
}

static void append_node(struct ffwd_arena *arena, struct buffer *tex, const GumboNode *node);

static void append_construct(struct ffwd_arena *arena, struct buffer *tex, const GumboNode *node,
                             const struct construct *construct) {
    size_t written = 0;
    for (size_t i = 0; child_of(node, i) && written < construct->children; i++) {
        if (text_of_node(child_of(node, i))) continue;
        append_text(arena, tex, construct->around[written++]);
        append_node(arena, tex, child_of(node, i));
    }
    while (written <= construct->children) append_text(arena, tex, construct->around[written++]);
}

static void append_node(struct ffwd_arena *arena, struct buffer *tex, const GumboNode *node) {
    if (node->type == GUMBO_NODE_TEXT) append_token(arena, tex, text_of_node(node));
    for (size_t i = 0; i < FFWD_COUNT(constructs); i++) {
        if (!is_called(node, constructs[i].tag)) continue;
        append_construct(arena, tex, node, &constructs[i]);
        return;
    }
    const char *command = NULL;
    if (is_called(node, "msqrt")) command = "\\sqrt{";
    if (string_is(attribute_of(node, "mathvariant"), "monospace")) command = "\\texttt{";
    if (is_called(node, "mspace")) append_text(arena, tex, " ");
    if (command) append_text(arena, tex, command);
    for (size_t i = 0; child_of(node, i); i++) append_node(arena, tex, child_of(node, i));
    if (command) append_text(arena, tex, "}");
}

void append_mathml(struct ffwd_arena *arena, struct buffer *tex, const GumboNode *math) {
    const GumboNode *annotation = find_called(math, "annotation");
    const GumboNode *source = annotation ? child_of(annotation, 0) : NULL;
    if (source && text_of_node(source))
        append_text(arena, tex, text_of_node(source));
    else
        append_node(arena, tex, math);
}
