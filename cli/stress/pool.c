#include "cli/stress/pool.h"

#include "cli/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static struct launcher launchers[MOST_JOBS];
static volatile sig_atomic_t launched;

static bool pool_fault(struct fault *fault, int number) {
    return FAULT(fault, BLAME_SYSTEM, "cannot run the program: %s", strerror(number));
}

/* Safe in a signal handler. The launchers are our only children. */
void pool_close(void) {
    for (int job = 0; job < launched; job++) (void)shutdown(launchers[job].socket, SHUT_RDWR);
    while (wait(NULL) > 0 || errno == EINTR) continue;
}

static void close_and_die(int number) {
    pool_close();
    (void)signal(number, SIG_DFL);
    (void)raise(number);
}

/* A file without a name leaves nothing behind, however we end. */
static int open_nameless_file(void) {
    FILE *file = tmpfile();
    if (!file) return -1;
    int descriptor = fcntl(fileno(file), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    (void)fclose(file);
    return descriptor;
}

static bool fork_launcher(const struct program *program) {
    int ends[2];
    struct launcher launcher = {-1, open_nameless_file(), open_nameless_file()};
    if (launcher.input < 0 || launcher.output < 0 ||
        socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
        return false;
    launcher.socket = ends[0];
    launchers[launched++] = launcher;
    pid_t child = fork();
    if (child == 0) {
        /* With no copy of our ends left open, a launcher notices even if we are killed. */
        for (int job = 0; job < launched; job++) (void)close(launchers[job].socket);
        launcher.socket = ends[1];
        launcher_serve(launcher, program);
    }
    return close(ends[1]) == 0 && child > 0;
}

bool pool_open(int jobs, const struct program *program, struct fault *fault) {
    while (launched < jobs)
        if (!fork_launcher(program)) return pool_fault(fault, errno);
    signals_handle(close_and_die);
    return true;
}

static bool rewind_file(int descriptor) {
    return lseek(descriptor, 0, SEEK_SET) == 0;
}

static bool refill_file(int descriptor, const char *bytes, size_t count) {
    return rewind_file(descriptor) && stream_write(descriptor, bytes, count) &&
           ftruncate(descriptor, (off_t)count) == 0 && rewind_file(descriptor);
}

static bool send_request(int job, int64_t output_limit) {
    struct request request = {output_limit};
    return send(launchers[job].socket, &request, sizeof request, MSG_NOSIGNAL) == sizeof request;
}

bool pool_start(int job, const struct text *input, int64_t output_limit, struct fault *fault) {
    return (refill_file(launchers[job].input, input->bytes, input->length) &&
            refill_file(launchers[job].output, "", 0) && send_request(job, output_limit)) ||
           pool_fault(fault, errno);
}

void pool_cancel(int job) {
    (void)send_request(job, 0); /* a launcher that is gone shows in pool_wait */
}

static bool collect(struct launcher launcher, struct outcome *outcome, struct text *output,
                    struct fault *fault) {
    if (recv(launcher.socket, outcome, sizeof *outcome, MSG_WAITALL) != sizeof *outcome)
        return FAULT(fault, BLAME_SYSTEM, "the process that runs the program has ended");
    if (outcome->system_error) return pool_fault(fault, outcome->system_error);
    return (rewind_file(launcher.output) && text_read(output, launcher.output, SIZE_MAX)) ||
           pool_fault(fault, errno);
}

int pool_wait(struct outcome *outcome, struct text *output, struct fault *fault) {
    struct pollfd sockets[MOST_JOBS] = {{0}};
    int jobs = launched;
    for (int job = 0; job < jobs; job++)
        sockets[job] = (struct pollfd){launchers[job].socket, POLLIN, 0};
    while (poll(sockets, (nfds_t)jobs, -1) >= 0 || errno == EINTR) {
        for (int job = 0; job < jobs; job++)
            if (sockets[job].revents)
                return collect(launchers[job], outcome, output, fault) ? job : -1;
    }
    pool_fault(fault, errno);
    return -1;
}
