/* The sender chooses only a letter and a digit of the folder's name, so it cannot lead elsewhere.
 */
#include "tools/listen/delivery.h"

#include "os/files.h"
#include "text/files.h"
#include "text/json.h"
#include "text/saved.h"
#include "text/yaml.h"
#include "tools/new.h"

/* A folder that has only the user's programs is free, and one behind a link is not. */
static bool is_free(const char *path, struct ffwd_arena *arena) {
    struct strings names = {0};
    if (os_kind_of(path, false) == OS_MISSING) return true;
    if (os_kind_of(path, false) != OS_FOLDER || !os_list(path, arena, &names)) return false;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = string_lower(arena, names.item[i]);
        if (string_is(name, "samples") || string_is(name, "problem.yaml") ||
            strstr(name, ".layout"))
            return false;
    }
    return true;
}

static bool has_title(const char *path, const char *title, struct ffwd_arena *arena) {
    struct buffer text = {0};
    struct fault unread;
    bool has =
        file_read(path_join(arena, path, "problem.yaml"), &text, LARGEST_SOURCE, &unread) &&
        string_is(setting_text_at(settings_parse(text.bytes, arena, &unread), "name"), title);
    buffer_free(&text);
    return has;
}

/* "a", and then "a-2" for another problem A. With no letter, "1", "2" and so on. */
static void choose_folder(struct delivery *delivery, const char *folder, const char *title,
                          const char *letter, struct ffwd_arena *arena) {
    for (int number = 1; !arena->failed; number++) {
        const char *name = letter;
        if (!letter) name = string_format(arena, "%d", number);
        if (letter && number > 1) name = string_format(arena, "%s-%d", letter, number);
        delivery->path = string_is(folder, ".") ? string_format(arena, "%s", name)
                                                : path_join(arena, folder, name);
        delivery->was_there = has_title(delivery->path, title, arena);
        if (delivery->was_there || is_free(delivery->path, arena)) return;
    }
}

static bool make_folder(struct delivery *delivery, const struct round *round, struct fault *fault) {
    struct new_folder made = {.path = delivery->path};
    bool is_made = make_new_folder(&made, round->problem, fault);
    delivery->is_interactive = made.inference.document.is_interactive;
    delivery->samples = made.inference.document.inputs.count;
    inference_close(&made.inference);
    return is_made;
}

bool deliver(struct delivery *delivery, const char *folder, struct buffer *json,
             struct ffwd_arena *arena, struct fault *fault) {
    json_t *root = json->length > 0 ? json_loads(json->bytes, 0, NULL) : NULL;
    const json_t *batch = json_object_get(root, "batch");
    const char *id = json_string_value(json_object_get(batch, "id"));
    const char *title = json_string_value(json_object_get(root, "name"));
    *delivery = (struct delivery){.batch = string_format(arena, "%s", id ? id : ""),
                                  .batch_size = json_integer_value(json_object_get(batch, "size"))};
    struct round round = {0};
    bool is_problem = title && json_is_array(json_object_get(root, "tests"));
    bool is_done = is_problem ? round_open(&round, json, fault)
                              : FAULT(fault, BLAME_INPUT, "it is not Competitive Companion's JSON");
    if (is_done)
        choose_folder(delivery, folder, title, letter_of_title(&round.wording, title), arena);
    if (arena->failed) is_done = FAULT_NO_MEMORY(fault);
    if (is_done && !delivery->was_there) is_done = make_folder(delivery, &round, fault);
    round_close(&round);
    json_decref(root);
    return is_done;
}
