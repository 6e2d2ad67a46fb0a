/* Starts and joins POSIX threads. */
#include "os/threads.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

/* The default stack may be as small as 128 KB, or as large as the limit of the main one. */
enum { STACK_BYTES = 1 << 20, EAGER_ATTEMPTS = 2000, NAP_NANOSECONDS = 200000 };

#ifdef __linux__
/* Linux often queues a new thread behind its creator, for longer than a whole task takes. Whichever
 * of the two runs first moves the new one aside, and then lets it go anywhere again. */
struct affinity {
    int creator;
    cpu_set_t allowed;
};

static void note_affinity(struct affinity *affinity) {
    bool known = sched_getaffinity(0, sizeof affinity->allowed, &affinity->allowed) == 0;
    affinity->creator = known ? sched_getcpu() : -1;
}

static void move_aside(pthread_t thread, const struct affinity *affinity) {
    if (affinity->creator < 0 || sched_getcpu() != affinity->creator) return;
    cpu_set_t others = affinity->allowed;
    CPU_CLR((size_t)affinity->creator, &others);
    if (pthread_setaffinity_np(thread, sizeof others, &others) == 0)
        (void)pthread_setaffinity_np(thread, sizeof others, &affinity->allowed);
}
#else
struct affinity {
    char none;
};

#define note_affinity(affinity) ((void)(affinity))
#define move_aside(thread, affinity) ((void)(affinity))
#endif

struct ffwd_thread {
    void (*work)(void *argument);
    void *argument;
    struct affinity affinity;
    pthread_t id;
};

static void *enter(void *argument) {
    struct ffwd_thread *thread = argument;
    move_aside(pthread_self(), &thread->affinity);
    thread->work(thread->argument);
    return NULL;
}

static bool start(struct ffwd_thread *thread) {
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0) return false;
    note_affinity(&thread->affinity);
    bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                   pthread_create(&thread->id, &attributes, enter, thread) == 0;
    (void)pthread_attr_destroy(&attributes);
    if (started) move_aside(thread->id, &thread->affinity);
    return started;
}

struct ffwd_thread *ffwd_thread_start(void (*work)(void *argument), void *argument) {
    struct ffwd_thread *thread = malloc(sizeof *thread);
    if (!thread) return NULL;
    *thread = (struct ffwd_thread){.work = work, .argument = argument};
    if (start(thread)) return thread;
    free(thread);
    return NULL;
}

void ffwd_thread_join(struct ffwd_thread *thread) {
    (void)pthread_join(thread->id, NULL);
    free(thread);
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
