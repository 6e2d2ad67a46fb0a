/* Each run is a Job Object, which ends with us however we end. One loop watches them all. */
#include "os/pool.h"

#include "os/system.h"
#include "os/windows/spawn.h"

#include <errno.h>
#include <psapi.h>

enum { TICK_MILLISECONDS = 5, PIPE_BYTES = 1 << 20, BLOCKS_A_TICK = 64 };
enum { INPUT_FILE, OUTPUT_PIPE, ERROR_PIPE, STREAMS };

struct run {
    bool busy;
    bool cancelled;
    HANDLE job;
    HANDLE process; /* NULL if it could not start */
    HANDLE stream[STREAMS];
    struct limits limits;
    double measured;
    double last_busy; /* when its CPU time last grew */
    double blocked;
    struct buffer output;
    struct outcome outcome;
};

static struct run runs[MAXIMUM_WAIT_OBJECTS];

bool os_pool_open(int *workers) {
    *workers = FFWD_MIN(*workers, MAXIMUM_WAIT_OBJECTS);
    return true;
}

/* Waits until the job is empty, so that its files can be removed. */
static void end_job(HANDLE job) {
    enum { MOST_WAITS = 2000 };
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used;
    TerminateJobObject(job, 1);
    for (int waits = 0; waits < MOST_WAITS &&
                        QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &used,
                                                  sizeof used, NULL) &&
                        used.ActiveProcesses > 0;
         waits++)
        Sleep(1);
}

static void close_run(struct run *run) {
    if (run->job) end_job(run->job);
    HANDLE all[] = {run->job, run->process, run->stream[0], run->stream[1], run->stream[2]};
    for (size_t i = 0; i < FFWD_COUNT(all); i++)
        if (all[i]) CloseHandle(all[i]);
    buffer_free(&run->output);
    memset(run, 0, sizeof *run);
}

void os_pool_close(void) {
    for (size_t worker = 0; worker < FFWD_COUNT(runs); worker++)
        if (runs[worker].busy) close_run(&runs[worker]);
}

/* The file goes when its last handle is closed. */
static bool open_input(struct run *run, const struct buffer *input,
                       SECURITY_ATTRIBUTES *inherited) {
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH + 1];
    if (!GetTempPathW(MAX_PATH, folder) || !GetTempFileNameW(folder, L"ffw", 0, path)) return false;
    HANDLE file = CreateFileW(
        path, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
        inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    if (file == INVALID_HANDLE_VALUE) return false;
    run->stream[INPUT_FILE] = file;
    DWORD put = 0;
    return WriteFile(file, input->bytes, (DWORD)input->length, &put, NULL) &&
           put == input->length && SetFilePointer(file, 0, NULL, FILE_BEGIN) == 0;
}

bool os_pool_start(int worker, const struct os_request *request) {
    struct run *run = &runs[worker];
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules = {.BasicLimitInformation.LimitFlags =
                                                      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                      JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE own[STREAMS] = {0};
    run->busy = true;
    run->limits = request->limits;
    run->job = CreateJobObjectW(NULL, NULL);
    bool ready = windows_check(
        run->job &&
        SetInformationJobObject(run->job, JobObjectExtendedLimitInformation, &rules,
                                sizeof rules) &&
        open_input(run, request->input, &inherited) &&
        CreatePipe(&run->stream[OUTPUT_PIPE], &own[OUTPUT_PIPE], &inherited, PIPE_BYTES) &&
        CreatePipe(&run->stream[ERROR_PIPE], &own[ERROR_PIPE], &inherited, PIPE_BYTES));
    own[INPUT_FILE] = run->stream[INPUT_FILE];
    if (ready && !(run->process = spawn_in_job(request, own, run->job)))
        run->outcome.start_error = errno;
    for (int i = OUTPUT_PIPE; i < STREAMS; i++)
        if (own[i]) CloseHandle(own[i]);
    run->measured = run->last_busy = os_seconds();
    return ready;
}

void os_pool_cancel(int worker) {
    runs[worker].cancelled = true;
}

/* Takes what the pipe holds. Returns how many blocks that was, or -1 if memory runs out. */
static int drain(struct run *run, int which) {
    char block[STREAM_BLOCK];
    int blocks = 0;
    for (DWORD count; blocks < BLOCKS_A_TICK &&
                      PeekNamedPipe(run->stream[which], NULL, 0, NULL, &count, NULL) && count > 0;
         blocks++) {
        if (!ReadFile(run->stream[which], block, FFWD_MIN(count, sizeof block), &count, NULL))
            break;
        if (which == ERROR_PIPE) errors_append(&run->outcome.errors, block, count);
        if (which == OUTPUT_PIPE && !buffer_append(&run->output, block, count)) return -1;
    }
    run->outcome.output_bytes = (int64_t)run->output.length;
    return blocks;
}

static int64_t peak_memory_of(HANDLE process) {
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(process, &memory, sizeof memory);
    return (int64_t)memory.PeakWorkingSetSize;
}

/* The first process may be only a launcher, as a virtual environment's python.exe is. */
static int64_t largest_process(const struct run *run) {
    enum { MOST_LISTED = 64 };
    struct {
        DWORD assigned;
        DWORD listed;
        ULONG_PTR id[MOST_LISTED];
    } list = {0};
    int64_t largest = peak_memory_of(run->process);
    QueryInformationJobObject(run->job, JobObjectBasicProcessIdList, &list, sizeof list, NULL);
    for (DWORD i = 0; i < list.listed && i < MOST_LISTED; i++) {
        HANDLE process =
            OpenProcess(PROCESS_QUERY_INFORMATION | PROCESS_VM_READ, FALSE, (DWORD)list.id[i]);
        if (!process) continue;
        int64_t memory = peak_memory_of(process);
        largest = FFWD_MAX(largest, memory);
        CloseHandle(process);
    }
    return largest;
}

/* Windows does not say who waits for a processor, so a run that has lately had one counts as such.
 */
static void measure(struct run *run) {
    const double patience = 0.25;
    struct outcome *outcome = &run->outcome;
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used = {0};
    QueryInformationJobObject(run->job, JobObjectBasicAccountingInformation, &used, sizeof used,
                              NULL);
    double now = os_seconds();
    double cpu = (double)(used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart) / 1e7;
    if (cpu > outcome->cpu_seconds) run->last_busy = now;
    if (now - run->last_busy > patience) run->blocked += now - run->measured;
    run->measured = now;
    outcome->cpu_seconds = cpu;
    outcome->own_seconds = run->blocked + cpu;
    int64_t memory = largest_process(run);
    outcome->peak_memory = FFWD_MAX(outcome->peak_memory, memory);
}

static bool collect(struct run *run, struct outcome *outcome, struct buffer *output) {
    bool well = true;
    if (run->process) {
        DWORD code = 1;
        end_job(run->job);
        WaitForSingleObject(run->process, INFINITE);
        GetExitCodeProcess(run->process, &code);
        spawn_describe_end(code, &run->outcome);
        run->outcome.input_unread =
            SetFilePointer(run->stream[INPUT_FILE], 0, NULL, FILE_CURRENT) == 0;
        well = drain(run, ERROR_PIPE) >= 0 && drain(run, OUTPUT_PIPE) >= 0;
    }
    *outcome = run->outcome;
    output->length = 0;
    well = well && buffer_append(output, run->output.bytes, run->output.length);
    close_run(run);
    errno = ENOMEM;
    return well;
}

int os_pool_wait(struct outcome *outcome, struct buffer *output) {
    while (!os_interrupted()) {
        HANDLE running[MAXIMUM_WAIT_OBJECTS];
        DWORD count = 0;
        bool talking = false;
        for (int worker = 0; worker < MAXIMUM_WAIT_OBJECTS; worker++) {
            struct run *run = &runs[worker];
            if (!run->busy) continue;
            bool ended = !run->process || WaitForSingleObject(run->process, 0) == WAIT_OBJECT_0;
            int blocks = drain(run, OUTPUT_PIPE);
            if (blocks < 0) return -1;
            talking |= blocks + drain(run, ERROR_PIPE) > 0;
            if (run->process) measure(run);
            if (ended || run->cancelled || !outcome_is_within(&run->outcome, run->limits))
                return collect(run, outcome, output) ? worker : -1;
            running[count++] = run->process;
        }
        if (!talking) WaitForMultipleObjects(count, running, FALSE, TICK_MILLISECONDS);
    }
    errno = EINTR;
    return -1;
}
