/* Starts this command again as a child, on POSIX. */
#include "os/self.h"

#include "os/posix/posix.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static pid_t child;
static int channel = -1;

bool os_self_start(const char *const *arguments) {
    const char *path = access("/proc/self/exe", X_OK) == 0 ? "/proc/self/exe" : arguments[0];
    posix_spawn_file_actions_t files;
    int ends[2];
    close_descriptor(&channel);
    if (!posix_socket_pair(ends) || posix_spawn_file_actions_init(&files) != 0) return false;
    channel = ends[0];
    int failure = posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
    if (!failure)
        failure =
            posix_spawnp(&child, path, &files, NULL, (char *const *)arguments, posix_environment());
    posix_spawn_file_actions_destroy(&files);
    close_descriptor(&ends[1]);
    errno = failure;
    return !failure;
}

bool os_self_listen(struct buffer *told) {
    char block[STREAM_BLOCK];
    for (ssize_t count; (count = recv(channel, block, sizeof block, MSG_DONTWAIT)) > 0;)
        if (!buffer_append(told, block, (size_t)count)) return false;
    return true;
}

int os_self_status(void) {
    int status;
    if (waitpid(child, &status, WNOHANG) != child) return OS_STILL_RUNNING;
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/* Closing the channel is the signal, and also frees a child that is waiting to write to it. */
void os_self_stop(void) {
    close_descriptor(&channel);
    while (waitpid(child, NULL, 0) < 0 && errno == EINTR) continue;
}

static void end_if_parent_is_gone(int number) {
    int saved = errno;
    char byte;
    (void)number;
    bool is_open = recv(STDIN_FILENO, &byte, 1, MSG_DONTWAIT) < 0 && errno == EAGAIN;
    if (!is_open) (void)raise(SIGTERM);
    errno = saved;
}

/* However the parent ends, its end of the channel closes, and that brings a SIGIO. */
void os_self_join_parent(void) {
    struct sigaction action = {.sa_handler = end_if_parent_is_gone, .sa_flags = SA_RESTART};
    (void)signal(SIGTERM, SIG_DFL);
    (void)sigaction(SIGIO, &action, NULL);
    (void)fcntl(STDIN_FILENO, F_SETOWN, getpid());
    (void)fcntl(STDIN_FILENO, F_SETFL, O_ASYNC);
    end_if_parent_is_gone(SIGIO);
}

bool os_self_tell(const char *bytes, size_t count) {
    return send(STDIN_FILENO, bytes, count, MSG_NOSIGNAL) == (ssize_t)count;
}

void os_nap(int milliseconds) {
    (void)nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000L}, NULL);
}
