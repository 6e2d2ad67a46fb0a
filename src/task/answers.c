/* Answers a question for each argument, and prints all or nothing. */
#include "task/answers.h"

#include <stdlib.h>

bool answer_each(line_finder *find, const void *context, size_t fields, struct arguments arguments,
                 struct writer *out, struct fault *fault) {
    int64_t *lines = calloc(arguments.count, fields * sizeof *lines);
    if (!lines) return FAULT_NO_MEMORY(fault);
    ffwd_error error;
    ffwd_status status = FFWD_OK;
    for (size_t i = 0; status == FFWD_OK && i < arguments.count; i++)
        status = find(context, arguments.value[i], lines + i * fields, &error);
    for (size_t i = 0; status == FFWD_OK && i < arguments.count; i++)
        writer_list64(out, lines + i * fields, fields, ' ');
    free(lines);
    return fault_unless_ok(fault, BLAME_CALL, status, &error);
}
