/* Quotes a command line for Windows, and starts it. */
#include "os/windows/spawn.h"

#include <errno.h>

/* Quotes as the C runtime unquotes: backslashes are special only before a quote. */
static bool append_word(struct buffer *line, const char *word) {
    bool quoted = !*word || strpbrk(word, " \t\n\v\"");
    bool well = buffer_append(line, " ", line->length > 0) && buffer_append(line, "\"", quoted);
    for (const char *at = word; well && *at; at++) {
        char after = at[strspn(at, "\\")];
        bool escaped = *at == '"' || (*at == '\\' && quoted && (after == '"' || after == '\0'));
        well = buffer_append(line, "\\", escaped) && buffer_append(line, at, 1);
    }
    return well && buffer_append(line, "\"", quoted);
}

/* A block of strings, each with its NUL. The settings come first, where they win. */
static wchar_t *make_environment(struct ffwd_arena *arena, const char *const *settings) {
    wchar_t *inherited = GetEnvironmentStringsW();
    if (!inherited) return NULL;
    size_t old = 0;
    while (inherited[old]) old += wcslen(inherited + old) + 1;
    size_t room = old + 1;
    for (size_t i = 0; settings[i]; i++) room += strlen(settings[i]) + 1;
    wchar_t *block = FFWD_TAKE(arena, wchar_t, room);
    size_t used = 0;
    for (size_t i = 0; block && settings[i]; i++)
        used += (size_t)MultiByteToWideChar(CP_UTF8, 0, settings[i], -1, block + used,
                                            (int)(room - used));
    if (block) memcpy(block + used, inherited, old * sizeof *block);
    FreeEnvironmentStringsW(inherited);
    return block;
}

static HANDLE create_suspended(const struct os_request *request, HANDLE streams[3], HANDLE job,
                               wchar_t *line, struct ffwd_arena *arena) {
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &bytes);
    STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = streams[0],
                                            .hStdOutput = streams[1],
                                            .hStdError = streams[2]},
                            .lpAttributeList = ffwd_arena_take(arena, bytes, 1)};
    wchar_t *environment = request->settings ? make_environment(arena, request->settings) : NULL;
    wchar_t *folder = request->folder ? wide_from(arena, request->folder) : NULL;
    errno = ENOMEM;
    if (arena->failed || !InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &bytes))
        return NULL;
    PROCESS_INFORMATION made = {0};
    DWORD flags = CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT |
                  CREATE_NEW_PROCESS_GROUP;
    bool created = windows_check(
        UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  (void *)streams, 3 * sizeof(HANDLE), NULL, NULL) &&
        CreateProcessW(NULL, line, NULL, NULL, TRUE, flags, environment, folder, &start.StartupInfo,
                       &made));
    DeleteProcThreadAttributeList(start.lpAttributeList);
    if (!created) return NULL;
    /* It runs only once it is in the job, so that no child of its own can escape. */
    bool running = windows_check(AssignProcessToJobObject(job, made.hProcess) &&
                                 ResumeThread(made.hThread) != (DWORD)-1);
    CloseHandle(made.hThread);
    if (running) return made.hProcess;
    TerminateProcess(made.hProcess, 1);
    CloseHandle(made.hProcess);
    return NULL;
}

wchar_t *spawn_command_line(struct ffwd_arena *arena, const char *const *words) {
    struct buffer line = {0};
    bool joined = append_word(&line, words[0]);
    for (size_t i = 0; joined && i < line.length; i++)
        if (line.bytes[i] == '/') line.bytes[i] = '\\';
    for (const char *const *word = words + 1; joined && *word; word++)
        joined = append_word(&line, *word);
    wchar_t *wide = joined ? wide_from(arena, line.bytes) : NULL;
    buffer_free(&line);
    return wide;
}

HANDLE spawn_in_job(const struct os_request *request, HANDLE streams[3], HANDLE job) {
    struct ffwd_arena arena = {0};
    wchar_t *line = spawn_command_line(&arena, request->command);
    HANDLE process = line ? create_suspended(request, streams, job, line, &arena) : NULL;
    ffwd_arena_close(&arena);
    return process;
}

void spawn_describe_end(DWORD code, struct outcome *outcome) {
    static const struct {
        DWORD code;
        const char *meaning;
    } exceptions[] = {
        {0xC0000005, "access violation"}, {0xC00000FD, "stack overflow"},
        {0xC0000094, "division by zero"}, {0xC000001D, "illegal instruction"},
        {0xC0000374, "heap corruption"},  {0xC0000409, "abort, or a buffer overrun"},
        {0xC0000135, "a DLL is missing"}, {0xC0000139, "a DLL has the wrong version"},
    };
    outcome->status = (int)code;
    for (size_t i = 0; i < FFWD_COUNT(exceptions); i++)
        if (exceptions[i].code == code)
            (void)snprintf(outcome->crash, sizeof outcome->crash, "exception 0x%08lX (%s)", code,
                           exceptions[i].meaning);
}
