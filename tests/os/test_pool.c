/* Limits and clean-up, with /proc and without. The linker sends opendir here. */
#include "os/pool.h"
#include "tests/unit.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>

static bool hides_proc;

DIR *real_opendir(const char *path) __asm__("__real_opendir");
DIR *wrap_opendir(const char *path) __asm__("__wrap_opendir");
DIR *wrap_opendir(const char *path) {
    errno = ENOENT;
    return hides_proc && strncmp(path, "/proc", strlen("/proc")) == 0 ? NULL : real_opendir(path);
}

/* Each script leaves a child behind, and prints its id. */
static struct outcome run_script(const char *script, struct limits limits) {
    const char *command[] = {"sh", "-c", "sleep 60 & echo $!; eval \"$0\"", script, NULL};
    struct outcome outcome;
    struct buffer output = {0};
    assert_true(os_pool_start(
        0,
        &(struct os_request){.command = command, .input = &(struct buffer){0}, .limits = limits}));
    assert_int_equal(os_pool_wait(&outcome, &output), 0);
    pid_t child = (pid_t)strtol(output.bytes, NULL, 10);
    assert_true(child > 0 && kill(child, 0) == -1 && errno == ESRCH);
    buffer_free(&output);
    return outcome;
}

static const struct limits brief = {0.1, 1 << 30, 1 << 20};

UNIT(a_status_comes_back) {
    assert_int_equal(run_script("exit 3", brief).status, 3);
}

UNIT(a_loop_meets_the_time_limit) {
    assert_true(run_script("while :; do :; done", brief).cpu_seconds > brief.seconds);
}

UNIT(a_sleeper_meets_the_clock) {
    assert_true(run_script("wait", brief).own_seconds > limits_deadline(brief));
}

UNIT(a_hog_meets_the_memory_limit) {
    struct limits small = {20, 200 << 20, 1 << 20};
    /* It stops at 256 MB by itself, and can never have more than 2 GB. */
    const char *hog = "ulimit -v 2000000; s=x; for i in $(seq 28); do s=$s$s; done; wait";
    struct outcome outcome = run_script(hog, small);
    assert_true(outcome.peak_memory > small.memory && outcome.own_seconds < small.seconds);
}

UNIT(a_flood_meets_the_output_limit) {
    assert_true(run_script("exec yes", brief).output_bytes > brief.output);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_status_comes_back),
        cmocka_unit_test(a_loop_meets_the_time_limit),
        cmocka_unit_test(a_sleeper_meets_the_clock),
        cmocka_unit_test(a_hog_meets_the_memory_limit),
        cmocka_unit_test(a_flood_meets_the_output_limit),
    };
    int workers = 1;
    hides_proc = argc > 1 && strcmp(argv[1], "without-proc") == 0;
    int failed = !os_pool_open(&workers) || cmocka_run_group_tests(tests, NULL, NULL);
    os_pool_close();
    return failed;
}
