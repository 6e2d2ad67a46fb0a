/* Parallel work, with POSIX threads. */
#include "os/threads.h"

#include <pthread.h>
#include <sched.h>
#include <time.h>
#include <unistd.h>

/* The default stack may be as small as 128 KB, or as large as the limit of the main one. */
enum { STACK_BYTES = 1 << 20, EAGER_ATTEMPTS = 2000, NAP_NANOSECONDS = 200000 };

#ifdef __linux__
/* Linux often queues a new thread behind its creator, for longer than a whole task takes. Whichever
 * of the two runs first moves the new one aside, and then lets it go anywhere again. */
struct seating {
    int creator;
    cpu_set_t allowed;
};

static void note_seating(struct seating *seating) {
    bool known = sched_getaffinity(0, sizeof seating->allowed, &seating->allowed) == 0;
    seating->creator = known ? sched_getcpu() : -1;
}

static void move_aside(pthread_t thread, const struct seating *seating) {
    if (seating->creator < 0 || sched_getcpu() != seating->creator) return;
    cpu_set_t others = seating->allowed;
    CPU_CLR((size_t)seating->creator, &others);
    if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
        (void)pthread_setaffinity_np(thread, sizeof others, &seating->allowed);
}
#else
struct seating {
    char none;
};

#define note_seating(seating) ((void)(seating))
#define move_aside(thread, seating) ((void)(seating))
#endif

struct worker {
    ffwd_task *task;
    void *context;
    struct ffwd_part part;
    const struct seating *seating;
    pthread_t thread;
    bool started;
};

static void *work(void *argument) {
    struct worker *worker = argument;
    move_aside(pthread_self(), worker->seating);
    worker->task(worker->context, worker->part);
    return NULL;
}

static bool start(struct worker *worker) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(&worker->thread, &attributes, work, worker) == 0;
    (void)pthread_attr_destroy(&attributes);
    if (started) move_aside(worker->thread, worker->seating);
    return started;
}

/* The caller does the first part, and any whose thread cannot start. */
void ffwd_parallel_for(int parts, ffwd_task *task, void *context) {
    struct worker workers[FFWD_MOST_PARTS];
    struct seating seating;
    if (parts > 1) note_seating(&seating);
    for (int i = 0; i < parts; i++) {
        workers[i] = (struct worker){
            .task = task, .context = context, .part = {i, parts}, .seating = &seating};
        workers[i].started = i > 0 && start(&workers[i]);
    }
    for (int i = 0; i < parts; i++)
        if (!workers[i].started) task(context, workers[i].part);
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
