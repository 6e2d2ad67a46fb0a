/* Starts this command again as a child, on Windows. */
#include "os/self.h"

#include "os/windows/side.h"
#include "os/windows/spawn.h"

static PROCESS_INFORMATION child;

static HANDLE channel;

/* The job's handle closes as we end, however that is, and so ends what is in it. */
static bool join_job(HANDLE process) {
    static HANDLE job;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {.BasicLimitInformation.LimitFlags =
                                                       JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
    if (!job) job = CreateJobObjectW(NULL, NULL);
    return job &&
           SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits,
                                   sizeof limits) &&
           AssignProcessToJobObject(job, process);
}

bool os_self_start(const char *const *arguments) {
    static wchar_t path[32768];
    struct ffwd_arena arena = {0};
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    close_handle(&channel);
    if (!open_pipe(&channel, &start.hStdInput)) return false;
    wchar_t *line = spawn_command_line(&arena, arguments);
    bool started =
        windows_check(line && GetModuleFileNameW(NULL, path, FFWD_COUNT(path)) &&
                      CreateProcessW(path, line, NULL, NULL, TRUE, CREATE_NEW_PROCESS_GROUP, NULL,
                                     NULL, &start, &child));
    ffwd_arena_close(&arena);
    close_handle(&start.hStdInput);
    if (!started) return false;
    CloseHandle(child.hThread);
    return windows_check(join_job(child.hProcess));
}

bool os_self_listen(struct buffer *told) {
    char block[STREAM_BLOCK];
    for (DWORD count; (count = take_block(channel, block, sizeof block)) > 0;)
        if (!buffer_append(told, block, count)) return false;
    return true;
}

int os_self_status(void) {
    DWORD code = 1;
    if (WaitForSingleObject(child.hProcess, 0) != WAIT_OBJECT_0) return OS_STILL_RUNNING;
    GetExitCodeProcess(child.hProcess, &code);
    CloseHandle(child.hProcess);
    return (int)(code & INT32_MAX);
}

/* Without a console it cannot be asked to end. */
void os_self_stop(void) {
    enum { PATIENCE_MILLISECONDS = 5000 };
    close_handle(&channel);
    if (!GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, child.dwProcessId) ||
        WaitForSingleObject(child.hProcess, PATIENCE_MILLISECONDS) != WAIT_OBJECT_0)
        TerminateProcess(child.hProcess, 1);
    CloseHandle(child.hProcess);
}

/* The parent has put us in its job already. */
void os_self_join_parent(void) {
}

bool os_self_tell(const char *bytes, size_t count) {
    DWORD put = 0;
    return WriteFile(GetStdHandle(STD_INPUT_HANDLE), bytes, (DWORD)count, &put, NULL) &&
           put == count;
}

void os_nap(int milliseconds) {
    Sleep((DWORD)milliseconds);
}
