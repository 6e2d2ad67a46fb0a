#include "os/threads.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>

/* The default stack may be as small as 128 KB, or as large as the limit of the main one. */
enum { STACK_BYTES = 1 << 20, EAGER_ATTEMPTS = 2000, NAP_NANOSECONDS = 200000 };

struct worker {
    ffwd_task *task;
    void *context;
    struct ffwd_part part;
    pthread_t thread;
    bool started;
};

static void *work(void *argument) {
    struct worker *worker = argument;
    worker->task(worker->context, worker->part);
    return NULL;
}

static bool start(struct worker *worker) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(&worker->thread, &attributes, work, worker) == 0;
    (void)pthread_attr_destroy(&attributes);
    return started;
}

/* The caller does the first part, and any whose thread cannot start. */
void ffwd_parallel_for(int parts, ffwd_task *task, void *context) {
    struct worker workers[FFWD_MOST_PARTS];
    for (int i = 0; i < parts; i++) {
        workers[i] = (struct worker){.task = task, .context = context, .part = {i, parts}};
        workers[i].started = i > 0 && start(&workers[i]);
    }
    for (int i = 0; i < parts; i++)
        if (!workers[i].started) work(&workers[i]);
    for (int i = 0; i < parts; i++)
        if (workers[i].started) (void)pthread_join(workers[i].thread, NULL);
}

int ffwd_processors(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return (int)FFWD_MAX(online, 1);
}

void ffwd_give_way(unsigned attempts) {
    if (attempts < EAGER_ATTEMPTS)
        (void)sched_yield();
    else
        (void)nanosleep(&(struct timespec){.tv_nsec = NAP_NANOSECONDS}, NULL);
}
