/* Confines a process with Landlock, which needs no privilege. The numbers are the kernel's, since a
 * C library's headers may be older than it is. */
#include "os/posix/confine.h"

#include <errno.h>

#ifdef __linux__
#include <fcntl.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { CLOSE_RANGE = 436, CREATE_RULESET = 444, ADD_RULE, RESTRICT_SELF };
enum { ASK_FOR_VERSION = 1, PATH_BENEATH = 1, CLOSE_ON_EXEC = 4 };
/* The versions of Landlock that brought each. */
enum { HAS_REFER = 2, HAS_TRUNCATE = 3, HAS_SCOPES = 6 };

enum right {
    EXECUTE = 1 << 0,
    WRITE_FILE = 1 << 1,
    READ_FILE = 1 << 2,
    READ_FOLDER = 1 << 3,
    FIRST_RIGHTS = (1 << 13) - 1, /* the rest of them make and remove things in a folder */
    REFER = 1 << 13,
    TRUNCATE = 1 << 14,
    READING = EXECUTE | READ_FILE | READ_FOLDER,
    RIGHTS_OF_A_FILE = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE
};
enum { SCOPE_ABSTRACT_SOCKETS = 1, SCOPE_SIGNALS = 2 };

struct ruleset {
    uint64_t handled_rights;
    uint64_t handled_network;
    uint64_t scopes;
};

struct __attribute__((packed)) path_rule {
    uint64_t rights;
    int32_t file;
};

/* FFWD_LANDLOCK lets a test act as on an older kernel. */
static long landlock_version(void) {
    long version = syscall(CREATE_RULESET, NULL, (size_t)0, ASK_FOR_VERSION);
    const char *older = getenv("FFWD_LANDLOCK");
    return older && *older ? FFWD_MIN(version, strtol(older, NULL, 10)) : version;
}

const char *os_confinement_obstacle(void) {
    if (landlock_version() < 1) return "its kernel has no Landlock, or that is switched off";
    return can_filter_system_calls() ? NULL : "ffwd cannot filter system calls here";
}

/* What is not there needs no rule. */
static bool allow(int rules, const char *path, uint64_t rights) {
    struct path_rule rule = {rights, open(path, O_PATH | O_CLOEXEC)};
    if (rule.file < 0) return true;
    bool added = syscall(ADD_RULE, rules, PATH_BENEATH, &rule, 0) == 0;
    rule.rights &= RIGHTS_OF_A_FILE;
    if (!added) added = syscall(ADD_RULE, rules, PATH_BENEATH, &rule, 0) == 0;
    return close(rule.file) == 0 && added;
}

static bool allow_all(int rules, const char *const *paths, uint64_t rights) {
    for (; *paths; paths++)
        if (!allow(rules, *paths, rights)) return false;
    return true;
}

static bool restrict_files(const struct os_confinement *confinement, long version) {
    struct ruleset ruleset = {.handled_rights = FIRST_RIGHTS};
    if (version >= HAS_REFER) ruleset.handled_rights |= REFER;
    if (version >= HAS_TRUNCATE) ruleset.handled_rights |= TRUNCATE;
    if (version >= HAS_SCOPES) ruleset.scopes = SCOPE_ABSTRACT_SOCKETS | SCOPE_SIGNALS;
    int rules = (int)syscall(CREATE_RULESET, &ruleset, sizeof ruleset, 0);
    return rules >= 0 && allow_all(rules, confinement->readable, READING) &&
           allow_all(rules, confinement->writable, ruleset.handled_rights) &&
           allow(rules, "/dev/null", ruleset.handled_rights & RIGHTS_OF_A_FILE) &&
           syscall(RESTRICT_SELF, rules, 0) == 0;
}

/* Root could otherwise undo much of the rest. */
static bool drop_capabilities(void) {
    enum { THIRD_VERSION = 0x20080522, WORDS = 6 };
    uint32_t header[] = {THIRD_VERSION, 0};
    uint32_t none[WORDS] = {0};
    return syscall(SYS_capset, header, none) == 0;
}

/* Whoever started ffwd may have left files open for it. */
static void close_others_on_exec(void) {
    enum { USUAL_MOST_FILES = 1024 };
    if (syscall(CLOSE_RANGE, STDERR_FILENO + 1, ~0U, CLOSE_ON_EXEC) == 0) return;
    for (int file = STDERR_FILENO + 1; file < USUAL_MOST_FILES; file++)
        (void)fcntl(file, F_SETFD, FD_CLOEXEC);
}

/* One file may pass the limit by a byte, so that the launcher sees why it could not go on. */
bool confine_self(const struct os_confinement *confinement) {
    long version = landlock_version();
    rlim_t bytes = (rlim_t)confinement->most_bytes + 1;
    close_others_on_exec();
    (void)setrlimit(RLIMIT_FSIZE, &(struct rlimit){bytes, bytes}); /* or a lower one holds */
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 && restrict_files(confinement, version) &&
           drop_capabilities() && filter_system_calls(confinement->is_build, version < HAS_SCOPES);
}
#else
const char *os_confinement_obstacle(void) {
    return "that needs Linux";
}

bool confine_self(const struct os_confinement *confinement) {
    (void)confinement;
    errno = ENOSYS;
    return false;
}
#endif
