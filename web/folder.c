/* A problem of the user's own, which is a folder that the page keeps: made from a statement, read
 * by the tools through a store, and saved as a zip. */
#include "text/zip_writer.h"
#include "tools/new_files.h"
#include "web/front.h"

#define FOLDER "problem"

static json_t *files;

static const char *path_of(void *file, struct ffwd_arena *arena) {
    return path_join(arena, FOLDER, json_object_iter_key(file));
}

static bool list_in_request(const char *folder, struct ffwd_arena *arena, struct strings *names,
                            struct fault *fault) {
    for (void *file = json_object_iter(files); file; file = json_object_iter_next(files, file))
        store_list_path(folder, path_of(file, arena), arena, names);
    strings_sort(names);
    return !arena->failed || FAULT_NO_MEMORY(fault);
}

static bool read_text(const json_t *text, struct buffer *bytes, size_t most, struct fault *fault) {
    struct source source = source_memory(json_string_value(text), json_string_length(text));
    return buffer_read(bytes, source, most) || FAULT_CANNOT(fault, "read");
}

static bool read_in_request(const char *path, struct buffer *bytes, size_t most,
                            struct fault *fault) {
    return read_text(json_object_get(files, path + strlen(FOLDER "/")), bytes, most, fault);
}

/* The page runs its programs itself. */
static enum program_kind kind_in_request(const char *path) {
    (void)path;
    return NOT_A_PROGRAM;
}

struct stored_file request_folder(const struct page_call *call) {
    static const struct store store = {false, list_in_request, read_in_request, kind_in_request};
    files = json_object_get(call->request, "files");
    return (struct stored_file){&store, FOLDER};
}

static json_t *json_of_files(const struct new_files *made) {
    json_t *texts = json_object();
    for (size_t i = 0; i < made->names.count; i++) {
        const char *name = made->names.item[i];
        /* A draft is mended where it stands. */
        if (string_is(name, "input.layout.draft")) name = "input.layout";
        json_put(&texts, name, json_string(made->texts.item[i]));
    }
    return texts;
}

/* As the members of a record. NULL on a fault. */
static json_t *read_problem(const struct excerpt *problem, struct fault *fault) {
    struct inference inference;
    struct new_files made;
    struct reply_text plain;
    json_t *record = NULL;
    if (infer(&inference, problem, NULL, fault) && list_new_files(&made, &inference, fault)) {
        const struct document *document = &inference.document;
        write_plain_statement(document, reply_text_open(&plain));
        record = json_pack("{s:o, s:o, s:o, s:o, s:b}", "files", json_of_files(&made), "title",
                           json_name(document->title ? document->title : ""), "statement",
                           reply_text_close(&plain, true), "obstacle",
                           json_name(inference.obstacle ? inference.obstacle : ""),
                           "hasSampleDoubts", document->sample_doubts.count > 0);
        if (!record) (void)FAULT_NO_MEMORY(fault);
    }
    inference_close(&inference);
    return record;
}

/* False if none of them can be read. */
static bool write_round(struct round *round, const struct page_call *call) {
    json_t *records = json_array();
    struct strings refusals = {0};
    for (size_t i = 0; i < round->problems; i++) {
        json_t *record = read_problem(&round->problem[i], call->fault);
        if (record)
            json_append(&records, record);
        else
            strings_add(&round->arena, &refusals,
                        string_format(&round->arena, "Problem %s was left out, because %s.",
                                      name_in_round(round, i), call->fault->message));
    }
    writer_json(call->reply,
                json_pack("{s:o, s:o}", "problems", records, "refusals", json_names(&refusals)));
    return refusals.count < round->problems;
}

bool page_read_statement(const struct page_call *call) {
    struct round round;
    bool is_read = round_open(&round, call->input, call->fault) && write_round(&round, call);
    round_close(&round);
    return is_read;
}

bool page_zip(const struct page_call *call) {
    struct ffwd_arena arena = {0};
    struct buffer text = {0};
    struct zip_writer zip;
    bool is_whole = zip_writer_open(&zip);
    request_folder(call);
    for (void *file = json_object_iter(files); file; file = json_object_iter_next(files, file))
        is_whole = is_whole &&
                   read_text(json_object_iter_value(file), &text, LARGEST_FILE, call->fault) &&
                   zip_writer_add(&zip, path_of(file, &arena), &text, false);
    is_whole = zip_writer_close(&zip) && is_whole && !arena.failed;
    if (is_whole) writer_bytes(call->reply, zip.bytes.bytes, zip.bytes.length);
    buffer_free(&zip.bytes);
    buffer_free(&text);
    ffwd_arena_close(&arena);
    return is_whole || FAULT_NO_MEMORY(call->fault);
}
