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

void package_begin_text(struct package *package, const char *text) {
    writer_string(package_begin(package), text);
    if (!string_ends(text, "\n")) writer_string(&package->out, "\n");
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
    struct statement statement = {package->task, &package->suite, package->conversations,
                                  package->scored};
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

bool package_add_sources(struct package *package, const struct sources *sources, const char *folder,
                         const char *name) {
    for (size_t i = 0; i < sources->names.count; i++) {
        package_begin_text(package, sources->texts.item[i]);
        if (!package_add(package, "%s/%s", folder, i == 0 ? name : sources->names.item[i]))
            return false;
    }
    return true;
}

const char *package_entry_point(const struct package *package, const struct sources *sources) {
    const char *name = sources->names.item[0];
    if (sources->names.count == 1) return name;
    if (string_ends(name, ".js")) return "main.js";
    if (!string_ends(name, ".py")) return name;
    return package->format == PACKAGE_2025 ? "__main__.py" : "main.py";
}

bool package_add_model(struct package *package, const struct model *model, const char *folder) {
    const struct sources *sources = &model->sources;
    const char *entry = package_entry_point(package, sources);
    bool is_one_file =
        sources->names.count == 1 && (!sources->needs_its_name || string_is(entry, model->name));
    if (is_one_file) return package_add_sources(package, sources, folder, model->name);
    const char *own = string_format(package->arena, "%s/%.*s_%s", folder,
                                    (int)(strrchr(model->name, '.') - model->name), model->name,
                                    strrchr(model->name, '.') + 1);
    return package_add_sources(package, sources, own, entry);
}
