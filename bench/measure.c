/* measure [--small-pages] COMMAND...: runs it, then writes its wall seconds and peak kilobytes to
 * standard error. A child's peak starts at its parent's size, so the parent is as small as this. */
#include "os/system.h"

#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

int main(int argc, char **argv) {
    char *environment[] = {NULL};
    pid_t child;
    int status;
    struct rusage used;
    int first = argc > 1 && string_is(argv[1], "--small-pages") ? 2 : 1;
    if (first == argc || (first == 2 && prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0) != 0)) return 1;
    double start = os_seconds();
    if (posix_spawn(&child, argv[first], NULL, NULL, argv + first, environment) != 0 ||
        wait4(child, &status, 0, &used) < 0 || status != 0)
        return 1;
    return fprintf(stderr, "%.9f %ld\n", os_seconds() - start, used.ru_maxrss) < 0;
}
