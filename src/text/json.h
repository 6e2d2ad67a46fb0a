/* Building JSON with jansson. NULL stands for "out of memory" and spreads to the whole document,
 * so that only writer_json has to check. Each function takes over the value that it is given. */
#ifndef FFWD_TEXT_JSON_H
#define FFWD_TEXT_JSON_H

#include "base/strings.h"
#include "text/writer.h"

#include <jansson.h>

/* A number that can pass 2^53, as a string of digits, which no reader rounds. */
json_t *json_big(int64_t value);
/* Any bytes as a string: line feeds and printable UTF-8 as they are, and the rest as \xNN. */
json_t *json_text(const char *bytes, size_t count);
json_t *json_name(const char *name);
json_t *json_names(const struct strings *names);
void json_append(json_t **array, json_t *value);
void json_put(json_t **object, const char *name, json_t *value);
void json_merge(json_t **object, json_t *members);
void writer_json(struct writer *out, json_t *document);

#endif
