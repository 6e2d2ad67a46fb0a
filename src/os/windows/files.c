/* Files and folders, on Windows. */
#include "os/files.h"

#include "os/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

enum { MOST_AT_ONCE = 1 << 24, LONGEST_PATH = 32768, NAMES_TRIED = 1000 };

struct wide_path {
    wchar_t text[LONGEST_PATH];
};

/* Empty, which names nothing, if the path is too long. */
static wchar_t *widen(struct wide_path *wide, const char *path) {
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide->text, LONGEST_PATH)) wide->text[0] = 0;
    return wide->text;
}

static HANDLE handle_of(int64_t file) {
    return (HANDLE)_get_osfhandle((int)file); // NOLINT(performance-no-int-to-ptr)
}

static ptrdiff_t read_next(const struct source *source, int64_t offset, char *into, size_t most) {
    (void)offset;
    return _read((int)source->handle, into, (unsigned)most);
}

static ptrdiff_t read_at(const struct source *source, int64_t offset, char *into, size_t most) {
    OVERLAPPED at = {.Offset = (DWORD)offset, .OffsetHigh = (DWORD)(offset >> 32)};
    DWORD got = 0;
    BOOL read = ReadFile(handle_of(source->handle), into, (DWORD)most, &got, &at);
    return windows_check(read || GetLastError() == ERROR_HANDLE_EOF) ? (ptrdiff_t)got : -1;
}

struct source os_source(int file) {
    LARGE_INTEGER size;
    if (GetFileType(handle_of(file)) == FILE_TYPE_DISK && _telli64(file) == 0 &&
        GetFileSizeEx(handle_of(file), &size))
        return (struct source){read_at, size.QuadPart, NULL, file};
    return (struct source){read_next, ONLY_IN_ORDER, NULL, file};
}

static bool write_file(const struct sink *sink, const char *bytes, size_t count) {
    for (DWORD put = 0; count > 0; bytes += put, count -= put) {
        DWORD part = (DWORD)FFWD_MIN(count, (size_t)MOST_AT_ONCE);
        if (windows_check(WriteFile(handle_of(sink->handle), bytes, part, &put, NULL))) continue;
        if (errno == EPIPE) ExitProcess(2); /* quietly, as elsewhere */
        return false;
    }
    return true;
}

/* A console takes UTF-16, whatever its code page. */
static bool write_console(const struct sink *sink, const char *bytes, size_t count) {
    struct ffwd_arena arena = {0};
    wchar_t *wide = wide_from(&arena, string_format(&arena, "%.*s", (int)count, bytes));
    DWORD put;
    bool written = !arena.failed && windows_check(WriteConsoleW(handle_of(sink->handle), wide,
                                                                (DWORD)wcslen(wide), &put, NULL));
    ffwd_arena_close(&arena);
    return written;
}

struct sink os_sink(int file) {
    return (struct sink){os_is_terminal(file) ? write_console : write_file, NULL, file};
}

bool os_is_terminal(int file) {
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode);
}

bool os_shows_colour(int file) {
    DWORD mode;
    return GetConsoleMode(handle_of(file), &mode) &&
           SetConsoleMode(handle_of(file), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int os_open(const char *path) {
    struct wide_path wide;
    return _wopen(widen(&wide, path), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
}

int os_create(const char *path) {
    struct wide_path wide;
    return _wopen(widen(&wide, path), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT,
                  _S_IREAD | _S_IWRITE);
}

bool os_close(int file) {
    return _close(file) == 0;
}

enum os_kind os_kind_of(const char *path, bool follow_links) {
    struct wide_path wide;
    DWORD attributes = GetFileAttributesW(widen(&wide, path));
    if (!windows_check(attributes != INVALID_FILE_ATTRIBUTES)) return OS_MISSING;
    WIN32_FIND_DATAW entry;
    /* Files in a cloud folder are reparse points too, but only links stand for another name. */
    if (!follow_links && attributes & FILE_ATTRIBUTE_REPARSE_POINT) {
        HANDLE search = FindFirstFileW(wide.text, &entry);
        if (search == INVALID_HANDLE_VALUE || !FindClose(search) ||
            IsReparseTagNameSurrogate(entry.dwReserved0))
            return OS_OTHER;
    }
    return attributes & FILE_ATTRIBUTE_DIRECTORY ? OS_FOLDER : OS_FILE;
}

static HANDLE open_attributes(const char *path, DWORD access) {
    struct wide_path wide;
    return CreateFileW(widen(&wide, path), access,
                       FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL, OPEN_EXISTING,
                       FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* Its clock counts tenths of a microsecond from 1601. */
static int64_t nanoseconds_of(LARGE_INTEGER time) {
    return (int64_t)((uint64_t)(time.QuadPart - INT64_C(116444736000000000)) * 100);
}

struct os_stamp os_stamp_of(const char *path) {
    struct os_stamp stamp = {0};
    FILE_BASIC_INFO times;
    BY_HANDLE_FILE_INFORMATION about;
    HANDLE file = open_attributes(path, FILE_READ_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) return stamp;
    if (GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times) &&
        GetFileInformationByHandle(file, &about))
        stamp = (struct os_stamp){(int64_t)about.nFileSizeHigh << 32 | about.nFileSizeLow,
                                  nanoseconds_of(times.LastWriteTime),
                                  nanoseconds_of(times.ChangeTime), about.nFileIndexLow};
    CloseHandle(file);
    return stamp;
}

void os_touch(const char *path) {
    FILETIME now;
    HANDLE file = open_attributes(path, FILE_WRITE_ATTRIBUTES);
    if (file == INVALID_HANDLE_VALUE) return;
    GetSystemTimeAsFileTime(&now);
    SetFileTime(file, NULL, NULL, &now);
    CloseHandle(file);
}

/* A folder in the user's profile takes over the profile's permissions. */
bool os_make_own_folder(const char *path) {
    return os_make_folder(path) || os_kind_of(path, false) == OS_FOLDER;
}

bool os_may_execute(const char *path) {
    struct wide_path wide;
    DWORD kind;
    return GetBinaryTypeW(widen(&wide, path), &kind);
}

bool os_list(const char *folder, struct ffwd_arena *arena, struct strings *names) {
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(wide_from(arena, string_format(arena, "%s\\*", folder)), &entry);
    if (!windows_check(search != INVALID_HANDLE_VALUE)) return false;
    do {
        const char *name = wide_to_text(arena, entry.cFileName);
        if (!string_is(name, ".") && !string_is(name, "..")) strings_add(arena, names, name);
    } while (FindNextFileW(search, &entry));
    bool whole = windows_check(GetLastError() == ERROR_NO_MORE_FILES);
    FindClose(search);
    if (arena->failed) errno = ENOMEM;
    return whole && !arena->failed;
}

bool os_make_folder(const char *path) {
    struct wide_path wide;
    return windows_check(CreateDirectoryW(widen(&wide, path), NULL));
}

/* Only administrators may make links. */
bool os_make_link(const char *target, const char *path) {
    (void)target;
    (void)path;
    errno = EPERM;
    return false;
}

/* Windows keeps no such permission. */
bool os_allow_executing(const char *path) {
    (void)path;
    return true;
}

bool os_rename(const char *from, const char *to) {
    struct wide_path old;
    struct wide_path new;
    DWORD flags = os_kind_of(from, true) == OS_FOLDER ? 0 : MOVEFILE_REPLACE_EXISTING;
    return windows_check(MoveFileExW(widen(&old, from), widen(&new, to), flags));
}

bool os_remove(const char *path) {
    struct wide_path wide;
    bool is_folder = os_kind_of(path, true) == OS_FOLDER;
    SetFileAttributesW(widen(&wide, path), FILE_ATTRIBUTE_NORMAL); /* read-only would stop us */
    return windows_check(is_folder ? RemoveDirectoryW(wide.text) : DeleteFileW(wide.text));
}

const char *os_absolute(struct ffwd_arena *arena, const char *path) {
    struct wide_path whole;
    if (os_kind_of(path, true) == OS_MISSING ||
        !windows_check(GetFullPathNameW(wide_from(arena, path), LONGEST_PATH, whole.text, NULL) >
                       0))
        return NULL;
    const char *text = wide_to_text(arena, whole.text);
    errno = ENOMEM;
    return arena->failed ? NULL : text;
}

const char *os_private_folder(struct ffwd_arena *arena, const char *parent) {
    struct wide_path temporary;
    if (!parent && !windows_check(GetTempPathW(LONGEST_PATH, temporary.text) > 0)) return NULL;
    if (!parent) parent = wide_to_text(arena, temporary.text);
    for (int attempt = 0; attempt < NAMES_TRIED; attempt++) {
        const char *path =
            string_format(arena, "%s\\.ffwd-%lu-%d", parent, GetCurrentProcessId(), attempt);
        if (os_make_folder(path)) return os_absolute(arena, path);
        if (errno != EEXIST) break;
    }
    return NULL;
}

const char *os_base_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr("/\\:", name[-1])) name--;
    return name;
}
