/* The runs that are under way, on Windows. One loop watches them all. */
#include "os/pool.h"

#include "os/system.h"
#include "os/windows/dialogue.h"

#include <errno.h>

enum { TICK_MILLISECONDS = 5, BLOCKS_A_TICK = 64, MOST_RUNS = MAXIMUM_WAIT_OBJECTS / SPEAKERS };

struct run {
    bool is_busy;
    bool is_cancelled;
    bool is_interactive;
    struct talk talk; /* a run that is not interactive has only the program's side */
    HANDLE input;
    HANDLE output_pipe;
    double measured;
    struct buffer output;
};

static struct run runs[MOST_RUNS];
static struct dialogue dialogue;

static struct side *program_of(struct run *run) {
    return &run->talk.party[SPEAKER_PROGRAM].side;
}

bool os_pool_open(int *workers) {
    *workers = FFWD_MIN(*workers, MOST_RUNS);
    return true;
}

static void close_run(struct run *run) {
    talk_end(&run->talk);
    close_handle(&run->input);
    close_handle(&run->output_pipe);
    buffer_free(&run->output);
    memset(run, 0, sizeof *run);
}

void os_pool_close(void) {
    for (size_t worker = 0; worker < FFWD_COUNT(runs); worker++)
        if (runs[worker].is_busy) close_run(&runs[worker]);
}

/* The file goes when its last handle is closed. */
static bool open_input(struct run *run, const struct buffer *input) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH + 1];
    if (!GetTempPathW(MAX_PATH, folder) || !GetTempFileNameW(folder, L"ffw", 0, path)) return false;
    HANDLE file = CreateFileW(
        path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
        &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    run->input = file;
    DWORD put = 0;
    return WriteFile(file, input->bytes, (DWORD)input->length, &put, NULL) &&
           put == input->length && SetFilePointer(file, 0, NULL, FILE_BEGIN) == 0;
}

bool os_pool_start(int worker, const struct os_request *request) {
    struct run *run = &runs[worker];
    HANDLE output = NULL;
    run->is_busy = true;
    run->is_interactive = request->interactor;
    run->measured = os_seconds();
    if (run->is_interactive) return talk_start(&run->talk, request);
    bool is_ready = windows_check(open_input(run, request->input)) &&
                    open_pipe(&run->output_pipe, &output) &&
                    side_start(program_of(run), request, run->input, output);
    close_handle(&output);
    return is_ready;
}

void os_pool_cancel(int worker) {
    runs[worker].is_cancelled = true;
}

static enum talk_step take_output(struct run *run) {
    char block[STREAM_BLOCK];
    int blocks = 0;
    for (; blocks < BLOCKS_A_TICK; blocks++) {
        DWORD count = take_block(run->output_pipe, block, sizeof block);
        if (count == 0) break;
        if (!buffer_append(&run->output, block, count)) return TALK_HAS_NO_MEMORY;
    }
    program_of(run)->outcome.output_bytes = (int64_t)run->output.length;
    return blocks > 0 ? TALK_GOES_ON : TALK_IS_QUIET;
}

static enum talk_step step_alone(struct run *run, double elapsed) {
    struct side *side = program_of(run);
    if (!side_measure(side)) side->blocked += elapsed;
    bool is_over = side_is_over(side);
    if (is_over) side_end(side);
    enum talk_step step = take_output(run);
    if (step == TALK_HAS_NO_MEMORY) return step;
    if (!is_over) return side_take_errors(side) ? TALK_GOES_ON : step;
    side->outcome.input_unread = SetFilePointer(run->input, 0, NULL, FILE_CURRENT) == 0;
    return TALK_IS_OVER;
}

static enum talk_step step_run(struct run *run) {
    double elapsed = os_seconds() - run->measured;
    run->measured += elapsed;
    if (run->is_cancelled) return TALK_IS_OVER;
    if (!run->is_interactive) return step_alone(run, elapsed);
    return talk_step(&run->talk, elapsed, &run->output);
}

static void collect(struct run *run, struct outcome *outcome, struct buffer *output) {
    talk_end(&run->talk);
    *outcome = program_of(run)->outcome;
    dialogue = run->talk.dialogue;
    buffer_swap(output, &run->output);
    close_run(run);
}

const struct dialogue *os_pool_dialogue(void) {
    return &dialogue;
}

static void await_any_end(void) {
    HANDLE running[MAXIMUM_WAIT_OBJECTS];
    DWORD count = 0;
    for (int worker = 0; worker < MOST_RUNS; worker++) {
        for (int i = 0; i < SPEAKERS; i++) {
            HANDLE process = runs[worker].talk.party[i].side.process;
            if (process) running[count++] = process;
        }
    }
    WaitForMultipleObjects(count, running, FALSE, TICK_MILLISECONDS);
}

int os_pool_wait(struct outcome *outcome, struct buffer *output) {
    while (!os_interrupted()) {
        bool is_quiet = true;
        for (int worker = 0; worker < MOST_RUNS; worker++) {
            enum talk_step step = runs[worker].is_busy ? step_run(&runs[worker]) : TALK_IS_QUIET;
            if (step == TALK_GOES_ON) is_quiet = false;
            if (step < TALK_IS_OVER) continue;
            collect(&runs[worker], outcome, output);
            bool has_text = step == TALK_IS_OVER && buffer_append(output, "", 0);
            errno = ENOMEM;
            return has_text ? worker : -1;
        }
        if (is_quiet) await_any_end();
    }
    errno = EINTR;
    return -1;
}
