/* measure COMMAND...: runs it, then writes its wall seconds and peak kilobytes to standard error.
 * A child's peak starts at its parent's size, so the parent has to be as small as this. */
#include "clock.h"

#include <spawn.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

int main(int argc, char **argv) {
    char *environment[] = {NULL};
    pid_t child;
    int status;
    struct rusage used;
    double start = clock_seconds();
    if (argc < 2 || posix_spawn(&child, argv[1], NULL, NULL, argv + 1, environment) != 0 ||
        wait4(child, &status, 0, &used) < 0 || status != 0)
        return 1;
    return fprintf(stderr, "%.9f %ld\n", clock_seconds() - start, used.ru_maxrss) < 0;
}
