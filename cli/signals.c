#include "cli/signals.h"

#include "lib/bits.h"

static const int ending[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};

sigset_t signals_that_end(void) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < FFWD_COUNT(ending); i++) {
        struct sigaction current;
        if (sigaction(ending[i], NULL, &current) == 0 && current.sa_handler != SIG_IGN)
            sigaddset(&set, ending[i]);
    }
    return set;
}

void signals_handle(void (*handler)(int number)) {
    struct sigaction action = {.sa_handler = handler, .sa_mask = signals_that_end()};
    for (size_t i = 0; i < FFWD_COUNT(ending); i++)
        if (sigismember(&action.sa_mask, ending[i])) (void)sigaction(ending[i], &action, NULL);
}
