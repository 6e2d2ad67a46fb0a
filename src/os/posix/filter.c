/* A seccomp filter, for the ways out of a run that Landlock leaves open. */
#include "os/posix/confine.h"

#if defined(__linux__) && (defined(__x86_64__) || defined(__aarch64__))
#include <errno.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __x86_64__
#define OWN_ARCHITECTURE 0xc000003eU
#else
#define OWN_ARCHITECTURE 0xc00000b7U
#endif

/* Calls that are newer than some C libraries. They have these numbers on every processor. */
enum { PIDFD_SIGNAL = 424, IO_URING = 425, MEMFD_SECRET = 447, FCHMODAT2 = 452 };
enum { SETXATTRAT = 463, REMOVEXATTRAT = 466, FIRST_UNKNOWN_CALL = 467 };

/* No connection, no way out of the process group, nothing that outlasts the run or that another
 * could see, and no room that the launcher does not count. */
static const uint32_t refused_to_all[] = {
    SYS_socket,  IO_URING,        SYS_setsid,   SYS_setpgid,      SYS_shmget,  SYS_shmat,
    SYS_msgget,  SYS_msgsnd,      SYS_msgrcv,   SYS_semget,       SYS_mq_open, SYS_keyctl,
    SYS_add_key, SYS_request_key, SYS_truncate, SYS_memfd_create, MEMFD_SECRET};

/* Landlock guards a file's bytes, and not what is known of it. */
static const uint32_t refused_to_runs[] = {
#ifdef __x86_64__
    SYS_chmod,       SYS_chown,        SYS_lchown,      SYS_utime,  SYS_utimes,    SYS_futimesat,
#endif
    SYS_fchmod,      SYS_fchmodat,     FCHMODAT2,       SYS_fchown, SYS_fchownat,  SYS_utimensat,
    SYS_setxattr,    SYS_lsetxattr,    SYS_fsetxattr,   SETXATTRAT, REMOVEXATTRAT, SYS_fallocate,
    SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr};

/* Each could slow another process. Mono complains if one fails, so they succeed and do nothing. */
static const uint32_t ignored[] = {SYS_setpriority, SYS_sched_setaffinity, SYS_sched_setparam,
                                   SYS_sched_setscheduler, SYS_sched_setattr};
/* The first argument of each names a process. */
static const uint32_t signalling[] = {SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo,
                                      SYS_rt_tgsigqueueinfo};

enum operation { LOAD = 0x20, JUMP_IF_EQUAL = 0x15, JUMP_IF_AT_LEAST = 0x35, RETURN = 0x06 };
enum place { NUMBER = 0, ARCHITECTURE = 4, FIRST_ARGUMENT = 16, SECOND_ARGUMENT = 24 };
enum result {
    ALLOW = 0x7fff0000,
    FAIL_WITH = 0x50000,
    IGNORE = FAIL_WITH | 0,
    REFUSE = FAIL_WITH | EPERM
};
enum { FILTER_MODE = 2, MOST_STEPS = 200 };

struct step {
    uint16_t operation;
    uint8_t skipped_if_so;
    uint8_t skipped_if_not;
    uint32_t operand;
};

struct filter {
    struct step step[MOST_STEPS];
    uint16_t steps;
};

static void add(struct filter *filter, struct step step) {
    filter->step[filter->steps++] = step;
}

/* Each of these leaves the call's number loaded for the next. */

static void answer(struct filter *filter, const uint32_t *call, size_t calls, enum result result) {
    for (size_t i = 0; i < calls; i++)
        add(filter,
            (struct step){JUMP_IF_EQUAL, (uint8_t)(calls - i - 1), i + 1 == calls, call[i]});
    add(filter, (struct step){RETURN, 0, 0, result});
}

/* The call gets one result if that argument is either value, and the other if it is not. */
static void decide(struct filter *filter, uint32_t call, enum place argument,
                   const uint32_t value[2], enum result if_either) {
    enum { STEPS_TO_DECIDE = 5 };
    add(filter, (struct step){JUMP_IF_EQUAL, 0, STEPS_TO_DECIDE, call});
    add(filter, (struct step){LOAD, 0, 0, argument});
    add(filter, (struct step){JUMP_IF_EQUAL, 1, 0, value[0]});
    add(filter, (struct step){JUMP_IF_EQUAL, 0, 1, value[1]});
    add(filter, (struct step){RETURN, 0, 0, if_either});
    add(filter, (struct step){RETURN, 0, 0, if_either == ALLOW ? REFUSE : ALLOW});
}

/* A C library tries an older call when a newer one does not exist. */
static void refuse_the_unknown(struct filter *filter) {
    add(filter, (struct step){LOAD, 0, 0, ARCHITECTURE});
    add(filter, (struct step){JUMP_IF_EQUAL, 0, 2, OWN_ARCHITECTURE});
    add(filter, (struct step){LOAD, 0, 0, NUMBER});
    add(filter, (struct step){JUMP_IF_AT_LEAST, 0, 1, FIRST_UNKNOWN_CALL});
    add(filter, (struct step){RETURN, 0, 0, FAIL_WITH | ENOSYS});
}

/* A file's owner is sent signals too. */
static void refuse_signals_to_others(struct filter *filter) {
    enum { SET_OWNER_BY_IOCTL = 0x8901, SET_GROUP_BY_IOCTL = 0x8902 };
    const uint32_t own[] = {0, (uint32_t)getpid()};
    for (size_t i = 0; i < FFWD_COUNT(signalling); i++)
        decide(filter, signalling[i], FIRST_ARGUMENT, own, ALLOW);
    answer(filter, (uint32_t[]){PIDFD_SIGNAL}, 1, REFUSE);
    decide(filter, SYS_fcntl, SECOND_ARGUMENT, (uint32_t[]){F_SETOWN, F_SETOWN_EX}, REFUSE);
    decide(filter, SYS_ioctl, SECOND_ARGUMENT, (uint32_t[]){SET_OWNER_BY_IOCTL, SET_GROUP_BY_IOCTL},
           REFUSE);
}

bool filter_system_calls(bool is_build, bool filters_signals) {
    const uint32_t own[] = {0, (uint32_t)getpid()};
    struct filter filter = {.steps = 0};
    refuse_the_unknown(&filter);
    answer(&filter, refused_to_all, FFWD_COUNT(refused_to_all), REFUSE);
    answer(&filter, ignored, FFWD_COUNT(ignored), IGNORE);
    if (!is_build) answer(&filter, refused_to_runs, FFWD_COUNT(refused_to_runs), REFUSE);
    decide(&filter, SYS_prlimit64, FIRST_ARGUMENT, own, ALLOW);
    if (filters_signals) refuse_signals_to_others(&filter);
    add(&filter, (struct step){RETURN, 0, 0, ALLOW});
    struct {
        uint16_t steps;
        struct step *step;
    } program = {filter.steps, filter.step};
    return prctl(PR_SET_SECCOMP, FILTER_MODE, &program, 0, 0) == 0;
}

/* A kernel that has filters finds fault with the address. */
bool can_filter_system_calls(void) {
    return prctl(PR_SET_SECCOMP, FILTER_MODE, NULL, 0, 0) != 0 && errno == EFAULT;
}
#else
bool filter_system_calls(bool is_build, bool filters_signals) {
    (void)is_build, (void)filters_signals;
    return false;
}

bool can_filter_system_calls(void) {
    return false;
}
#endif
