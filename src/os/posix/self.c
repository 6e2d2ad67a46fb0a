/* Starts this command again as a child, on POSIX. */
#include "os/self.h"

#include "os/posix/posix.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static pid_t child;

bool os_self_start(const char *const *arguments) {
    const char *path = access("/proc/self/exe", X_OK) == 0 ? "/proc/self/exe" : arguments[0];
    errno = posix_spawnp(&child, path, NULL, NULL, (char *const *)arguments, posix_environment());
    return errno == 0;
}

int os_self_status(void) {
    int status;
    if (waitpid(child, &status, WNOHANG) != child) return OS_STILL_RUNNING;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void os_self_stop(void) {
    (void)kill(child, SIGTERM);
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
}

void os_nap(int milliseconds) {
    (void)nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000L}, NULL);
}
