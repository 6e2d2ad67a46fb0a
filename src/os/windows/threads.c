/* Starts and joins Windows threads. */
#include "os/threads.h"

#include "base/bits.h"

#include <stdlib.h>
#include <windows.h>

enum { EAGER_ATTEMPTS = 2000 };

struct ffwd_thread {
    void (*work)(void *argument);
    void *argument;
    HANDLE handle;
};

static DWORD WINAPI enter(void *argument) {
    struct ffwd_thread *thread = argument;
    thread->work(thread->argument);
    return 0;
}

struct ffwd_thread *ffwd_thread_start(void (*work)(void *argument), void *argument) {
    struct ffwd_thread *thread = malloc(sizeof *thread);
    if (!thread) return NULL;
    *thread = (struct ffwd_thread){work, argument, NULL};
    thread->handle = CreateThread(NULL, 0, enter, thread, 0, NULL);
    if (thread->handle) return thread;
    free(thread);
    return NULL;
}

void ffwd_thread_join(struct ffwd_thread *thread) {
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

int ffwd_processors(void) {
    DWORD_PTR allowed;
    DWORD_PTR all;
    bool known = GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed;
    return known ? (int)ffwd_count_bits(allowed) : 1;
}

void ffwd_give_way(unsigned attempts) {
    Sleep(attempts < EAGER_ATTEMPTS ? 0 : 1);
}
