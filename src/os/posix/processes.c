/* Measures and ends a child and all that it has started. */
#include "os/posix/processes.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>

enum { MAXRSS_UNIT = 1, MOST_WATCHED = 256 };

void child_adopt_orphans(void) {
}

static bool survey_group(pid_t group, struct usage *usage) {
    pid_t member[MOST_WATCHED];
    mach_timebase_info_data_t tick;
    int count = proc_listpgrppids(group, member, sizeof member);
    if (count <= 0 || mach_timebase_info(&tick) != 0) return false;
    for (int i = 0; i < FFWD_MIN(count, MOST_WATCHED); i++) {
        struct proc_taskinfo task;
        if (proc_pidinfo(member[i], PROC_PIDTASKINFO, 0, &task, sizeof task) != sizeof task)
            continue;
        usage->cpu_seconds +=
            (double)(task.pti_total_user + task.pti_total_system) * tick.numer / tick.denom / 1e9;
        usage->resident = FFWD_MAX(usage->resident, (int64_t)task.pti_resident_size);
        usage->wants_processor |= task.pti_numrunning > 0;
    }
    return true;
}

static bool kill_adopted(void) {
    return false;
}
#else
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { MAXRSS_UNIT = 1024 };
/* Fields of /proc/PID/stat, numbered as in proc(5). */
enum {
    PID = 1,
    STATE = 3,
    PARENT,
    GROUP,
    USER_TICKS = 14,
    LAST_TICKS = 17,
    THREADS = 20,
    RESIDENT_PAGES = 24
};

void child_adopt_orphans(void) {
#ifdef __linux__
    (void)prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
}

/* Reads the next process or thread of a folder in /proc. False after the last, and closes it. */
static bool next_process(DIR *all, const char *folder, long long *field) {
    for (struct dirent *entry; all && (entry = readdir(all));) {
        char line[1000];
        (void)snprintf(line, sizeof line, "%s/%s/stat", folder, entry->d_name);
        FILE *file = entry->d_name[0] >= '1' && entry->d_name[0] <= '9' ? fopen(line, "re") : NULL;
        if (!file) continue;
        line[fread(line, 1, sizeof line - 1, file)] = '\0';
        (void)fclose(file);
        char *at = strrchr(line, ')'); /* the program's name, field 2, may hold anything */
        if (!at || strlen(at) < 4) continue;
        field[PID] = strtoll(line, NULL, 10);
        field[STATE] = (unsigned char)at[2];
        at += strlen(") S");
        for (int i = PARENT; i <= RESIDENT_PAGES; i++) field[i] = strtoll(at, &at, 10);
        return true;
    }
    if (all) (void)closedir(all);
    return false;
}

static bool has_runnable_thread(const long long *process) {
    bool runnable = process[STATE] == 'R';
    if (runnable || process[THREADS] == 1) return runnable;
    char folder[40];
    long long field[RESIDENT_PAGES + 1];
    (void)snprintf(folder, sizeof folder, "/proc/%lld/task", process[PID]);
    for (DIR *all = opendir(folder); next_process(all, folder, field);)
        runnable |= field[STATE] == 'R';
    return runnable;
}

static bool survey_group(pid_t group, struct usage *usage) {
    bool seen = false;
    long long field[RESIDENT_PAGES + 1];
    for (DIR *all = opendir("/proc"); next_process(all, "/proc", field);) {
        if (field[GROUP] != group && field[PARENT] != getpid()) continue;
        for (int i = USER_TICKS; i <= LAST_TICKS; i++)
            usage->cpu_seconds += (double)field[i] / (double)sysconf(_SC_CLK_TCK);
        usage->resident = FFWD_MAX(usage->resident, field[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE));
        usage->wants_processor |= has_runnable_thread(field);
        seen = true;
    }
    return seen;
}

/* A child's id cannot be reused before we reap it, so no stranger is hit. */
static bool kill_adopted(void) {
    bool killed = false;
    long long field[RESIDENT_PAGES + 1];
    for (DIR *all = opendir("/proc"); next_process(all, "/proc", field);)
        killed |= field[PARENT] == getpid() && kill((pid_t)field[PID], SIGKILL) == 0;
    return killed;
}
#endif

/* It stays unreaped, so that its id still names its group. */
bool child_has_ended(const struct child *child) {
    siginfo_t info = {0};
    return child->reaped ||
           waitid(P_PID, (id_t)child->id, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static void wait_for(struct child *child, int options) {
    struct rusage used = {0};
    while (wait4(child->id, &child->wait_status, options, &used) < 0 && errno == EINTR) continue;
    child->reaped = !WIFSTOPPED(child->wait_status);
    child->last.cpu_seconds = (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                              (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
    child->last.resident = (int64_t)used.ru_maxrss * MAXRSS_UNIT;
}

/* With no way to look at a running process, stop it for a moment: that reports its usage too. It
 * wants a processor if it has lately used more than stopping costs. */
static struct usage sample_by_stopping(struct child *child) {
    enum { PATIENT_TICKS = 10 };
    const double least_use = 0.001;
    double before = child->last.cpu_seconds;
    if (kill(child->id, SIGSTOP) == 0) wait_for(child, WUNTRACED);
    if (!child->reaped) (void)kill(child->id, SIGCONT);
    child->idle_ticks = child->last.cpu_seconds > before + least_use ? 0 : child->idle_ticks + 1;
    child->last.wants_processor = child->idle_ticks < PATIENT_TICKS;
    return child->last;
}

struct usage child_usage(struct child *child) {
    struct usage usage = {0};
    return survey_group(child->id, &usage) ? usage : sample_by_stopping(child);
}

/* The children of each one that dies become ours, and the next pass takes them. */
struct usage child_end(struct child *child) {
    (void)kill(-child->id, SIGKILL);
    if (!child->reaped) {
        (void)kill(child->id, SIGKILL); /* it may have left its group */
        wait_for(child, 0);
    }
    while (waitpid(-child->id, NULL, 0) > 0) continue;
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0) continue;
        if (!kill_adopted()) break;
        (void)waitpid(-1, NULL, 0);
    }
    return child->last;
}
