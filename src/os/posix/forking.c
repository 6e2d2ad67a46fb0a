/* Keeps a launcher's fork servers, and watches their children as if they were its own. */
#include "os/posix/forking.h"

#include "base/stream.h"
#include "os/posix/posix.h"
#include "os/posix/side.h"
#include "os/posix/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { MOST_SERVERS = 4, PATIENCE_MILLISECONDS = 3000 };
/* So many runs are new processes. A server then lasts one run more for each so many that have been,
 * so 200 runs try some 80 starts, and 5,000 runs some 180. */
enum { RUNS_A_STEP = 32, LONGEST_LIFE = 256 };
enum { START_MICROSECONDS, TELLS_STARTS_APART, GREETING_NUMBERS };
enum { WAIT_STATUS, MICROSECONDS, RESIDENT_KB, LEAVES_ORPHANS, REPORT_NUMBERS };

struct server {
    struct command_line line; /* with no strings if this place is free */
    struct child child;       /* with no id unless it is running */
    bool is_broken;
    int socket;
    int output[2];
    int errors[2];
    int64_t greeting[GREETING_NUMBERS];
    int64_t runs;  /* of the program, forked or not */
    int64_t forks; /* since the server's latest start */
};

static struct server servers[MOST_SERVERS];

static void stop_server(struct server *server) {
    if (server->child.id > 0) (void)child_end(&server->child);
    server->child = (struct child){0};
    int *files[] = {&server->socket, &server->output[0], &server->output[1], &server->errors[0],
                    &server->errors[1]};
    for (size_t i = 0; server->line.strings && i < FFWD_COUNT(files); i++)
        close_descriptor(files[i]);
    end_orphans();
}

void end_fork_servers(void) {
    for (int i = 0; i < MOST_SERVERS; i++)
        if (servers[i].child.id > 0) stop_server(&servers[i]);
}

static bool receive_numbers(const struct server *server, int64_t *number, size_t count) {
    struct pollfd socket = {server->socket, POLLIN, 0};
    ssize_t bytes = (ssize_t)(count * sizeof *number);
    if (recv(server->socket, number, (size_t)bytes, MSG_DONTWAIT | MSG_PEEK) != bytes &&
        poll(&socket, 1, PATIENCE_MILLISECONDS) == 0)
        return false;
    return recv(server->socket, number, (size_t)bytes, MSG_WAITALL) == bytes;
}

static bool start_server(struct server *server, int input) {
    int ends[2] = {-1, -1};
    bool is_ready = open_watched_pipe(server->output) && open_watched_pipe(server->errors) &&
                    posix_socket_pair(ends);
    int streams[] = {input, server->output[1], server->errors[1], ends[1]};
    server->socket = ends[0];
    if (!is_ready || spawn_adopter(&server->line, streams, &server->child.id) != 0)
        server->child.id = 0;
    close_descriptor(&ends[1]);
    server->forks = 0;
    return server->child.id > 0 && receive_numbers(server, server->greeting, GREETING_NUMBERS);
}

static bool serves(const struct server *server, const struct command_line *line) {
    if (!server->line.strings || server->line.bytes != line->bytes) return false;
    return server->line.limits.memory == line->limits.memory &&
           memcmp(server->line.strings, line->strings, line->bytes) == 0;
}

/* A new one takes the place of the oldest. NULL if memory runs out. */
static struct server *server_for(const struct command_line *line) {
    static int oldest;
    for (int i = 0; i < MOST_SERVERS; i++)
        if (serves(&servers[i], line)) return &servers[i];
    struct server *server = &servers[oldest++ % MOST_SERVERS];
    stop_server(server);
    free(server->line.strings);
    *server = (struct server){*line, .socket = -1, .output = {-1, -1}, .errors = {-1, -1}};
    server->line.strings = malloc(line->bytes);
    if (!server->line.strings) return NULL;
    memcpy(server->line.strings, line->strings, line->bytes);
    return server;
}

/* Returns whether the child has ended by itself. */
static bool watch_fork(struct run *run, struct server *server, struct side *side) {
    while (outcome_is_within(side->outcome, side->limits)) {
        struct pollfd watched[3 + OWN_WATCHES] = {
            {server->output[0], POLLIN, 0}, {side->errors, POLLIN, 0}, {server->socket, POLLIN, 0}};
        if (!run_wait(run, watched, 3)) break;
        if (watched[2].revents) return true;
        if (watched[0].revents) run_take_output(run, &server->output[0]);
        if (watched[1].revents) side_take_errors(side);
        side_keep_time(side);
    }
    return false;
}

/* A run may have made its streams non-blocking, and the next one shares them. */
static bool reset_streams(const struct server *server, int input) {
    return fcntl(input, F_SETFL, 0) == 0 && fcntl(server->output[1], F_SETFL, 0) == 0 &&
           fcntl(server->errors[1], F_SETFL, 0) == 0;
}

/* The time that the server took to start counts for every run, as it would in a new process. */
static bool fork_once(struct run *run, struct server *server) {
    struct outcome *outcome = &run->reply.outcome;
    int64_t id;
    int64_t report[REPORT_NUMBERS];
    if (!reset_streams(server, run->launcher.input)) return false;
    if (!posix_write(server->socket, "", 1) || !receive_numbers(server, &id, 1) || id <= 1)
        return false;
    struct side side = {.limits = run->request.line[0].limits,
                        .outcome = outcome,
                        .child = {.id = (pid_t)id, .is_forked = true},
                        .errors = server->errors[0]};
    (void)side_tick(&side);
    if (!watch_fork(run, server, &side)) (void)kill(side.child.id, SIGKILL);
    if (!receive_numbers(server, report, REPORT_NUMBERS)) return false;
    double seconds = (double)(report[MICROSECONDS] + server->greeting[START_MICROSECONDS]) / 1e6;
    side_record(&side,
                (struct usage){.cpu_seconds = seconds, .resident = report[RESIDENT_KB] << 10});
    spawn_describe_end((int)report[WAIT_STATUS], outcome);
    outcome->was_forked = true;
    outcome->input_unread = lseek(run->launcher.input, 0, SEEK_CUR) == 0;
    while (outcome_is_within(outcome, side.limits) && run_take_output(run, &server->output[0]))
        continue;
    while (!report[LEAVES_ORPHANS] && side_take_errors(&side)) continue;
    if (report[LEAVES_ORPHANS] || !outcome_is_within(outcome, side.limits)) stop_server(server);
    return true;
}

/* How many forks the present server may give. None means a new process. */
static int64_t life_of(const struct server *server, enum renewal renewal) {
    if (renewal == RENEW_NOW) return 1;
    if (renewal == RENEW_NEVER || !server->greeting[TELLS_STARTS_APART]) return INT64_MAX;
    if (server->runs <= RUNS_A_STEP) return 0;
    return FFWD_MIN(1 + server->runs / RUNS_A_STEP, LONGEST_LIFE);
}

bool run_forked(struct run *run) {
    enum renewal renewal = run->request.renewal;
    if (!can_survey_processes()) return false;
    struct server *server = server_for(&run->request.line[1]);
    if (!server || server->is_broken) return false;
    if (renewal != RENEW_NEVER) server->runs++;
    if (server->forks >= FFWD_MAX(life_of(server, renewal), 1)) stop_server(server);
    bool is_running = server->child.id > 0 || start_server(server, run->launcher.input);
    if (is_running && life_of(server, renewal) == 0) return false;
    server->forks++;
    if (is_running && fork_once(run, server)) return true;
    server->is_broken = true;
    stop_server(server);
    run->reply = (struct reply){0};
    (void)lseek(run->launcher.input, 0, SEEK_SET);
    (void)lseek(run->launcher.output, 0, SEEK_SET);
    if (ftruncate(run->launcher.output, 0) != 0) run->reply.system_error = EIO;
    return false;
}
