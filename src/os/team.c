/* Shares the parts of a task between the caller and its team. Whoever is free claims the next
 * part, so nothing waits for a thread that is asleep or never started. */
#include "os/threads.h"

static _Thread_local struct ffwd_team *own_team;

/* False if there was none left. The task cannot change while a claimed part is unfinished. */
static bool do_a_part(struct ffwd_team *team) {
    int unclaimed = atomic_load(&team->unclaimed);
    do {
        if (unclaimed == 0) return false;
    } while (!atomic_compare_exchange_weak(&team->unclaimed, &unclaimed, unclaimed - 1));
    team->task(team->context, (struct ffwd_part){team->parts - unclaimed, team->parts});
    atomic_fetch_sub(&team->unfinished, 1);
    return true;
}

static void help(void *argument) {
    struct ffwd_team *team = argument;
    for (unsigned attempts = 0; !atomic_load(&team->is_closed); attempts++) {
        if (do_a_part(team))
            attempts = 0;
        else
            ffwd_give_way(attempts);
    }
}

static void share(struct ffwd_team *team, int parts, ffwd_task *task, void *context) {
    team->task = task;
    team->context = context;
    team->parts = parts;
    atomic_store(&team->unfinished, parts);
    atomic_store(&team->unclaimed, parts);
    while (team->helpers < parts - 1) team->helper[team->helpers++] = ffwd_thread_start(help, team);
    while (do_a_part(team)) continue;
    for (unsigned attempts = 0; atomic_load(&team->unfinished) > 0; attempts++)
        ffwd_give_way(attempts);
}

void ffwd_team_open(struct ffwd_team *team) {
    *team = (struct ffwd_team){0};
    if (!own_team) own_team = team;
}

void ffwd_team_close(struct ffwd_team *team) {
    if (own_team == team) own_team = NULL;
    atomic_store(&team->is_closed, true);
    for (int i = 0; i < team->helpers; i++)
        if (team->helper[i]) ffwd_thread_join(team->helper[i]);
}

void ffwd_parallel_for(int parts, ffwd_task *task, void *context) {
    if (parts == 1) {
        task(context, (struct ffwd_part){0, 1});
        return;
    }
    struct ffwd_team unless_there_is_one;
    ffwd_team_open(&unless_there_is_one);
    share(own_team, parts, task, context);
    ffwd_team_close(&unless_there_is_one);
}
