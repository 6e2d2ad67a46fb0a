/* Runs one program at a time, and watches its output and its limits. */
#include "os/posix/launcher.h"

#include "base/stream.h"
#include "os/posix/posix.h"
#include "os/posix/processes.h"
#include "os/posix/spawn.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 20, PROBE_BYTES = 4096 };
enum watched { OUTPUT, ERRORS, SIGNALS, REQUESTS, WATCHED };

static int signal_pipe[2];
static volatile sig_atomic_t told_to_end;

struct run {
    struct launcher launcher;
    struct request request;
    int probe; /* the pipe that stands in for the input, or -1 */
    ptrdiff_t probe_bytes;
    struct child child;
    struct pollfd watched[WATCHED];
    struct reply reply;
};

static void note_signal(int number) {
    int saved = errno;
    if (number != SIGCHLD) told_to_end = 1;
    ssize_t written = write(signal_pipe[1], "", 1); /* if it is full, poll wakes anyway */
    (void)written;
    errno = saved;
}

/* A file can be mapped or opened again without a trace, but what is read from a pipe is gone. */
static bool open_probe(struct run *run) {
    char start[PROBE_BYTES];
    int ends[2];
    run->probe_bytes = posix_read(run->launcher.input, start, sizeof start);
    if (run->probe_bytes < 0 || !posix_pipe(ends)) return false;
    run->probe = ends[0];
    bool written = posix_write(ends[1], start, (size_t)run->probe_bytes);
    return close(ends[1]) == 0 && written;
}

static bool is_input_unread(const struct run *run) {
    int left = 0;
    if (run->probe < 0) return lseek(run->launcher.input, 0, SEEK_CUR) == 0;
    return ioctl(run->probe, FIONREAD, &left) == 0 && left == run->probe_bytes;
}

static bool start_child(struct run *run, char *strings) {
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    if (!posix_pipe(output) || !posix_pipe(errors) || fcntl(output[0], F_SETFL, O_NONBLOCK) != 0 ||
        fcntl(errors[0], F_SETFL, O_NONBLOCK) != 0 ||
        (run->request.probe_input && !open_probe(run))) {
        run->reply.system_error = errno;
    } else {
        int streams[] = {run->probe < 0 ? run->launcher.input : run->probe, output[1], errors[1]};
        run->reply.outcome.start_error =
            spawn_child(&run->request, strings, streams, &run->child.id);
    }
    (void)close(output[1]);
    (void)close(errors[1]);
    int descriptor[WATCHED] = {output[0], errors[0], signal_pipe[0], run->launcher.socket};
    for (int i = 0; i < WATCHED; i++) run->watched[i] = (struct pollfd){descriptor[i], POLLIN, 0};
    return !run->reply.system_error && !run->reply.outcome.start_error;
}

/* Takes one block from a pipe, and returns whether there was any. */
static bool take_block(struct run *run, enum watched which) {
    if (run->watched[which].fd < 0) return false;
    char block[STREAM_BLOCK];
    ptrdiff_t count = posix_read(run->watched[which].fd, block, sizeof block);
    if (count == 0) {
        (void)close(run->watched[which].fd);
        run->watched[which].fd = -1;
    }
    if (count <= 0) return false;
    if (which == ERRORS) errors_append(&run->reply.outcome.errors, block, (size_t)count);
    if (which != OUTPUT) return true;
    run->reply.outcome.output_bytes += count;
    if (!posix_write(run->launcher.output, block, (size_t)count)) run->reply.system_error = errno;
    return true;
}

static void record_usage(struct outcome *outcome, struct usage usage) {
    outcome->cpu_seconds = FFWD_MAX(outcome->cpu_seconds, usage.cpu_seconds);
    outcome->peak_memory = FFWD_MAX(outcome->peak_memory, usage.resident);
}

/* A run's own time is its CPU time and the ticks at which it did not want a processor. */
static void watch_child(struct run *run) {
    struct outcome *outcome = &run->reply.outcome;
    double measured = os_seconds();
    double blocked = 0;
    while (!told_to_end && !run->reply.system_error &&
           outcome_is_within(outcome, run->request.limits) && !child_has_ended(&run->child)) {
        if (poll(run->watched, WATCHED, TICK_MILLISECONDS) > 0) {
            if (run->watched[REQUESTS].revents) return;
            for (enum watched which = OUTPUT; which <= SIGNALS; which++)
                if (run->watched[which].revents) take_block(run, which);
        }
        double now = os_seconds();
        if (now - measured < (double)TICK_MILLISECONDS / 1e3) continue;
        struct usage usage = child_usage(&run->child);
        record_usage(outcome, usage);
        if (!usage.wants_processor) blocked += now - measured;
        measured = now;
        outcome->own_seconds = blocked + outcome->cpu_seconds;
    }
}

static void serve_run(struct run *run, char *strings) {
    struct outcome *outcome = &run->reply.outcome;
    if (start_child(run, strings)) {
        watch_child(run);
        record_usage(outcome, child_end(&run->child));
        spawn_describe_end(run->child.wait_status, outcome);
        outcome->input_unread = is_input_unread(run);
        for (int blocks = 0; blocks < 64 && take_block(run, ERRORS); blocks++) continue;
        while (outcome->output_bytes <= run->request.limits.output && take_block(run, OUTPUT))
            continue;
    }
    (void)close(run->watched[OUTPUT].fd);
    (void)close(run->watched[ERRORS].fd);
    (void)close(run->probe);
}

static bool receive(int socket, void *bytes, size_t count) {
    return !told_to_end && recv(socket, bytes, count, MSG_WAITALL) == (ssize_t)count;
}

void launcher_serve(struct launcher launcher) {
    if (!posix_pipe(signal_pipe) || fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK) != 0) _exit(1);
    (void)setpgid(0, 0);        /* to outlive a signal to the command's group, and clean up */
    (void)close(STDOUT_FILENO); /* whoever reads the command's output must not wait for us */
    (void)open("/dev/null", O_WRONLY);
    posix_handle_interrupts(note_signal);
    (void)sigaction(
        SIGCHLD,
        &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART | SA_NOCLDSTOP},
        NULL);
    child_adopt_orphans();

    for (struct request request; receive(launcher.socket, &request, sizeof request);) {
        if (request.words == 0) continue;
        char *strings = malloc(request.bytes);
        if (!strings || !receive(launcher.socket, strings, request.bytes)) _exit(1);
        struct run run = {.launcher = launcher, .request = request, .probe = -1};
        serve_run(&run, strings);
        free(strings);
        size_t bytes = run.reply.outcome.errors.length ? sizeof run.reply : REPLY_WITHOUT_ERRORS;
        if (told_to_end || !posix_write(launcher.socket, &run.reply, bytes)) break;
    }
    _exit(0);
}
