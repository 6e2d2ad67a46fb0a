/* Names a package, and puts it in place once it is whole. */
#include "tools/package/package.h"

#include "os/files.h"
#include "text/files.h"
#include "tools/package/seal.h"
#include "tools/staging.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"

/* In lower case, without the characters that are not allowed. */
static const char *keep_only(struct ffwd_arena *arena, const char *text, const char *allowed) {
    char *kept = string_lower(arena, text);
    size_t length = 0;
    for (const char *at = kept; *at; at++)
        if (strchr(allowed, *at)) kept[length++] = *at;
    if (kept[length]) kept[length] = '\0';
    return kept;
}

static bool choose_name(struct package *package, const char *path, bool is_zip) {
    struct ffwd_arena *arena = package->arena;
    const char *ending = is_zip ? ".zip" : "";
    const char *base = os_base_name(path);
    const char *given = string_format(arena, "%.*s", (int)(strlen(base) - strlen(ending)), base);
    const char *title = task_title(package->task, arena);
    package->name = keep_only(arena, given, LETTERS DIGITS);
    if (!*given || !string_is(given, package->name)) {
        const char *offer =
            *package->name ? package->name : keep_only(arena, title, LETTERS DIGITS);
        return FAULT(package->fault, BLAME_CALL,
                     "a package's name may have only a-z and 0-9, so '%.100s' is not allowed; "
                     "'%.100s%s' would do",
                     given, *offer ? offer : "problem", ending);
    }
    /* A sinol package goes by three letters. */
    if (package->format == PACKAGE_SINOL && (strlen(given) != 3 || strpbrk(given, DIGITS)))
        package->name = string_format(
            arena, "%.3s", string_format(arena, "%sabc", keep_only(arena, title, LETTERS)));
    return true;
}

static bool write_format(struct package *package) {
    switch (package->format) {
    case PACKAGE_DMOJ: return package_write_dmoj(package);
    case PACKAGE_SINOL: return package_write_sinol(package);
    default: return package_write_icpc(package);
    }
}

static bool write_contents(struct package *package, const char *path, bool is_zip) {
    struct archive *archive = &package->archive;
    struct fault *fault = package->fault;
    const char *top_folder = package->format == PACKAGE_DOMJUDGE ? "" : package->name;
    if (!package_gather(package) || !package_form_groups(package)) return false;
    bool is_open = is_zip ? archive_open_zip(archive, top_folder, fault)
                          : archive_open_folder(archive, path, fault);
    if (!is_open) return false;
    bool written = write_format(package);
    if (package->arena->failed) written = FAULT_NO_MEMORY(fault);
    if (!archive_close(archive, written, fault)) return false;
    return !is_zip || file_write(path, archive->zip.bytes.bytes, archive->zip.bytes.length, fault);
}

static const char *without_last_separators(struct ffwd_arena *arena, const char *path) {
    while (strlen(path) > 1 && !*os_base_name(path))
        path = string_format(arena, "%.*s", (int)strlen(path) - 1, path);
    return path;
}

bool package_export(struct package *package, const char *path, bool force) {
    package->task = package->suite.task = package->jury->task;
    package->fault = package->jury->fault;
    package->arena = &package->suite.arena;
    path = without_last_separators(package->arena, path);
    bool is_zip = string_ends(path, ".zip");
    struct destination destination = destination_at(path, force);
    if (!is_zip) destination.is_replaceable = seal_is_unbroken;
    struct staging staging;
    bool placed =
        choose_name(package, path, is_zip) &&
        staging_begin(&staging, destination, package->fault) &&
        staging_end(&staging, write_contents(package, staging.path, is_zip), package->fault);
    buffer_free(&package->text);
    buffer_free(&package->archive.zip.bytes);
    suite_close(&package->suite);
    return placed;
}
