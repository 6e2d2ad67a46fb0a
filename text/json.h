/* Building JSON with jansson. NULL stands for "out of memory" and spreads to the whole document,
 * so that only writer_json has to check. Each function takes over the value that it is given. */
#ifndef FFWD_TEXT_JSON_H
#define FFWD_TEXT_JSON_H

#include "text/prose.h"

#include <jansson.h>

/* A number that can pass 2^53, as a string of digits, which no reader rounds. */
json_t *json_big(int64_t value);
void json_append(json_t **array, json_t *value);
void json_merge(json_t **object, json_t *members);
void writer_json(struct writer *out, json_t *document);

#endif
