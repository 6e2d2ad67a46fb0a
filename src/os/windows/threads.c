/* Parallel work, with Windows threads. */
#include "os/threads.h"

#include "base/bits.h"

#include <windows.h>

enum { EAGER_ATTEMPTS = 2000 };

struct worker {
    ffwd_task *task;
    void *context;
    struct ffwd_part part;
    HANDLE thread;
};

static DWORD WINAPI work(void *argument) {
    struct worker *worker = argument;
    worker->task(worker->context, worker->part);
    return 0;
}

/* The caller does the first part, and any whose thread cannot start. */
void ffwd_parallel_for(int parts, ffwd_task *task, void *context) {
    struct worker workers[FFWD_MOST_PARTS];
    for (int i = 0; i < parts; i++) {
        workers[i] = (struct worker){task, context, {i, parts}, NULL};
        if (i > 0) workers[i].thread = CreateThread(NULL, 0, work, &workers[i], 0, NULL);
    }
    for (int i = 0; i < parts; i++)
        if (!workers[i].thread) work(&workers[i]);
    for (int i = 0; i < parts; i++) {
        if (!workers[i].thread) continue;
        WaitForSingleObject(workers[i].thread, INFINITE);
        CloseHandle(workers[i].thread);
    }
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
