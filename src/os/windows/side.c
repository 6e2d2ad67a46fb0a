/* Starts a program in a job, and collects its standard error and its usage. */
#include "os/windows/side.h"

#include "os/system.h"

#include <errno.h>
#include <psapi.h>

enum { PIPE_BYTES = 1 << 20, MOST_BLOCKS_LEFT = 64 };

bool open_pipe(HANDLE *reading, HANDLE *writing) {
    SECURITY_ATTRIBUTES inherited = {sizeof inherited, NULL, TRUE};
    return windows_check(CreatePipe(reading, writing, &inherited, PIPE_BYTES));
}

DWORD take_block(HANDLE pipe, char *block, DWORD most) {
    DWORD count = 0;
    if (!pipe || !PeekNamedPipe(pipe, NULL, 0, NULL, &count, NULL) || count == 0) return 0;
    return ReadFile(pipe, block, FFWD_MIN(count, most), &count, NULL) ? count : 0;
}

void close_handle(HANDLE *handle) {
    if (*handle) CloseHandle(*handle);
    *handle = NULL;
}

bool side_start(struct side *side, const struct os_request *request, HANDLE input, HANDLE output) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules = {.BasicLimitInformation.LimitFlags =
                                                      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
                                                      JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION};
    HANDLE streams[] = {input, output, NULL};
    side->limits = request->limits;
    side->job = CreateJobObjectW(NULL, NULL);
    if (!windows_check(side->job &&
                       SetInformationJobObject(side->job, JobObjectExtendedLimitInformation, &rules,
                                               sizeof rules)))
        return false;
    if (!open_pipe(&side->errors, &streams[2])) return false;
    side->process = spawn_in_job(request, streams, side->job);
    if (!side->process) side->outcome.start_error = errno;
    side->last_busy = os_seconds();
    close_handle(&streams[2]);
    return true;
}

bool side_take_errors(struct side *side) {
    char block[STREAM_BLOCK];
    DWORD count = take_block(side->errors, block, sizeof block);
    errors_append(&side->outcome.errors, block, count);
    return count > 0;
}

static int64_t peak_memory_of(HANDLE process) {
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessMemoryInfo(process, &memory, sizeof memory);
    return (int64_t)memory.PeakWorkingSetSize;
}

/* The first process may be only a launcher, as a virtual environment's python.exe is. */
static int64_t largest_process(const struct side *side) {
    enum { MOST_LISTED = 64 };
    struct {
        DWORD assigned;
        DWORD listed;
        ULONG_PTR id[MOST_LISTED];
    } list = {0};
    int64_t largest = peak_memory_of(side->process);
    QueryInformationJobObject(side->job, JobObjectBasicProcessIdList, &list, sizeof list, NULL);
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

bool side_measure(struct side *side) {
    const double patience = 0.25;
    struct outcome *outcome = &side->outcome;
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION used = {0};
    if (!side->process) return false;
    QueryInformationJobObject(side->job, JobObjectBasicAccountingInformation, &used, sizeof used,
                              NULL);
    double now = os_seconds();
    double cpu = (double)(used.TotalUserTime.QuadPart + used.TotalKernelTime.QuadPart) / 1e7;
    if (cpu > outcome->cpu_seconds) side->last_busy = now;
    outcome->cpu_seconds = cpu;
    outcome->own_seconds = side->blocked + cpu;
    int64_t memory = largest_process(side);
    outcome->peak_memory = FFWD_MAX(outcome->peak_memory, memory);
    return now - side->last_busy <= patience;
}

bool side_is_over(const struct side *side) {
    if (!side->process || !outcome_is_within(&side->outcome, side->limits)) return true;
    return WaitForSingleObject(side->process, 0) == WAIT_OBJECT_0;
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

void side_end(struct side *side) {
    if (side->process) {
        DWORD code = 1;
        side_measure(side);
        end_job(side->job);
        WaitForSingleObject(side->process, INFINITE);
        GetExitCodeProcess(side->process, &code);
        spawn_describe_end(code, &side->outcome);
    }
    for (int blocks = 0; blocks < MOST_BLOCKS_LEFT && side_take_errors(side); blocks++) continue;
    close_handle(&side->process);
    close_handle(&side->job);
    close_handle(&side->errors);
}
