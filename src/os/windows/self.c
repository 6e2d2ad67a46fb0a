/* Starts this command again as a child, on Windows. */
#include "os/self.h"

#include "os/windows/spawn.h"

static PROCESS_INFORMATION child;

bool os_self_start(const char *const *arguments) {
    static wchar_t path[32768];
    struct ffwd_arena arena = {0};
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                          .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    wchar_t *line = spawn_command_line(&arena, arguments);
    bool started =
        windows_check(line && GetModuleFileNameW(NULL, path, FFWD_COUNT(path)) &&
                      CreateProcessW(path, line, NULL, NULL, TRUE, CREATE_NEW_PROCESS_GROUP, NULL,
                                     NULL, &start, &child));
    ffwd_arena_close(&arena);
    if (started) CloseHandle(child.hThread);
    return started;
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
    if (!GenerateConsoleCtrlEvent(CTRL_BREAK_EVENT, child.dwProcessId) ||
        WaitForSingleObject(child.hProcess, PATIENCE_MILLISECONDS) != WAIT_OBJECT_0)
        TerminateProcess(child.hProcess, 1);
    CloseHandle(child.hProcess);
}

void os_nap(int milliseconds) {
    Sleep((DWORD)milliseconds);
}
