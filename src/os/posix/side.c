/* Starts a child, and collects its standard error and its usage. */
#include "os/posix/side.h"

#include "base/stream.h"
#include "os/posix/posix.h"
#include "os/posix/room.h"
#include "os/posix/spawn.h"
#include "os/system.h"

#include <fcntl.h>
#include <unistd.h>

bool open_watched_pipe(int ends[2]) {
    return posix_pipe(ends) && fcntl(ends[0], F_SETFL, O_NONBLOCK) == 0;
}

ptrdiff_t take_block(int *pipe, char *block, size_t most) {
    if (*pipe < 0) return 0;
    ptrdiff_t count = posix_read(*pipe, block, most);
    if (count == 0) close_descriptor(pipe);
    return FFWD_MAX(count, 0);
}

bool side_start(struct side *side, const struct command_line *line, int input, int output) {
    int errors[2];
    side->limits = line->limits;
    side->confined = line->is_confined ? line : NULL;
    side->errors = -1;
    if (!open_watched_pipe(errors)) return false;
    int streams[] = {input, output, errors[1], -1};
    side->outcome->start_error = spawn_child(line, streams, &side->child.id);
    if (side->outcome->start_error) side->child.id = 0;
    side->errors = errors[0];
    side->measured = os_seconds();
    return close(errors[1]) == 0;
}

bool side_take_errors(struct side *side) {
    char block[STREAM_BLOCK];
    ptrdiff_t count = take_block(&side->errors, block, sizeof block);
    errors_append(&side->outcome->errors, block, (size_t)count);
    return count > 0;
}

double side_tick(struct side *side) {
    double now = os_seconds();
    double elapsed = now - side->measured;
    if (elapsed < (double)TICK_MILLISECONDS / 1e3) return 0;
    side->measured = now;
    return elapsed;
}

void side_record(struct side *side, struct usage usage) {
    struct outcome *outcome = side->outcome;
    outcome->cpu_seconds = FFWD_MAX(outcome->cpu_seconds, usage.cpu_seconds);
    outcome->peak_memory = FFWD_MAX(outcome->peak_memory, usage.resident);
    outcome->own_seconds = side->blocked + outcome->cpu_seconds;
}

static void look_for_excess(struct side *side, int processes) {
    if (!side->confined) return;
    if (!side->confined->is_build && processes > OS_MOST_PROCESSES)
        side->outcome->excess = TOO_MANY_PROCESSES;
    if (has_filled_folders(side->confined)) side->outcome->excess = FOLDER_TOO_FULL;
}

struct usage side_measure(struct side *side) {
    struct usage usage = child_usage(&side->child);
    side_record(side, usage);
    look_for_excess(side, usage.processes);
    return usage;
}

void side_keep_time(struct side *side) {
    double elapsed = side_tick(side);
    if (elapsed > 0 && !side_measure(side).wants_processor) side->blocked += elapsed;
}

void side_end(struct side *side) {
    enum { MOST_BLOCKS_LEFT = 64 };
    if (side->child.id > 0) {
        side_record(side, child_end(&side->child));
        spawn_describe_end(side->child.wait_status, side->outcome);
        look_for_excess(side, 0);
        side->child.id = 0;
    }
    for (int blocks = 0; blocks < MOST_BLOCKS_LEFT && side_take_errors(side); blocks++) continue;
    close_descriptor(&side->errors);
}
