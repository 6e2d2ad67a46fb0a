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

enum { MOST_KEPT_APART = 8 };
static pid_t kept_apart[MOST_KEPT_APART];

/* Its place among them. An id of 0 finds a free one. */
static pid_t *find_kept(long long id) {
    for (int i = 0; i < MOST_KEPT_APART; i++)
        if (kept_apart[i] == id) return &kept_apart[i];
    return NULL;
}

void child_keep_apart(pid_t id) {
    pid_t *place = find_kept(0);
    if (place) *place = id;
}

#ifdef __APPLE__
#include <libproc.h>
#include <mach/mach_time.h>

enum { MAXRSS_UNIT = 1, MOST_WATCHED = 256 };

void child_adopt_orphans(void) {
}

bool can_survey_processes(void) {
    return true;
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
#include <sys/syscall.h>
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

/* /proc/PID/task/TID/syscall starts with the call's number and its first argument. */
static bool is_reading_input(const long long *process) {
    bool is_reading = false;
#ifdef __linux__
    char folder[40];
    long long field[RESIDENT_PAGES + 1];
    (void)snprintf(folder, sizeof folder, "/proc/%lld/task", process[PID]);
    for (DIR *all = opendir(folder); next_process(all, folder, field);) {
        char text[100];
        char *argument;
        (void)snprintf(text, sizeof text, "%s/%lld/syscall", folder, field[PID]);
        FILE *file = fopen(text, "re");
        if (!file) continue;
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        (void)fclose(file);
        long call = strtol(text, &argument, 10);
        bool is_read = argument > text && (call == SYS_read || call == SYS_readv);
        if (is_read && strtol(argument, NULL, 16) == STDIN_FILENO) is_reading = true;
    }
#endif
    return is_reading;
}

bool can_survey_processes(void) {
    static int known = -1;
    if (known < 0) known = access("/proc/self/stat", R_OK) == 0;
    return known;
}

/* One that has left its group is known by its parent: that is us, or a fork server. */
static bool belongs_to(pid_t group, const long long *process) {
    if (process[GROUP] == group) return true;
    if (process[GROUP] == 0 || find_kept(process[GROUP])) return process[PID] == group;
    return process[PARENT] == getpid() || (!find_kept(group) && find_kept(process[PARENT]));
}

static bool survey_group(pid_t group, struct usage *usage) {
    bool seen = false;
    long long field[RESIDENT_PAGES + 1];
    for (DIR *all = opendir("/proc"); next_process(all, "/proc", field);) {
        if (field[PARENT] == 0 || !belongs_to(group, field)) continue;
        for (int i = USER_TICKS; i <= LAST_TICKS; i++)
            usage->cpu_seconds += (double)field[i] / (double)sysconf(_SC_CLK_TCK);
        usage->resident = FFWD_MAX(usage->resident, field[RESIDENT_PAGES] * sysconf(_SC_PAGESIZE));
        usage->wants_processor |= has_runnable_thread(field);
        if (!usage->wants_processor) usage->reads_input |= is_reading_input(field);
        usage->processes++;
        seen = true;
    }
    return seen;
}

/* Going through all of /proc takes as long as a run, so first ask the kernel's own list, if it
 * keeps one. */
static bool may_have_adopted(void) {
    char list[200];
    (void)snprintf(list, sizeof list, "/proc/self/task/%ld/children", (long)getpid());
    FILE *file = fopen(list, "re");
    if (!file) return true;
    list[fread(list, 1, sizeof list - 1, file)] = '\0';
    (void)fclose(file);
    for (char *at = list; *(at += strspn(at, " \n"));)
        if (!find_kept(strtoll(at, &at, 10))) return true;
    return false;
}

/* A child's id cannot be reused before we reap it, so no stranger is hit. */
static bool kill_adopted(void) {
    bool killed = false;
    if (!may_have_adopted()) return false;
    long long field[RESIDENT_PAGES + 1];
    for (DIR *all = opendir("/proc"); next_process(all, "/proc", field);)
        if (field[PARENT] == getpid() && !find_kept(field[PID]))
            killed |= kill((pid_t)field[PID], SIGKILL) == 0;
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
    return survey_group(child->id, &usage) || child->is_forked ? usage : sample_by_stopping(child);
}

struct usage child_end(struct child *child) {
    (void)kill(-child->id, SIGKILL);
    if (!child->reaped) {
        (void)kill(child->id, SIGKILL); /* it may have left its group */
        wait_for(child, 0);
    }
    while (waitpid(-child->id, NULL, 0) > 0) continue;
    pid_t *kept = find_kept(child->id);
    if (kept) *kept = 0;
    return child->last;
}

/* The children of each one that dies become ours, and the next pass takes them. */
void end_orphans(void) {
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0) continue;
        if (!kill_adopted()) break;
        (void)waitpid(-1, NULL, 0);
    }
}
