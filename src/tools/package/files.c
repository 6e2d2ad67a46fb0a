/* Writes the kinds of file that every format has. */
#include "base/assets.h"
#include "text/escape.h"
#include "tools/package/package.h"
#include "tools/package/seal.h"

struct writer *package_begin(struct package *package) {
    writer_open_buffer(&package->out, &package->text);
    return &package->out;
}

bool package_add_entry(struct package *package, struct entry entry) {
    seal_add(&package->seal, entry.name, entry.bytes);
    return archive_add(&package->archive, entry, package->fault);
}

bool package_add(struct package *package, const char *name_format, ...) {
    char name[400];
    va_list arguments;
    va_start(arguments, name_format);
    (void)vsnprintf(name, sizeof name, name_format, arguments);
    va_end(arguments);
    return writer_close(&package->out, package->fault) &&
           package_add_entry(package, (struct entry){.name = name, .bytes = &package->text});
}

bool package_add_script(struct package *package, const char *name) {
    return writer_close(&package->out, package->fault) &&
           package_add_entry(
               package, (struct entry){.name = name, .bytes = &package->text, .is_script = true});
}

bool package_add_sealed(struct package *package, const char *name) {
    writer_flush(&package->out);
    seal_add(&package->seal, name, &package->text);
    seal_write(package->seal, &package->out);
    return package_add(package, "%s", name);
}

bool package_begin_text(struct package *package, struct stored_file file) {
    const char *text = store_read_text(file, package->arena, package->fault);
    if (!text) return false;
    writer_string(package_begin(package), text);
    if (!string_ends(text, "\n")) writer_string(&package->out, "\n");
    return true;
}

/* The validator is ffwd's own reader, with the problem's layout as a string. */
void package_begin_validator(struct package *package, int status_if_valid) {
    struct writer *out = package_begin(package);
    writer_string(out, asset_named("bundles/validator.c")->bytes);
    writer_format(out,
                  "\nconst int status_if_valid = %d;\nconst char layout_text[] =", status_if_valid);
    writer_literal_lines(out, "", package->task->layout_text);
    writer_string(out, ";\n");
}

bool package_begin_statement(struct package *package, enum markup markup) {
    struct statement statement = {package->task, &package->suite, package->scored};
    if (markup == MARKUP_HTML)
        return statement_write_page(statement, package_begin(package), package->fault);
    return statement_write(statement, markup, package_begin(package), package->fault);
}

static bool has_ending(struct ffwd_arena *arena, const char *name, const char *const *endings) {
    for (; *endings; endings++)
        if (string_ends(string_lower(arena, name), *endings)) return true;
    return false;
}

bool package_add_pictures(struct package *package, struct archive *archive, const char *folder) {
    static const char *const endings[] = {".png", ".jpg", ".jpeg", ".pdf", ".svg", NULL};
    const struct task *task = package->task;
    const char *statement = prose_read(task, "statement.md", package->arena, package->fault);
    if (!statement) return false;
    for (size_t i = 0; i < task->files.count; i++) {
        const char *name = task->files.item[i];
        if (!has_ending(package->arena, name, endings) || !strstr(statement, name)) continue;
        struct stored_file file = task_file(task, name, package->arena);
        struct entry entry = {.name = path_join(package->arena, folder, name),
                              .bytes = &package->text};
        if (!file.store->read(file.path, &package->text, LARGEST_FILE, package->fault))
            return false;
        if (archive == &package->archive) seal_add(&package->seal, entry.name, entry.bytes);
        if (!archive_add(archive, entry, package->fault)) return false;
    }
    return true;
}

bool package_add_headers(struct package *package, const char *folder, struct strings *names) {
    static const char *const endings[] = {".h", ".hpp", NULL};
    const struct task *task = package->task;
    struct stored_file checker = package_validator(package);
    const char *source =
        checker.path ? store_read_text(checker, package->arena, package->fault) : "";
    if (!source) return false;
    for (size_t i = 0; strstr(source, "#include") && i < task->files.count; i++) {
        const char *name = task->files.item[i];
        if (!has_ending(package->arena, name, endings)) continue;
        if (!package_begin_text(package, task_file(task, name, package->arena))) return false;
        if (!package_add(package, "%s", path_join(package->arena, folder, name))) return false;
        if (names) strings_add(package->arena, names, name);
    }
    return true;
}
