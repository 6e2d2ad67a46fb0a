/* Files and folders, on POSIX. */
#include "os/files.h"

#include "os/posix/posix.h"
#include "os/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_AT_ONCE = 1 << 30 };

ptrdiff_t posix_read(int file, void *bytes, size_t most) {
    for (;;) {
        ptrdiff_t got = read(file, bytes, most);
        if (got >= 0 || errno != EINTR) return got;
    }
}

bool posix_write(int file, const void *bytes, size_t count) {
    for (size_t done = 0; done < count;) {
        ptrdiff_t put =
            write(file, (const char *)bytes + done, FFWD_MIN(count - done, (size_t)MOST_AT_ONCE));
        if (put < 0 && errno != EINTR) return false;
        if (put > 0) done += (size_t)put;
    }
    return true;
}

static bool close_on_exec(const int ends[2]) {
    return fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

bool posix_pipe(int ends[2]) {
    return pipe(ends) == 0 && close_on_exec(ends);
}

bool posix_socket_pair(int ends[2]) {
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 && close_on_exec(ends);
}

void close_descriptor(int *file) {
    if (*file >= 0) (void)close(*file);
    *file = -1;
}

static ptrdiff_t read_next(const struct source *source, int64_t offset, char *into, size_t most) {
    (void)offset;
    return posix_read((int)source->handle, into, most);
}

static ptrdiff_t read_at(const struct source *source, int64_t offset, char *into, size_t most) {
    return pread((int)source->handle, into, most, (off_t)offset);
}

/* A file that is read at any offset is left at its end, as if it had been read in order. */
struct source os_source(int file) {
    struct stat status;
    if (fstat(file, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0 &&
        lseek(file, 0, SEEK_CUR) == 0 && lseek(file, 0, SEEK_END) >= 0)
        return (struct source){read_at, status.st_size, NULL, file};
    return (struct source){read_next, ONLY_IN_ORDER, NULL, file};
}

static bool write_all(const struct sink *sink, const char *bytes, size_t count) {
    return posix_write((int)sink->handle, bytes, count);
}

struct sink os_sink(int file) {
    return (struct sink){write_all, NULL, file};
}

bool os_is_terminal(int file) {
    return isatty(file);
}

bool os_shows_colour(int file) {
    const char *terminal = getenv("TERM");
    return isatty(file) && !(terminal && string_is(terminal, "dumb"));
}

int os_open(const char *path) {
    return open(path, O_RDONLY | O_CLOEXEC);
}

int os_create(const char *path) {
    return open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

bool os_close(int file) {
    return close(file) == 0;
}

enum os_kind os_kind_of(const char *path, bool follow_links) {
    struct stat status;
    if ((follow_links ? stat(path, &status) : lstat(path, &status)) != 0) return OS_MISSING;
    if (S_ISREG(status.st_mode)) return OS_FILE;
    return S_ISDIR(status.st_mode) ? OS_FOLDER : OS_OTHER;
}

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

static int64_t nanoseconds_of(struct timespec time) {
    return (int64_t)((uint64_t)time.tv_sec * 1000000000 + (uint64_t)time.tv_nsec);
}

struct os_stamp os_stamp_of(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (struct os_stamp){0};
    return (struct os_stamp){status.st_size, nanoseconds_of(status.st_mtim),
                             nanoseconds_of(status.st_ctim), (int64_t)status.st_ino};
}

void os_touch(const char *path) {
    (void)utimensat(AT_FDCWD, path, NULL, 0);
}

bool os_make_own_folder(const char *path) {
    struct stat status;
    (void)mkdir(path, S_IRWXU);
    if (lstat(path, &status) != 0 || !S_ISDIR(status.st_mode)) return false;
    return status.st_uid == geteuid() && (status.st_mode & (S_IRWXG | S_IRWXO)) == 0;
}

bool os_may_execute(const char *path) {
    return access(path, X_OK) == 0;
}

bool os_list(const char *folder, struct ffwd_arena *arena, struct strings *names) {
    DIR *opened = opendir(folder);
    if (!opened) return false;
    for (struct dirent *entry; errno = 0, (entry = readdir(opened));)
        if (!string_is(entry->d_name, ".") && !string_is(entry->d_name, ".."))
            strings_add(arena, names, string_format(arena, "%s", entry->d_name));
    int failure = arena->failed ? ENOMEM : errno;
    (void)closedir(opened);
    errno = failure;
    return !failure;
}

bool os_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool os_make_link(const char *target, const char *path) {
    return symlink(target, path) == 0;
}

/* Whoever may read it may then execute it. */
bool os_allow_executing(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return false;
    return chmod(path, status.st_mode | (status.st_mode & 0444) >> 2) == 0;
}

bool os_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool os_remove(const char *path) {
    return remove(path) == 0;
}

const char *os_absolute(struct ffwd_arena *arena, const char *path) {
    char *resolved = realpath(path, NULL);
    if (!resolved) return NULL;
    const char *kept = string_format(arena, "%s", resolved);
    free(resolved);
    errno = ENOMEM;
    return arena->failed ? NULL : kept;
}

const char *os_private_folder(struct ffwd_arena *arena, const char *parent) {
    if (!parent) parent = os_variable(arena, "TMPDIR");
    parent = os_absolute(arena, parent ? parent : "/tmp");
    if (!parent) return NULL;
    const char *pattern = string_format(arena, "%s/.ffwd-XXXXXX", parent);
    return arena->failed ? NULL : mkdtemp((char *)pattern);
}

const char *os_base_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
