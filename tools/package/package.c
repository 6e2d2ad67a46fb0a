#include "tools/package/package.h"

#include "os/files.h"
#include "text/escape.h"
#include "tools/files.h"
#include "tools/staging.h"

#include <ctype.h>

struct writer *package_begin(struct package *package) {
    writer_open_buffer(&package->out, &package->text);
    return &package->out;
}

bool package_add(struct package *package, const char *name_format, ...) {
    char name[200];
    va_list arguments;
    va_start(arguments, name_format);
    (void)vsnprintf(name, sizeof name, name_format, arguments);
    va_end(arguments);
    return writer_close(&package->out, package->fault) &&
           archive_add(&package->archive, name, &package->text, package->fault);
}

void package_begin_copy(struct package *package, const char *bytes, size_t length) {
    writer_bytes(package_begin(package), bytes, length);
}

/* The validator is ffwd's own reader, with the problem's layout as a string. */
void package_begin_validator(struct package *package, int status_if_valid) {
    const struct asset *reader = asset_named("judge", "validator.c");
    package_begin_copy(package, reader->bytes, reader->length);
    writer_format(&package->out,
                  "\nconst int status_if_valid = %d;\nconst char layout_text[] =", status_if_valid);
    for (const char *at = asset_named(package->statement.task->name, "input.layout")->bytes; *at;
         at += strcspn(at, "\n") + 1)
        writer_format(&package->out, "\n    \"%.*s\\n\"", (int)strcspn(at, "\n"), at);
    writer_string(&package->out, ";\n");
}

bool package_begin_page(struct package *package) {
    return statement_write_page(package->statement, package_begin(package), package->fault);
}

struct promise package_promise(struct package *package, const struct asset *solution) {
    const char *verdict = solution->bytes + strlen("/* Verdict: ");
    int length = (int)strcspn(verdict, " \n");
    return (struct promise){string_format(&package->suite.arena, "%.*s", length, verdict),
                            string_starts(verdict + length, " (earns the subtask)")};
}

int package_group(const struct package *package, const struct test *test) {
    if (!test->recipe.family) return 0;
    return package->statement.scored && !test->in_subtask[0] ? 2 : 1;
}

int package_points(const struct package *package, int group) {
    int small = package->statement.scored ? package->statement.task->layout.subtasks->points : 100;
    return group == 1 ? small : 100 - small;
}

void write_yaml_text(struct writer *out, const char *key, const char *text) {
    writer_format(out, "%s: \"", key);
    for (size_t length; *text; text += length) {
        bool special = *text == '"' || *text == '\\';
        length = special ? 1 : strcspn(text, "\"\\");
        writer_repeat(out, '\\', special);
        writer_printable(out, text, length);
    }
    writer_string(out, "\"\n");
}

static bool has_name(const struct strings *names, const char *name) {
    for (size_t i = 0; i < names->count; i++)
        if (string_is(names->item[i], name)) return true;
    return false;
}

/* One that is under version control is somebody's work, whatever else it is. */
static bool is_package(const struct strings *names) {
    static const char *const marks[][2] = {
        {"problem.yaml", "data"}, {"init.yml", "limits.txt"}, {"config.yml", "prog"}};
    if (has_name(names, ".git") || has_name(names, ".hg") || has_name(names, ".svn")) return false;
    for (size_t i = 0; i < FFWD_COUNT(marks); i++)
        if (has_name(names, marks[i][0]) && has_name(names, marks[i][1])) return true;
    return false;
}

static bool choose_name(struct package *package, const char *path, bool is_zip) {
    const char *name = os_base_name(path);
    size_t length = strlen(name) - (is_zip ? strlen(".zip") : 0);
    char *allowed = FFWD_TAKE(&package->suite.arena, char, length + 1);
    if (!allowed) return FAULT_NO_MEMORY(package->fault);
    size_t kept = 0;
    for (size_t i = 0; i < length; i++)
        if (isalnum((unsigned char)name[i]))
            allowed[kept++] = (char)tolower((unsigned char)name[i]);
    package->name = allowed;
    if (kept == 0 || kept < length || !string_starts(name, allowed))
        return FAULT(package->fault, BLAME_CALL,
                     "a package's name may have only a-z and 0-9, so '%.*s' is not allowed; "
                     "'%.100s%s' would do",
                     (int)FFWD_MIN(length, 100), name,
                     kept ? allowed : package->statement.task->name, is_zip ? ".zip" : "");
    /* A sinol package goes by three letters. */
    if (package->format == PACKAGE_SINOL && (kept != 3 || strpbrk(allowed, "0123456789")))
        package->name = string_format(&package->suite.arena, "%.3s", package->statement.task->name);
    return true;
}

static bool write_contents(struct package *package, const char *path, bool is_zip) {
    struct archive *archive = &package->archive;
    struct fault *fault = package->fault;
    enum package_format format = package->format;
    const char *top_folder = format == PACKAGE_DOMJUDGE ? "" : package->name;
    if (!(is_zip ? archive_open_zip(archive, top_folder, fault)
                 : archive_open_folder(archive, path, fault)))
        return false;
    bool written = suite_generate(&package->suite, package->statement.task, package->seed, fault) &&
                   (format == PACKAGE_DMOJ    ? package_write_dmoj
                    : format == PACKAGE_SINOL ? package_write_sinol
                                              : package_write_icpc)(package) &&
                   (!package->suite.arena.failed || FAULT_NO_MEMORY(fault));
    return archive_close(archive, written, fault) &&
           (!is_zip || file_write(path, archive->bytes.bytes, archive->bytes.length, fault));
}

bool package_export(struct package *package, const char *path, bool force) {
    while (*path && !*os_base_name(path) && path[1])
        path = string_format(&package->suite.arena, "%.*s", (int)strlen(path) - 1, path);
    bool is_zip = string_ends(path, ".zip");
    struct staging staging;
    bool placed =
        choose_name(package, path, is_zip) &&
        staging_begin(&staging, (struct destination){path, force, is_zip ? NULL : is_package},
                      package->fault) &&
        staging_end(&staging, write_contents(package, staging.path, is_zip), package->fault);
    buffer_free(&package->text);
    buffer_free(&package->archive.bytes);
    suite_close(&package->suite);
    return placed;
}
