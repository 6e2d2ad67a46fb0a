/* Decodes HTML entities. Markdown has them all, so cmark-gfm is asked for each. */
#include "text/markdown.h"

#include <cmark-gfm.h>

static const char entity_bytes[] =
    "#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/* The entity's own bytes if it is unknown, or stands for a control character. */
static bool append_entity(struct buffer *decoded, const char *entity, size_t length) {
    cmark_node *document = cmark_parse_document(entity, length, CMARK_OPT_DEFAULT);
    const char *meant =
        cmark_node_get_literal(cmark_node_first_child(cmark_node_first_child(document)));
    bool is_known = meant && ((unsigned char)*meant >= ' ' || *meant == '\n');
    bool appended = is_known ? buffer_append(decoded, meant, strlen(meant))
                             : buffer_append(decoded, entity, length);
    cmark_node_free(document);
    return appended;
}

const char *entities_decode(struct ffwd_arena *arena, const char *text) {
    struct buffer decoded = {0};
    bool is_whole = buffer_append(&decoded, "", 0);
    while (*text && is_whole) {
        size_t length = *text == '&' ? 1 + strspn(text + 1, entity_bytes) : strcspn(text, "&");
        bool is_entity = *text == '&' && text[length] == ';';
        length += is_entity;
        is_whole = is_entity ? append_entity(&decoded, text, length)
                             : buffer_append(&decoded, text, length);
        text += length;
    }
    arena->failed |= !is_whole;
    const char *result = is_whole ? string_format(arena, "%s", decoded.bytes) : "";
    buffer_free(&decoded);
    return result;
}
