/* The fork server for C and C++, which os/posix/forking.h describes. It is not part of ffwd: the
 * user's compiler makes it a shared library, whose constructor runs before the program's own. */
#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SOCKET = 3 };

static int64_t microseconds_in(const struct rusage *used) {
    return (int64_t)(used->ru_utime.tv_sec + used->ru_stime.tv_sec) * 1000000 +
           used->ru_utime.tv_usec + used->ru_stime.tv_usec;
}

static void send_numbers(const int64_t *number, size_t count) {
    if (write(SOCKET, number, count * sizeof *number) < 0) _exit(1);
}

static void report_on(pid_t child, long own_resident) {
    int status = 0;
    struct rusage used;
    int64_t id = child;
    send_numbers(&id, 1);
    if (wait4(child, &status, 0, &used) < 0) _exit(1);
    int64_t report[] = {status, microseconds_in(&used),
                        used.ru_maxrss > own_resident ? used.ru_maxrss : own_resident,
                        waitpid(-1, NULL, WNOHANG) >= 0};
    send_numbers(report, sizeof report / sizeof *report);
}

/* It returns only in a child, which goes on as the program. */
__attribute__((constructor)) static void serve(void) {
    struct rusage own;
    if (unsetenv("LD_PRELOAD") || unsetenv("LD_BIND_NOW") || getrusage(RUSAGE_SELF, &own)) _exit(1);
    int64_t greeting[] = {microseconds_in(&own), 1}; /* any program can see an address */
    send_numbers(greeting, 2);
    for (char request = 0; read(SOCKET, &request, 1) == 1;) {
        pid_t child = fork();
        if (child == 0 && setpgid(0, 0) == 0 && close(SOCKET) == 0) return;
        if (child <= 0) break;
        report_on(child, own.ru_maxrss);
    }
    _exit(0);
}
