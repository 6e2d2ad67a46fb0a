/* Reads Competitive Companion's JSON, which has limits and samples but no statement. */
#include "statement/document.h"

#include <jansson.h>

static const char *text_of(struct ffwd_arena *arena, const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? string_format(arena, "%s", text) : NULL;
}

bool document_read_companion(struct document *document, const char *text, struct ffwd_arena *arena,
                             struct fault *fault) {
    json_error_t error;
    json_t *root = json_loads(text, 0, &error);
    if (!root)
        return FAULT_AT(fault, BLAME_INPUT, (struct position){error.line, error.column},
                        "this looks like Competitive Companion's JSON, but: %s", error.text);
    document->has_no_statement = true;
    document->is_in_english = true;
    document->title = text_of(arena, root, "name");
    document->seconds = json_number_value(json_object_get(root, "timeLimit")) / 1000;
    document->megabytes = json_integer_value(json_object_get(root, "memoryLimit"));
    document->is_interactive = json_is_true(json_object_get(root, "interactive"));
    document->input_file = text_of(arena, json_object_get(root, "input"), "fileName");
    document->output_file = text_of(arena, json_object_get(root, "output"), "fileName");
    const json_t *tests = json_object_get(root, "tests");
    for (size_t i = 0; i < json_array_size(tests) && i < MOST_SAMPLES; i++) {
        const char *input = text_of(arena, json_array_get(tests, i), "input");
        const char *answer = text_of(arena, json_array_get(tests, i), "output");
        if (!input || !answer) continue;
        strings_add(arena, &document->inputs, input);
        strings_add(arena, &document->answers, answer);
    }
    json_decref(root);
    return true;
}
