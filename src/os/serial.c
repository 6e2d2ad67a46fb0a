/* A build without threads. */
#include "os/threads.h"

void ffwd_parallel_for(int parts, ffwd_task *task, void *context) {
    for (struct ffwd_part part = {0, parts}; part.number < parts; part.number++)
        task(context, part);
}

int ffwd_processors(void) {
    return 1;
}

void ffwd_give_way(unsigned attempts) {
    (void)attempts;
}
