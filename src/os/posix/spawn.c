/* Gives a child its streams, limits and environment, and starts it. */
#include "os/posix/spawn.h"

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

typedef int starter(char **command, char **environment, const int streams[4], pid_t *child);

static int spawn(char **command, char **environment, const int streams[4], pid_t *child) {
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t all;
    sigfillset(&all);
    if (posix_spawn_file_actions_init(&files) || posix_spawnattr_init(&attributes)) return ENOMEM;
    int failure = 0;
    for (int i = 0; i < 3 && !failure; i++)
        failure = posix_spawn_file_actions_adddup2(&files, streams[i], i);
    if (!failure) failure = posix_spawnattr_setsigdefault(&attributes, &all);
    if (!failure)
        failure =
            posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    if (!failure)
        failure = posix_spawnp(child, command[0], &files, &attributes, command, environment);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

/* posix_spawn has no way to say that. A child that cannot start the command just ends. */
static int fork_adopter(char **command, char **environment, const int streams[4], pid_t *child) {
    *child = fork();
    if (*child != 0) return *child < 0 ? errno : 0;
    child_adopt_orphans();
    for (int number = 1; number < NSIG; number++) (void)signal(number, SIG_DFL);
    for (int i = 0; i < 4; i++)
        if (dup2(streams[i], i) < 0 || fcntl(i, F_SETFD, 0) != 0) _exit(1);
    environ = environment;
    if (setpgid(0, 0) == 0) execvp(command[0], command);
    _exit(1);
}

static bool is_set_in(char *const *settings, size_t count, const char *setting) {
    size_t name = strcspn(setting, "=") + 1;
    for (size_t i = 0; i < count; i++)
        if (strncmp(settings[i], setting, name) == 0) return true;
    return false;
}

static int start_with(starter *start, const struct command_line *request, const int streams[4],
                      pid_t *child) {
    char *strings = request->strings;
    size_t inherited = 0;
    while (environ[inherited]) inherited++;
    /* The settings replace inherited ones of the same name; the command follows its NULL. */
    char **environment = calloc(request->settings + inherited + request->words + 2, sizeof(char *));
    if (!environment) return ENOMEM;
    char **command = environment + request->settings + inherited + 1;
    const char *folder = strings;
    for (size_t i = 0; i < request->settings; i++) environment[i] = strings += strlen(strings) + 1;
    char **next = environment + request->settings;
    for (size_t i = 0; i < inherited; i++)
        if (!is_set_in(environment, request->settings, environ[i])) *next++ = environ[i];
    for (size_t i = 0; i < request->words; i++) command[i] = strings += strlen(strings) + 1;

    set_inherited_limits(request->limits);
    int home = *folder ? open(".", O_RDONLY | O_CLOEXEC) : -1;
    int failure =
        *folder && chdir(folder) != 0 ? errno : start(command, environment, streams, child);
    if (home >= 0 && fchdir(home) == 0) (void)close(home);
    free(environment);
    if (!failure) child_keep_apart(*child);
    return failure;
}

int spawn_child(const struct command_line *line, const int streams[4], pid_t *child) {
    return start_with(spawn, line, streams, child);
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
