/* Gives a child its streams, limits and environment, and starts it. */
#include "os/posix/spawn.h"

#include "os/posix/confine.h"
#include "os/posix/posix.h"
#include "os/posix/processes.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <crt_externs.h>
#define environ (*_NSGetEnviron())
#endif

char **posix_environment(void) {
    return environ;
}

/* The stack may be as large as the memory. glibc makes each thread's stack as large as a finite
 * limit, which then fails to map, so a very large one is lifted altogether. */
static void set_inherited_limits(struct limits limits) {
    enum { MOST_FINITE_STACK = 1 << 30 };
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack.rlim_cur =
            FFWD_MIN((rlim_t)FFWD_MIN(limits.memory, MOST_FINITE_STACK), stack.rlim_max);
        if (limits.memory > MOST_FINITE_STACK && stack.rlim_max == RLIM_INFINITY)
            stack.rlim_cur = RLIM_INFINITY;
        (void)setrlimit(RLIMIT_STACK, &stack);
    }
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

/* A command line's lists, each up to a NULL. The settings are the whole environment. */
struct start {
    const struct command_line *line;
    char **list[LISTS];
    const int *streams;
};

typedef int starter(const struct start *start, pid_t *child);

static int spawn(const struct start *start, pid_t *child) {
    char **command = start->list[LIST_WORDS];
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t all;
    sigfillset(&all);
    if (posix_spawn_file_actions_init(&files) || posix_spawnattr_init(&attributes)) return ENOMEM;
    int failure = 0;
    for (int i = 0; i < 3 && !failure; i++)
        failure = posix_spawn_file_actions_adddup2(&files, start->streams[i], i);
    if (!failure) failure = posix_spawnattr_setsigdefault(&attributes, &all);
    if (!failure)
        failure =
            posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    if (!failure)
        failure = posix_spawnp(child, command[0], &files, &attributes, command,
                               start->list[LIST_SETTINGS]);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

/* In a forked child, does what posix_spawn would. */
static bool take_over(const struct start *start) {
    for (int number = 1; number < NSIG; number++) (void)signal(number, SIG_DFL);
    for (int i = 0; i < 4 && start->streams[i] >= 0; i++)
        if (dup2(start->streams[i], i) < 0 || fcntl(i, F_SETFD, 0) != 0) return false;
    return setpgid(0, 0) == 0;
}

static void execute(const struct start *start) {
    environ = start->list[LIST_SETTINGS];
    execvp(start->list[LIST_WORDS][0], start->list[LIST_WORDS]);
}

/* A child that cannot start the command just ends. */
static int fork_adopter(const struct start *start, pid_t *child) {
    *child = fork();
    if (*child != 0) return *child < 0 ? errno : 0;
    child_adopt_orphans();
    if (take_over(start)) execute(start);
    _exit(1);
}

/* The child sends its errno through a pipe, which a successful exec closes instead. */
static int fork_confined(const struct start *start, pid_t *child) {
    struct os_confinement confinement = {(const char *const *)start->list[LIST_READABLE],
                                         (const char *const *)start->list[LIST_WRITABLE],
                                         start->line->most_bytes, start->line->is_build};
    int report[2];
    if (!posix_pipe(report)) return errno;
    *child = fork();
    if (*child == 0) {
        if (take_over(start) && confine_self(&confinement)) execute(start);
        (void)posix_write(report[1], &errno, sizeof errno);
        _exit(1);
    }
    int failure = *child < 0 ? errno : 0;
    close_descriptor(&report[1]);
    if (posix_read(report[0], &failure, sizeof failure) > 0) (void)waitpid(*child, NULL, 0);
    close_descriptor(&report[0]);
    return failure;
}

static bool is_set_in(char *const *settings, size_t count, const char *setting) {
    size_t name = strcspn(setting, "=") + 1;
    for (size_t i = 0; i < count; i++)
        if (strncmp(settings[i], setting, name) == 0) return true;
    return false;
}

/* Gives the one array that the lists lie in, for the caller to free, or NULL. The settings replace
 * inherited ones of the same name. */
static char **split_lists(struct start *start) {
    const struct command_line *line = start->line;
    size_t inherited = 0;
    while (!line->is_confined && environ[inherited]) inherited++;
    size_t places = inherited + LISTS;
    for (int list = 0; list < LISTS; list++) places += line->count[list];
    char **all = calloc(places, sizeof *all);
    char **next = all;
    char *string = line->strings;
    for (int list = 0; all && list < LISTS; list++) {
        start->list[list] = next;
        for (size_t i = 0; i < line->count[list]; i++) *next++ = string += strlen(string) + 1;
        for (size_t i = 0; list == LIST_SETTINGS && i < inherited; i++)
            if (!is_set_in(start->list[list], line->count[list], environ[i])) *next++ = environ[i];
        next++;
    }
    return all;
}

static int start_with(starter *begin, const struct command_line *line, const int streams[4],
                      pid_t *child) {
    struct start start = {.line = line, .streams = streams};
    char **all = split_lists(&start);
    if (!all) return ENOMEM;
    const char *folder = line->strings;
    set_inherited_limits(line->limits);
    int home = *folder ? open(".", O_RDONLY | O_CLOEXEC) : -1;
    int failure = *folder && chdir(folder) != 0 ? errno : begin(&start, child);
    if (home >= 0 && fchdir(home) == 0) (void)close(home);
    free(all);
    if (!failure) child_keep_apart(*child);
    return failure;
}

int spawn_child(const struct command_line *line, const int streams[4], pid_t *child) {
    return start_with(line->is_confined ? fork_confined : spawn, line, streams, child);
}

int spawn_adopter(const struct command_line *line, const int streams[4], pid_t *child) {
    return start_with(fork_adopter, line, streams, child);
}

void spawn_describe_end(int wait_status, struct outcome *outcome) {
#define NAMED(signal) [signal] = #signal
    static const char *const name[128] = {
        NAMED(SIGABRT), NAMED(SIGALRM), NAMED(SIGBUS),  NAMED(SIGFPE),  NAMED(SIGHUP),
        NAMED(SIGILL),  NAMED(SIGINT),  NAMED(SIGKILL), NAMED(SIGPIPE), NAMED(SIGQUIT),
        NAMED(SIGSEGV), NAMED(SIGSYS),  NAMED(SIGTERM), NAMED(SIGTRAP), NAMED(SIGUSR1),
        NAMED(SIGUSR2), NAMED(SIGXCPU), NAMED(SIGXFSZ)};
    if (!WIFSIGNALED(wait_status)) {
        outcome->status = WEXITSTATUS(wait_status);
        return;
    }
    int number = WTERMSIG(wait_status);
    (void)snprintf(outcome->crash, sizeof outcome->crash, "killed by %s (%s)",
                   name[number] ? name[number] : "a signal", strsignal(number));
}
