#include "cli/stress/launcher.h"

#include "cli/signals.h"
#include "cli/stress/processes.h"
#include "lib/bits.h"
#include "text/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { TICK_MILLISECONDS = 20 };
enum watched { OUTPUT, ERRORS, SIGNALS, REQUESTS, WATCHED };

static int signal_pipe[2];
static volatile sig_atomic_t told_to_end;

struct run {
    struct launcher launcher;
    const struct program *program;
    int64_t output_limit;
    pid_t child; /* also its process group */
    double started;
    struct pollfd watched[WATCHED];
    struct outcome outcome;
};

static void note_signal(int number) {
    int saved = errno;
    if (number != SIGCHLD) told_to_end = 1;
    ssize_t written = write(signal_pipe[1], "", 1); /* if it is full, poll wakes anyway */
    (void)written;
    errno = saved;
}

static double seconds_now(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* Returns an errno. The child gets a process group of its own and default signals. */
static int spawn(struct run *run, int output, int errors) {
    posix_spawn_file_actions_t files;
    posix_spawnattr_t attributes;
    sigset_t all;
    sigfillset(&all);
    if (posix_spawn_file_actions_init(&files) || posix_spawnattr_init(&attributes)) return ENOMEM;
    int failure = ENOMEM;
    if (!posix_spawn_file_actions_adddup2(&files, run->launcher.input, STDIN_FILENO) &&
        !posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO) &&
        !posix_spawn_file_actions_adddup2(&files, errors, STDERR_FILENO) &&
        !posix_spawnattr_setsigdefault(&attributes, &all) &&
        !posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF)) {
        char **command = run->program->command;
        failure = posix_spawnp(&run->child, command[0], &files, &attributes, command, environ);
    }
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&attributes);
    return failure;
}

static bool start_child(struct run *run) {
    int output[2] = {-1, -1};
    int errors[2] = {-1, -1};
    if (pipe2(output, O_CLOEXEC) != 0 || pipe2(errors, O_CLOEXEC) != 0 ||
        fcntl(output[0], F_SETFL, O_NONBLOCK) != 0 || fcntl(errors[0], F_SETFL, O_NONBLOCK) != 0)
        run->outcome.system_error = errno;
    else
        run->outcome.start_error = spawn(run, output[1], errors[1]);
    (void)close(output[1]);
    (void)close(errors[1]);
    int descriptor[WATCHED] = {output[0], errors[0], signal_pipe[0], run->launcher.socket};
    for (int i = 0; i < WATCHED; i++) run->watched[i] = (struct pollfd){descriptor[i], POLLIN, 0};
    run->started = seconds_now();
    return !run->outcome.system_error && !run->outcome.start_error;
}

static void keep_tail(struct outcome *outcome, const char *bytes, size_t count) {
    size_t fresh = FFWD_MIN(count, (size_t)ERROR_TAIL);
    size_t kept = FFWD_MIN(outcome->tail_length, ERROR_TAIL - fresh);
    memmove(outcome->tail, outcome->tail + outcome->tail_length - kept, kept);
    memcpy(outcome->tail + kept, bytes + count - fresh, fresh);
    outcome->tail_length = kept + fresh;
}

/* Takes one block from a pipe, and returns whether there was any. */
static bool take_block(struct run *run, enum watched which) {
    if (run->watched[which].fd < 0) return false;
    char block[STREAM_BLOCK];
    ptrdiff_t count = stream_read(run->watched[which].fd, block, sizeof block);
    if (count == 0) {
        (void)close(run->watched[which].fd);
        run->watched[which].fd = -1;
    }
    if (count <= 0) return false;
    if (which == ERRORS) keep_tail(&run->outcome, block, (size_t)count);
    if (which != OUTPUT) return true;
    run->outcome.output_bytes += count;
    if (!stream_write(run->launcher.output, block, (size_t)count))
        run->outcome.system_error = errno;
    return true;
}

static bool is_within_limits(const struct run *run) {
    const struct outcome *outcome = &run->outcome;
    return outcome->cpu_seconds <= run->program->time_limit &&
           outcome->wall_seconds <= program_deadline(run->program) &&
           outcome->peak_memory <= run->program->memory_limit &&
           outcome->output_bytes <= run->output_limit && !outcome->system_error;
}

static void record_usage(struct outcome *outcome, struct usage usage) {
    outcome->cpu_seconds = FFWD_MAX(outcome->cpu_seconds, usage.cpu_seconds);
    outcome->peak_memory = FFWD_MAX(outcome->peak_memory, usage.resident);
}

/* It stays unreaped, so that its pid still names its group. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

static void watch_child(struct run *run) {
    double measured = 0;
    while (!told_to_end && is_within_limits(run) && !has_ended(run->child)) {
        if (poll(run->watched, WATCHED, TICK_MILLISECONDS) > 0) {
            if (run->watched[REQUESTS].revents) return;
            for (enum watched which = OUTPUT; which <= SIGNALS; which++)
                if (run->watched[which].revents) take_block(run, which);
        }
        run->outcome.wall_seconds = seconds_now() - run->started;
        if (run->outcome.wall_seconds - measured < TICK_MILLISECONDS / 1e3) continue;
        measured = run->outcome.wall_seconds;
        record_usage(&run->outcome, processes_usage(run->child));
    }
}

static void end_child(struct run *run) {
    (void)kill(-run->child, SIGKILL);
    (void)kill(run->child, SIGKILL); /* it may have left its group */
    struct rusage used = {0};
    while (wait4(run->child, &run->outcome.wait_status, 0, &used) < 0 && errno == EINTR) continue;
    double cpu = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                 (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    record_usage(&run->outcome, (struct usage){cpu, (int64_t)used.ru_maxrss * 1024});
    processes_end_children();
    for (int blocks = 0; blocks < 64 && take_block(run, ERRORS); blocks++) continue;
    while (run->outcome.output_bytes <= run->output_limit && take_block(run, OUTPUT)) continue;
}

/* Children inherit these: a stack as large as the memory limit, and no core files. */
static void set_inherited_limits(const struct program *program) {
    struct rlimit stack;
    if (getrlimit(RLIMIT_STACK, &stack) == 0) {
        stack.rlim_cur = FFWD_MIN((rlim_t)program->memory_limit, stack.rlim_max);
        (void)setrlimit(RLIMIT_STACK, &stack);
    }
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
}

void launcher_serve(struct launcher launcher, const struct program *program) {
    if (pipe2(signal_pipe, O_CLOEXEC | O_NONBLOCK) != 0) _exit(1);
    (void)setpgid(0, 0); /* to outlive a signal to the command's group, and clean up */
    signals_handle(note_signal);
    (void)sigaction(SIGCHLD, &(struct sigaction){.sa_handler = note_signal, .sa_flags = SA_RESTART},
                    NULL);
    processes_adopt_orphans();
    set_inherited_limits(program);

    struct request request;
    while (!told_to_end &&
           recv(launcher.socket, &request, sizeof request, MSG_WAITALL) == sizeof request) {
        if (request.output_limit == 0) continue;
        struct run run = {launcher, program, request.output_limit, 0, 0, {{0}}, {0}};
        if (start_child(&run)) {
            watch_child(&run);
            end_child(&run);
        }
        (void)close(run.watched[OUTPUT].fd);
        (void)close(run.watched[ERRORS].fd);
        if (told_to_end ||
            send(launcher.socket, &run.outcome, sizeof run.outcome, MSG_NOSIGNAL) < 0)
            break;
    }
    _exit(0);
}
