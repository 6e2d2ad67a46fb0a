#include "cli/stress/processes.h"

#include "lib/bits.h"

#include <dirent.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#endif

/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum { PID = 1, PARENT = 4, GROUP = 5, USER_TICKS = 14, LAST_TICKS = 17, RESIDENT_PAGES = 24 };

void processes_adopt_orphans(void) {
#ifdef __linux__
    (void)prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

static bool read_fields(const char *name, long long *field) {
    char path[300];
    char line[1000];
    (void)snprintf(path, sizeof path, "/proc/%s/stat", name);
    FILE *file = fopen(path, "re");
    if (!file) return false;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    (void)fclose(file);
    char *at = strrchr(line, ')'); /* the program's name, field 2, may hold anything */
    if (!at || strlen(at) < 4) return false;
    at += strlen(") S");
    field[PID] = strtoll(line, NULL, 10);
    for (int i = PARENT; i <= RESIDENT_PAGES; i++) field[i] = strtoll(at, &at, 10);
    return true;
}

/* Reads the next process that is in the group or is our child. False after the last. */
static bool next_relative(DIR *all, pid_t group, long long *field) {
    for (struct dirent *entry; all && (entry = readdir(all));) {
        if (entry->d_name[0] >= '1' && entry->d_name[0] <= '9' &&
            read_fields(entry->d_name, field) &&
            (field[GROUP] == group || field[PARENT] == getpid()))
            return true;
    }
    if (all) (void)closedir(all);
    return false;
}

struct usage processes_usage(pid_t group) {
    struct usage usage = {0, 0};
    long long field[RESIDENT_PAGES + 1];
    for (DIR *all = opendir("/proc"); next_relative(all, group, field);) {
        for (int i = USER_TICKS; i <= LAST_TICKS; i++)
            usage.cpu_seconds += (double)field[i] / (double)sysconf(_SC_CLK_TCK);
        usage.resident = FFWD_MAX(usage.resident, field[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE));
    }
    return usage;
}

/* A child's pid cannot be reused before we reap it, so no stranger is hit. Its own children
 * become ours as it dies, and the next pass takes them. */
void processes_end_children(void) {
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0) continue;
        bool killed = false;
        long long field[RESIDENT_PAGES + 1];
        for (DIR *all = opendir("/proc"); next_relative(all, -1, field);)
            killed |= field[PARENT] == getpid() && kill((pid_t)field[PID], SIGKILL) == 0;
        if (!killed) return;
        (void)waitpid(-1, NULL, 0);
    }
}
