/* Writes all the files of a new folder, or none of them. */
#include "tools/new.h"

#include "os/files.h"
#include "os/system.h"
#include "task/suite.h"
#include "text/files.h"
#include "tools/new_files.h"
#include "tools/staging.h"

/* Adds to `made` each folder and file that it makes. */
static bool write_files(const struct new_files *files, const struct strings *paths,
                        struct strings *made, struct fault *fault) {
    struct ffwd_arena *arena = files->arena;
    for (size_t i = 0; i < files->texts.count; i++) {
        const char *path = paths->item[i];
        struct strings folders = make_folders(arena, path_folder(arena, path));
        for (size_t j = 0; j < folders.count; j++) strings_add(arena, made, folders.item[j]);
        if (!file_write(path, files->texts.item[i], strlen(files->texts.item[i]), fault))
            return false;
        strings_add(arena, made, path);
    }
    return true;
}

static bool exists(const char *path) {
    return os_kind_of(path, false) != OS_MISSING;
}

static bool has_layout(const char *folder, struct ffwd_arena *arena) {
    struct strings names = {0};
    bool is_listed = os_list(folder, arena, &names);
    for (size_t i = 0; is_listed && i < names.count; i++)
        if (string_ends(string_lower(arena, names.item[i]), ".layout")) return true;
    return false;
}

/* What a folder has from `listen`, or from its owner. */
struct beginnings {
    struct strings samples;
    struct buffer settings_text;
    const struct setting *settings; /* NULL if it has none */
    struct destination settings_file;
    struct ffwd_arena *arena; /* the round's, since the inference keeps the samples */
};

static bool read_samples(struct beginnings *begun, const char *folder, struct fault *fault) {
    struct task bare;
    task_open_any(&bare);
    struct suite samples = {.task = &bare};
    struct stored_file stored = {&disk_store, path_join(begun->arena, folder, "samples")};
    bool is_read =
        os_kind_of(stored.path, true) != OS_FOLDER || suite_add_folder(&samples, stored, fault);
    for (size_t i = 0; is_read && i < samples.count; i++)
        strings_add(begun->arena, &begun->samples,
                    string_format(begun->arena, "%s",
                                  samples.test[i].input.length ? samples.test[i].input.bytes : ""));
    suite_close(&samples);
    return is_read;
}

static bool read_beginnings(struct beginnings *begun, const char *folder, struct fault *fault) {
    const char *path = path_join(begun->arena, folder, "problem.yaml");
    if (has_layout(folder, begun->arena)) return true;
    if (!read_samples(begun, folder, fault)) return false;
    if (!exists(path)) return true;
    begun->settings_file = destination_at(path, true);
    if (!file_read(path, &begun->settings_text, LARGEST_SOURCE, fault)) return false;
    if (!require_utf8(&begun->settings_text, fault)) return fault_in(fault, path);
    begun->settings = settings_parse(begun->settings_text.bytes, begun->arena, fault);
    return begun->settings || fault_in(fault, path);
}

/* Without these a different answer, or one within the tolerance, would be called wrong. */
static bool add_settings(struct beginnings *begun, struct new_folder *folder, struct fault *fault) {
    struct buffer *text = &begun->settings_text;
    struct buffer more = {0};
    struct writer out;
    const char *path = begun->settings_file.path;
    writer_open_buffer(&out, &more);
    write_unknown_settings(&folder->inference.document, begun->settings, &out);
    bool is_added = writer_close(&out, fault);
    if (is_added && more.length > 0) {
        is_added = end_lines_as_judges_do(text, fault) &&
                   (buffer_append(text, more.bytes, more.length) || FAULT_NO_MEMORY(fault));
        if (is_added && !settings_parse(text->bytes, begun->arena, fault))
            is_added =
                FAULT(fault, BLAME_PROBLEM, "ffwd cannot add to it, so add this yourself: %.*s",
                      (int)strcspn(more.bytes, "\n"), more.bytes) ||
                fault_in(fault, path);
        is_added = is_added && save_whole(begun->settings_file, text, fault);
        if (is_added)
            strings_add(&folder->inference.arena, &folder->written,
                        string_format(&folder->inference.arena, "%s", path));
    }
    buffer_free(&more);
    return is_added;
}

static bool choose_files(struct new_folder *folder, struct new_files *files, struct fault *fault) {
    struct new_files all;
    if (!list_new_files(&all, &folder->inference, fault)) return false;
    *files = (struct new_files){.arena = all.arena};
    for (size_t i = 0; i < all.names.count; i++) {
        const char *name = all.names.item[i];
        const char *path = path_join(all.arena, folder->path, name);
        bool is_its_own =
            string_starts(name, "samples/") || (exists(path) && !string_starts(name, "input."));
        if (folder->was_begun && is_its_own) continue;
        if (exists(path))
            return FAULT(fault, BLAME_SYSTEM,
                         "it exists already, so nothing was written; name another folder") ||
                   fault_in(fault, path);
        strings_add(all.arena, &folder->written, path);
        strings_add(all.arena, &files->texts, all.texts.item[i]);
    }
    return !all.arena->failed || FAULT_NO_MEMORY(fault);
}

static bool write_folder(struct new_folder *folder, struct beginnings *begun, struct fault *fault) {
    struct new_files files;
    struct strings made = {0};
    if (!choose_files(folder, &files, fault)) return false;
    os_defer_interrupts();
    bool is_whole = write_files(&files, &folder->written, &made, fault);
    if (is_whole && begun->settings) is_whole = add_settings(begun, folder, fault);
    while (!is_whole && made.count > 0) (void)os_remove(made.item[--made.count]);
    os_allow_interrupts();
    return is_whole;
}

/* An interactive problem has no samples to show that it was begun. */
bool make_new_folder(struct new_folder *folder, const struct excerpt *problem,
                     struct fault *fault) {
    struct beginnings begun = {.arena = problem->passages.wording->arena};
    bool is_made = read_beginnings(&begun, folder->path, fault);
    bool has_samples = begun.samples.count > 0;
    folder->was_begun = has_samples || setting_at(begun.settings, "interactive");
    is_made = is_made &&
              infer(&folder->inference, problem, has_samples ? &begun.samples : NULL, fault) &&
              write_folder(folder, &begun, fault);
    buffer_free(&begun.settings_text);
    return is_made;
}
