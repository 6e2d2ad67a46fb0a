/* The arguments, the console, the clock and Ctrl-C, on Windows. */
#include "os/system.h"

#include "os/confinement.h"
#include "os/windows/wide.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <ntsecapi.h>
#include <shellapi.h>
#include <stdatomic.h>

#define IN_UTF8 "[Console]::OutputEncoding = [Text.UTF8Encoding]::new(); "

/* A header with offsets stands before the HTML. */
static const struct os_clipboard_tool clipboard_tools[] = {
    {"Windows",
     NULL,
     {"powershell", "-NoProfile", "-Command",
      (IN_UTF8 "(Get-Clipboard -TextFormatType Html -Raw) -replace '^[^<]*'")},
     {"powershell", "-NoProfile", "-Command", (IN_UTF8 "Get-Clipboard -Raw")}},
    {0}};

const struct os_ways os_ways = {
    .clipboard_tools = clipboard_tools,
    .windows_shell = true,
    .executable_ending = ".exe",
    .end_of_input = "Ctrl-Z and Enter",
    .stack_option = "-Wl,--stack,268435456",
    .largest_stack_kb = 900,
    .locale = "LC_ALL=C.UTF-8",
    .cache_variable = "LOCALAPPDATA",
    .cache_in_home = "AppData/Local",
    .settings_variable = "APPDATA",
    .settings_in_home = ".config",
    .python = "python",
    .c_compiler = "gcc",
    .cxx_compiler = "g++",
};

const char *os_confinement_obstacle(void) {
    return "that needs Linux";
}

bool os_random(uint64_t *word) {
    return windows_check(RtlGenRandom(word, sizeof *word));
}

static atomic_bool interrupted;
static int deferrals;

wchar_t *wide_from(struct ffwd_arena *arena, const char *text) {
    static wchar_t empty[1];
    int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = FFWD_TAKE(arena, wchar_t, (size_t)count + 1);
    return wide && MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count) ? wide : empty;
}

const char *wide_to_text(struct ffwd_arena *arena, const wchar_t *wide) {
    int count = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = FFWD_TAKE(arena, char, (size_t)count + 1);
    return text && WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, count, NULL, NULL) ? text : "";
}

bool windows_check(BOOL succeeded) {
    static const struct {
        DWORD windows;
        int posix;
    } errors[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_NAME, ENOENT},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_SHARING_VIOLATION, EBUSY},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
        {ERROR_BAD_EXE_FORMAT, ENOEXEC},
        {ERROR_EXE_MACHINE_TYPE_MISMATCH, ENOEXEC},
        {ERROR_NO_DATA, EPIPE},
        {ERROR_BROKEN_PIPE, EPIPE},
        {ERROR_INVALID_HANDLE, EBADF},
    };
    if (succeeded) return true;
    DWORD last = GetLastError();
    errno = EIO;
    for (size_t i = 0; i < FFWD_COUNT(errors); i++)
        if (errors[i].windows == last) errno = errors[i].posix;
    return false;
}

char **os_start(int *argc, char **argv) {
    static struct ffwd_arena for_good;
    for (int file = 0; file < 3; file++)
        if (!_isatty(file)) (void)_setmode(file, _O_BINARY); /* a console keeps its Ctrl-Z */
    /* Children inherit this: one that crashes must end, and not wait on a dialogue box. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    argv = wide ? FFWD_TAKE(&for_good, char *, (size_t)*argc + 1) : NULL;
    for (int i = 0; argv && i < *argc; i++) argv[i] = (char *)wide_to_text(&for_good, wide[i]);
    LocalFree((void *)wide);
    return for_good.failed ? NULL : argv;
}

const char *os_variable(struct ffwd_arena *arena, const char *name) {
    const wchar_t *value = _wgetenv(wide_from(arena, name));
    return value && *value ? wide_to_text(arena, value) : NULL;
}

double os_seconds(void) {
    LARGE_INTEGER now;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    return (double)now.QuadPart / (double)frequency.QuadPart;
}

static BOOL WINAPI note_interrupt(DWORD kind) {
    (void)kind;
    atomic_store(&interrupted, true);
    return TRUE;
}

void os_defer_interrupts(void) {
    if (deferrals++ == 0) SetConsoleCtrlHandler(note_interrupt, TRUE);
}

bool os_interrupted(void) {
    return atomic_load(&interrupted);
}

void os_allow_interrupts(void) {
    if (--deferrals > 0) return;
    SetConsoleCtrlHandler(note_interrupt, FALSE);
    if (os_interrupted()) ExitProcess(CONTROL_C_EXIT);
}
