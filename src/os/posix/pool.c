/* The launchers, seen from the command. */
#include "os/pool.h"

#include "os/files.h"
#include "os/posix/launcher.h"
#include "os/posix/posix.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static struct launcher launchers[OS_MOST_WORKERS];
static pid_t launcher_id[OS_MOST_WORKERS]; /* or -1 */
static bool is_interactive[OS_MOST_WORKERS];
static volatile sig_atomic_t launched;
static struct dialogue dialogue;

void posix_hang_up_pool(void) {
    int saved = errno;
    for (int worker = 0; worker < launched; worker++)
        (void)shutdown(launchers[worker].socket, SHUT_RDWR);
    errno = saved;
}

/* We may have other children: a shell hands us those of its >(...). */
void os_pool_close(void) {
    posix_hang_up_pool();
    while (launched > 0) {
        struct launcher *launcher = &launchers[--launched];
        pid_t id = launcher_id[launched];
        while (id > 0 && waitpid(id, NULL, 0) < 0 && errno == EINTR) continue;
        close_descriptor(&launcher->socket);
        close_descriptor(&launcher->input);
        close_descriptor(&launcher->output);
    }
}

/* A file without a name leaves nothing behind, however we end. */
static int open_nameless_file(void) {
#ifdef MFD_CLOEXEC
    int in_memory = memfd_create("ffwd", MFD_CLOEXEC); /* far quicker to empty than one on disk */
    if (in_memory >= 0) return in_memory;
#endif
    FILE *file = tmpfile();
    if (!file) return -1;
    int descriptor = fcntl(fileno(file), F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    (void)fclose(file);
    return descriptor;
}

static bool fork_launcher(void) {
    int ends[2];
    struct launcher launcher = {-1, open_nameless_file(), open_nameless_file()};
    if (launcher.input < 0 || launcher.output < 0 || !posix_socket_pair(ends)) return false;
    launcher.socket = ends[0];
    launchers[launched++] = launcher;
    pid_t child = fork();
    if (child == 0) {
        /* With no copy of our ends left open, a launcher notices even if we are killed. */
        for (int worker = 0; worker < launched; worker++) (void)close(launchers[worker].socket);
        launcher.socket = ends[1];
        launcher_serve(launcher);
    }
    launcher_id[launched - 1] = child;
    return close(ends[1]) == 0 && child > 0;
}

bool os_pool_open(int *workers) {
    while (launched < *workers)
        if (!fork_launcher()) return false;
    return true;
}

static bool rewind_file(int file) {
    return lseek(file, 0, SEEK_SET) == 0;
}

static bool refill_file(int file, const char *bytes, size_t count) {
    return rewind_file(file) && posix_write(file, bytes, count) &&
           ftruncate(file, (off_t)count) == 0 && rewind_file(file);
}

static bool send_bytes(int worker, const void *bytes, size_t count) {
    return send(launchers[worker].socket, bytes, count, MSG_NOSIGNAL) == (ssize_t)count;
}

static bool add_strings(struct buffer *all, const char *const *strings, size_t *count) {
    for (; strings && strings[*count]; ++*count)
        if (!buffer_append(all, strings[*count], strlen(strings[*count]) + 1)) return false;
    return true;
}

static bool add_line(struct buffer *all, const struct os_request *asked,
                     struct command_line *line) {
    const char *folder = asked->folder ? asked->folder : "";
    size_t before = all->length;
    const char *const *list[LISTS] = {
        [LIST_SETTINGS] = asked->settings, [LIST_WORDS] = asked->command};
    if (asked->confinement) {
        list[LIST_WRITABLE] = asked->confinement->writable;
        list[LIST_READABLE] = asked->confinement->readable;
        line->is_confined = true;
        line->is_build = asked->confinement->is_build;
        line->most_bytes = asked->confinement->most_bytes;
    }
    bool added = buffer_append(all, folder, strlen(folder) + 1);
    for (int i = 0; added && i < LISTS; i++) added = add_strings(all, list[i], &line->count[i]);
    line->limits = asked->limits;
    line->bytes = all->length - before;
    return added;
}

/* The request and its strings go together, so that the launcher wakes only once. */
bool os_pool_start(int worker, const struct os_request *asked) {
    struct request request = {.kind = RUN_ALONE,
                              .renewal = asked->renewal,
                              .probe_input = asked->probe_input,
                              .records = asked->records,
                              .accepting_status = asked->accepting_status};
    const struct os_request *second = asked->interactor ? asked->interactor : asked->server;
    if (second) request.kind = asked->interactor ? RUN_INTERACTIVE : RUN_FORKED;
    is_interactive[worker] = asked->interactor;
    struct buffer message = {0};
    bool started = buffer_append(&message, (const char *)&request, sizeof request) &&
                   add_line(&message, asked, &request.line[0]) &&
                   (!second || add_line(&message, second, &request.line[1]));
    if (started) memcpy(message.bytes, &request, sizeof request);
    started = started &&
              refill_file(launchers[worker].input, asked->input->bytes, asked->input->length) &&
              refill_file(launchers[worker].output, "", 0) &&
              send_bytes(worker, message.bytes, message.length);
    buffer_free(&message);
    return started;
}

void os_pool_cancel(int worker) {
    (void)send_bytes(worker, &(struct request){0},
                     sizeof(struct request)); /* a loss shows in the wait */
}

static bool receive(int socket, void *bytes, size_t count) {
    errno = EPIPE; /* if it ends early */
    return recv(socket, bytes, count, MSG_WAITALL) == (ssize_t)count;
}

static bool collect(int worker, struct outcome *outcome, struct buffer *output) {
    struct launcher launcher = launchers[worker];
    struct reply reply = {0};
    if (!receive(launcher.socket, &reply, REPLY_WITHOUT_ERRORS) ||
        (reply.outcome.errors.length > 0 &&
         !receive(launcher.socket, reply.outcome.errors.head, sizeof reply - REPLY_WITHOUT_ERRORS)))
        return false;
    *outcome = reply.outcome;
    if (is_interactive[worker] && !receive(launcher.socket, &dialogue, sizeof dialogue))
        return false;
    errno = reply.system_error;
    return !reply.system_error && rewind_file(launcher.output) &&
           buffer_read(output, os_source(launcher.output), SIZE_MAX);
}

const struct dialogue *os_pool_dialogue(void) {
    return &dialogue;
}

int os_pool_wait(struct outcome *outcome, struct buffer *output) {
    struct pollfd sockets[OS_MOST_WORKERS] = {{0}};
    int workers = launched;
    for (int worker = 0; worker < workers; worker++)
        sockets[worker] = (struct pollfd){launchers[worker].socket, POLLIN, 0};
    while (poll(sockets, (nfds_t)workers, -1) >= 0 || errno == EINTR) {
        for (int worker = 0; worker < workers; worker++)
            if (sockets[worker].revents) return collect(worker, outcome, output) ? worker : -1;
    }
    return -1;
}
