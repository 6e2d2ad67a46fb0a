/* Makes JSON values of any bytes and of large numbers. */
#include "text/json.h"

#include "text/escape.h"

#include <errno.h>

json_t *json_big(int64_t value) {
    return json_sprintf("%" PRId64, value);
}

json_t *json_text(const char *bytes, size_t count) {
    struct buffer text = {0};
    struct writer out;
    struct fault fault;
    writer_open_buffer(&out, &text);
    for (size_t at = 0, length; at < count; at += length + 1) {
        const char *feed = memchr(bytes + at, '\n', count - at);
        length = feed ? (size_t)(feed - bytes) - at : count - at;
        writer_printable(&out, bytes + at, length);
        if (feed) writer_string(&out, "\n");
    }
    json_t *string = writer_close(&out, &fault) ? json_string(text.bytes) : NULL;
    buffer_free(&text);
    return string;
}

json_t *json_name(const char *name) {
    return json_text(name, strlen(name));
}

static void spoil(json_t **value) {
    json_decref(*value);
    *value = NULL;
}

json_t *json_names(const struct strings *names) {
    json_t *list = json_array();
    for (size_t i = 0; i < names->count; i++) json_append(&list, json_name(names->item[i]));
    return list;
}

void json_append(json_t **array, json_t *value) {
    if (json_array_append_new(*array, value) != 0) spoil(array);
}

void json_put(json_t **object, const char *name, json_t *value) {
    if (json_object_set_new(*object, name, value) != 0) spoil(object);
}

void json_merge(json_t **object, json_t *members) {
    if (json_object_update(*object, members) != 0) spoil(object);
    json_decref(members);
}

static int write_piece(const char *bytes, size_t count, void *out) {
    writer_bytes(out, bytes, count);
    return 0;
}

void writer_json(struct writer *out, json_t *document) {
    size_t style = JSON_INDENT(2) | JSON_REAL_PRECISION(6);
    if (!document || json_dump_callback(document, write_piece, out, style) != 0)
        out->error = ENOMEM;
    writer_string(out, "\n");
    json_decref(document);
}
