/* Takes requests, and does the plain kind of run: one new process, with a file as its input. */
#include "os/posix/launcher.h"

#include "base/stream.h"
#include "os/posix/dialogue.h"
#include "os/posix/forking.h"
#include "os/posix/posix.h"
#include "os/posix/side.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PROBE_BYTES = 4096 };

static int signal_pipe[2];
static volatile sig_atomic_t told_to_end;

static void note_signal(int number) {
    int saved = errno;
    if (number != SIGCHLD) told_to_end = 1;
    ssize_t written = write(signal_pipe[1], "", 1); /* if it is full, poll wakes anyway */
    (void)written;
    errno = saved;
}

bool run_wait(struct run *run, struct pollfd *watched, size_t count) {
    char signals[64];
    watched[count] = (struct pollfd){signal_pipe[0], POLLIN, 0};
    watched[count + 1] = (struct pollfd){run->launcher.socket, POLLIN, 0};
    if (poll(watched, (nfds_t)(count + OWN_WATCHES), TICK_MILLISECONDS) <= 0)
        for (size_t i = 0; i < count + OWN_WATCHES; i++) watched[i].revents = 0;
    if (watched[count].revents) (void)take_block(&signal_pipe[0], signals, sizeof signals);
    return !told_to_end && !watched[count + 1].revents && !run->reply.system_error;
}

bool run_take_output(struct run *run, int *pipe) {
    char block[STREAM_BLOCK];
    ptrdiff_t count = take_block(pipe, block, sizeof block);
    run->reply.outcome.output_bytes += count;
    if (!posix_write(run->launcher.output, block, (size_t)count)) run->reply.system_error = errno;
    return count > 0;
}

/* A file can be mapped or opened again without a trace, but what is read from a pipe is gone. */
struct probe {
    int pipe; /* that stands in for the input, or -1 */
    ptrdiff_t bytes;
};

static bool open_probe(struct probe *probe, int input) {
    char start[PROBE_BYTES];
    int ends[2];
    probe->bytes = posix_read(input, start, sizeof start);
    if (probe->bytes < 0 || !posix_pipe(ends)) return false;
    probe->pipe = ends[0];
    bool written = posix_write(ends[1], start, (size_t)probe->bytes);
    return close(ends[1]) == 0 && written;
}

static bool is_input_unread(struct probe probe, int input) {
    int left = 0;
    if (probe.pipe < 0) return lseek(input, 0, SEEK_CUR) == 0;
    return ioctl(probe.pipe, FIONREAD, &left) == 0 && left == probe.bytes;
}

static void watch_child(struct run *run, struct side *side, int *output) {
    while (outcome_is_within(side->outcome, side->limits) && !child_has_ended(&side->child)) {
        struct pollfd watched[2 + OWN_WATCHES] = {{*output, POLLIN, 0}, {side->errors, POLLIN, 0}};
        if (!run_wait(run, watched, 2)) return;
        if (watched[0].revents) run_take_output(run, output);
        if (watched[1].revents) side_take_errors(side);
        side_keep_time(side);
    }
}

static void run_alone(struct run *run) {
    struct side side = {.outcome = &run->reply.outcome, .errors = -1};
    struct probe probe = {-1, 0};
    int input = run->launcher.input;
    int output[2] = {-1, -1};
    bool is_ready = open_watched_pipe(output);
    if (is_ready && run->request.probe_input) is_ready = open_probe(&probe, input);
    if (!is_ready ||
        !side_start(&side, &run->request.line[0], probe.pipe < 0 ? input : probe.pipe, output[1]))
        run->reply.system_error = errno;
    close_descriptor(&output[1]);
    if (side.child.id > 0) watch_child(run, &side, &output[0]);
    side_end(&side);
    end_orphans();
    side.outcome->input_unread = is_input_unread(probe, input);
    while (side.outcome->output_bytes <= side.limits.output && run_take_output(run, &output[0]))
        continue;
    close_descriptor(&output[0]);
    close_descriptor(&probe.pipe);
}

static bool receive(int socket, void *bytes, size_t count) {
    return !told_to_end &&
           (count == 0 || recv(socket, bytes, count, MSG_WAITALL) == (ssize_t)count);
}

static bool send_reply(const struct run *run) {
    int socket = run->launcher.socket;
    size_t bytes = run->reply.outcome.errors.length ? sizeof run->reply : REPLY_WITHOUT_ERRORS;
    if (told_to_end || !posix_write(socket, &run->reply, bytes)) return false;
    return run->request.kind != RUN_INTERACTIVE ||
           posix_write(socket, &run->dialogue, sizeof run->dialogue);
}

static bool serve_request(struct run *run) {
    struct command_line *line = run->request.line;
    char *strings = malloc(line[0].bytes + line[1].bytes);
    bool well = strings && receive(run->launcher.socket, strings, line[0].bytes + line[1].bytes);
    if (well) {
        line[0].strings = strings;
        line[1].strings = strings + line[0].bytes;
        run->reply = (struct reply){0};
        if (run->request.kind == RUN_INTERACTIVE)
            run_interactive(run);
        else if (run->request.kind != RUN_FORKED || !run_forked(run))
            run_alone(run);
    }
    free(strings);
    return well && send_reply(run);
}

void launcher_serve(struct launcher launcher) {
    static struct run run;
    if (!posix_pipe(signal_pipe) || fcntl(signal_pipe[1], F_SETFL, O_NONBLOCK) != 0) _exit(1);
    (void)setpgid(0, 0);        /* to outlive a signal to the command's group, and clean up */
    (void)close(STDOUT_FILENO); /* whoever reads the command's output must not wait for us */
    (void)open("/dev/null", O_WRONLY);
    (void)signal(SIGPIPE, SIG_IGN);
    posix_handle_interrupts(note_signal);
    (void)sigaction(
        SIGCHLD,
        &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART | SA_NOCLDSTOP},
        NULL);
    child_adopt_orphans();
    run.launcher = launcher;
    while (receive(launcher.socket, &run.request, sizeof run.request))
        if (run.request.kind != RUN_NOTHING && !serve_request(&run)) break;
    end_fork_servers();
    _exit(0);
}
