/* A build without threads. */
#include "os/threads.h"

void ffwd_parallel_for(int parts, ffwd_task *task, void *context) {
    for (struct ffwd_part part = {0, parts}; part.number < parts; part.number++)
        task(context, part);
}

void ffwd_team_open(struct ffwd_team *team) {
    (void)team;
}

void ffwd_team_close(struct ffwd_team *team) {
    (void)team;
}

int ffwd_processors(void) {
    return 1;
}

void ffwd_give_way(unsigned attempts) {
    (void)attempts;
}
