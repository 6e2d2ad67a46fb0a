/* The store of the files in a zip. Each is read into memory when it is wanted, so no name in a zip
 * can lead to a write. A path is the zip's own, a slash, and the name inside. */
#include "run/languages.h"
#include "task/foreign/foreign.h"
#include "text/files.h"
#include "text/reading_list.h"

#include <errno.h>
#include <minizip/unzip.h>
#include <stdlib.h>

enum { MOST_ENTRIES = 20000, LONGEST_NAME = 1024, FILE_TYPE = 0170000, LINK_TYPE = 0120000 };

struct zip_entry {
    const char *path;
    unz64_file_pos place;
    bool is_link;
};

static struct {
    struct buffer bytes;
    size_t position;
    unzFile file;
    struct zip_entry *entry; /* by path */
    size_t entries;
    struct ffwd_arena arena;
} zip;

/* minizip reads through these, so that it never meets a path. */
static void *open_memory(void *unused, const void *name, int mode) {
    (void)unused, (void)name, (void)mode;
    return &zip;
}

static uLong read_memory(void *unused, void *stream, void *bytes, uLong most) {
    (void)unused, (void)stream;
    size_t count = FFWD_MIN(most, zip.bytes.length - zip.position);
    if (count > 0) memcpy(bytes, zip.bytes.bytes + zip.position, count);
    zip.position += count;
    return (uLong)count;
}

static ZPOS64_T tell_memory(void *unused, void *stream) {
    (void)unused, (void)stream;
    return zip.position;
}

static long seek_memory(void *unused, void *stream, ZPOS64_T offset, int origin) {
    (void)unused, (void)stream;
    if (origin == ZLIB_FILEFUNC_SEEK_CUR) offset += zip.position;
    if (origin == ZLIB_FILEFUNC_SEEK_END) offset += zip.bytes.length;
    if (offset > zip.bytes.length) return -1;
    zip.position = (size_t)offset;
    return 0;
}

static int do_nothing(void *unused, void *stream) {
    (void)unused, (void)stream;
    return 0;
}

static int compare_entries(const void *one, const void *other) {
    return strcmp(((const struct zip_entry *)one)->path, ((const struct zip_entry *)other)->path);
}

static bool list_in_zip(const char *folder, struct ffwd_arena *arena, struct strings *names,
                        struct fault *fault) {
    const char *start = string_ends(folder, "/") ? folder : string_format(arena, "%s/", folder);
    const char *before = "";
    for (size_t i = 0; i < zip.entries; i++) {
        if (!string_starts(zip.entry[i].path, start)) continue;
        const char *rest = zip.entry[i].path + strlen(start);
        size_t length = strcspn(rest, "/");
        length += rest[length] == '/';
        bool is_listed = strlen(before) == length && strncmp(before, rest, length) == 0;
        if (is_listed || strchr("./", *rest) || string_starts(rest, "__MACOSX/")) continue;
        before = string_format(arena, "%.*s", (int)length, rest);
        strings_add(arena, names, before);
    }
    return !arena->failed || FAULT_NO_MEMORY(fault);
}

static ptrdiff_t read_entry(const struct source *source, int64_t offset, char *into, size_t most) {
    (void)source, (void)offset;
    errno = EIO;
    return unzReadCurrentFile(zip.file, into, (unsigned)most);
}

static bool read_in_zip(const char *path, struct buffer *bytes, size_t most, struct fault *fault) {
    struct zip_entry key = {.path = path};
    struct zip_entry *entry = bsearch(&key, zip.entry, zip.entries, sizeof key, compare_entries);
    if (!entry)
        return FAULT(fault, BLAME_PROBLEM, "the zip has no such file") || fault_in(fault, path);
    if (entry->is_link)
        return FAULT(fault, BLAME_PROBLEM, "this is a link; unpack the zip, and name its folder") ||
               fault_in(fault, path);
    bool is_read = unzGoToFilePos64(zip.file, &entry->place) == UNZ_OK &&
                   unzOpenCurrentFile(zip.file) == UNZ_OK &&
                   buffer_read(bytes, (struct source){read_entry, ONLY_IN_ORDER, NULL, 0}, most);
    if (unzCloseCurrentFile(zip.file) == UNZ_OK && is_read) return true;
    return FAULT(fault, BLAME_PROBLEM, "it is damaged, locked or too large") ||
           fault_in(fault, path);
}

static enum program_kind kind_in_zip(const char *path) {
    return language_of(path, NULL) ? SOURCE_FILE : NOT_A_PROGRAM;
}

static const struct store zip_store = {false, list_in_zip, read_in_zip, kind_in_zip};

static uint64_t little_endian(const char *bytes, size_t width) {
    uint64_t value = 0;
    while (width-- > 0) value = value << 8 | (unsigned char)bytes[width];
    return value;
}

/* minizip 1.1 overlooks zip64's numbers where `long` has 64 bits. Ours all fit the fields that
 * those stand in for, so they are put there. The offsets are from APPNOTE 4.3.12 and 4.5.3. */
static void narrow_zip64_fields(size_t at) {
    enum {
        NAME_LENGTH = 28,
        EXTRA_LENGTH = 30,
        HEADER = 46,
        ZIP64_TAG = 1,
        TAG = 4,
        WIDE = 8,
        NARROW = 4
    };
    static const size_t fields[] = {24, 20, 42}; /* its size, its packed size, and its place */
    if (at + HEADER > zip.bytes.length || !string_starts(zip.bytes.bytes + at, "PK\1\2")) return;
    char *header = zip.bytes.bytes + at;
    size_t extra = HEADER + little_endian(header + NAME_LENGTH, 2);
    size_t end = FFWD_MIN(extra + little_endian(header + EXTRA_LENGTH, 2), zip.bytes.length - at);
    while (extra + TAG <= end && little_endian(header + extra, 2) != ZIP64_TAG)
        extra += TAG + little_endian(header + extra + 2, 2);
    extra += TAG;
    for (size_t i = 0; i < FFWD_COUNT(fields) && extra + WIDE <= end; i++) {
        if (little_endian(header + fields[i], NARROW) != UINT32_MAX) continue;
        if (little_endian(header + extra, WIDE) < UINT32_MAX)
            memcpy(header + fields[i], header + extra, NARROW);
        extra += WIDE;
    }
}

static const char *without_leading_dots(const char *name) {
    while (string_starts(name, "./")) name += strlen("./");
    return name;
}

static bool read_directory(const char *path, struct fault *fault) {
    const uint64_t most_bytes = UINT64_C(2) << 30;
    uint64_t bytes = 0;
    zip.entry = FFWD_TAKE(&zip.arena, struct zip_entry, MOST_ENTRIES);
    if (!zip.entry) return FAULT_NO_MEMORY(fault);
    int status = unzGoToFirstFile(zip.file);
    for (; status == UNZ_OK; status = unzGoToNextFile(zip.file)) {
        char name[LONGEST_NAME + 1] = "";
        unz_file_info64 info;
        unz64_file_pos place;
        unzGetFilePos64(zip.file, &place);
        narrow_zip64_fields((size_t)place.pos_in_zip_directory);
        status = unzGetCurrentFileInfo64(zip.file, &info, name, LONGEST_NAME, NULL, 0, NULL, 0);
        if (status != UNZ_OK) break;
        bytes += FFWD_MIN(info.uncompressed_size, most_bytes + 1);
        if (zip.entries == MOST_ENTRIES || bytes > most_bytes)
            return FAULT(fault, BLAME_PROBLEM, "a zip may hold 20,000 files and 2 GB at most");
        for (char *at = name; (at = strchr(at, '\\'));) *at = '/';
        struct zip_entry *entry = &zip.entry[zip.entries++];
        entry->path = string_format(&zip.arena, "%s/%s", path, without_leading_dots(name));
        entry->is_link = (info.external_fa >> 16 & FILE_TYPE) == LINK_TYPE;
        entry->place = place;
    }
    qsort(zip.entry, zip.entries, sizeof *zip.entry, compare_entries);
    return status == UNZ_END_OF_LIST_OF_FILE || FAULT(fault, BLAME_PROBLEM, "this zip is damaged");
}

static void zip_close(void) {
    if (zip.file) unzClose(zip.file);
    buffer_free(&zip.bytes);
    ffwd_arena_close(&zip.arena);
    memset(&zip, 0, sizeof zip);
}

/* A zip whose top has only a folder stands for that folder. */
bool zip_open(const char *path, struct stored_file *folder, struct fault *fault) {
    zlib_filefunc64_def memory = {open_memory, read_memory, NULL,       tell_memory,
                                  seek_memory, do_nothing,  do_nothing, NULL};
    struct strings top = {0};
    zip_close();
    if (!users_file_read(path, &zip.bytes, LARGEST_FILE, fault)) return false;
    zip.file = unzOpen2_64("", &memory);
    if (!zip.file) return FAULT(fault, BLAME_PROBLEM, "this is no zip, or a damaged one");
    if (!read_directory(path, fault) || !list_in_zip(path, &zip.arena, &top, fault)) return false;
    bool has_one_folder = top.count == 1 && string_ends(top.item[0], "/");
    *folder = (struct stored_file){
        &zip_store, has_one_folder ? path_join(&zip.arena, path, top.item[0]) : path};
    return !zip.arena.failed || FAULT_NO_MEMORY(fault);
}
