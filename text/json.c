#include "text/json.h"

#include <errno.h>

json_t *json_big(int64_t value) {
    return json_sprintf("%" PRId64, value);
}

static void spoil(json_t **value) {
    json_decref(*value);
    *value = NULL;
}

void json_append(json_t **array, json_t *value) {
    if (json_array_append_new(*array, value) != 0) spoil(array);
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
