/* The environment, the clock and the signals, on POSIX. */
#include "os/system.h"

#include "os/posix/posix.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

static const struct os_clipboard_tool clipboard_tools[] = {
#ifdef __APPLE__
    {"macOS",
     NULL,
     {"osascript", "-l", "JavaScript", "-e",
      ("ObjC.import('AppKit'); $.NSPasteboard.generalPasteboard.stringForType('public.html').js || "
       "''")},
     {"pbpaste"}},
#else
    {"the package wl-clipboard",
     "WAYLAND_DISPLAY",
     {"wl-paste", "--type", "text/html"},
     {"wl-paste"}},
    {"the package xclip",
     NULL,
     {"xclip", "-selection", "clipboard", "-o", "-t", "text/html"},
     {"xclip", "-selection", "clipboard", "-o"}},
#endif
    {0}};

const struct os_ways os_ways = {
    .clipboard_tools = clipboard_tools,
    .executable_ending = "",
    .end_of_input = "Ctrl-D",
#ifdef __APPLE__
    .stack_option = "-Wl,-stack_size,0x10000000", /* its limit cannot be raised past 64 MB */
    .largest_stack_kb = 60 << 10,
    .locale = "LC_ALL=en_US.UTF-8",
    .settings_in_home = "Library/Application Support",
    .cache_in_home = "Library/Caches",
#else
    .largest_stack_kb = 1 << 20,
    .locale = "LC_ALL=C.UTF-8",
    .settings_in_home = ".config",
    .cache_in_home = ".cache",
#endif
#ifdef __linux__
    .has_fork_servers = true,
#endif
    .cache_variable = "XDG_CACHE_HOME",
    .settings_variable = "XDG_CONFIG_HOME",
    .python = "python3",
    .c_compiler = "cc",
    .cxx_compiler = "c++",
};

static volatile sig_atomic_t interrupted_by;
static int deferrals;

char **os_start(int *argc, char **argv) {
    (void)argc;
    (void)signal(SIGPIPE, SIG_DFL); /* a closed pipe ends us quietly, whatever we inherited */
    (void)signal(SIGCHLD, SIG_DFL);
    (void)signal(SIGXFSZ, SIG_IGN); /* a file size limit is a failed write like any other */
    /* A closed standard stream must still fail, and not become the next file that is opened. */
    for (int file = STDIN_FILENO; file <= STDERR_FILENO; file++)
        if (fcntl(file, F_GETFD) < 0)
            (void)open("/dev/null", file == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    return argv;
}

const char *os_variable(struct ffwd_arena *arena, const char *name) {
    (void)arena;
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

double os_seconds(void) {
    struct timespec now;
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

bool os_random(uint64_t *word) {
    return getentropy(word, sizeof *word) == 0;
}

void posix_handle_interrupts(void (*handler)(int number)) {
    static const int ending[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    for (size_t i = 0; i < FFWD_COUNT(ending); i++) {
        struct sigaction current;
        if (sigaction(ending[i], NULL, &current) == 0 && current.sa_handler != SIG_IGN)
            (void)sigaction(ending[i],
                            &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART},
                            NULL);
    }
}

static void note_interrupt(int number) {
    interrupted_by = number;
    posix_hang_up_pool();
}

void os_defer_interrupts(void) {
    if (deferrals++ == 0) posix_handle_interrupts(note_interrupt);
}

bool os_interrupted(void) {
    return interrupted_by != 0;
}

void os_allow_interrupts(void) {
    if (--deferrals > 0) return;
    posix_handle_interrupts(SIG_DFL);
    if (interrupted_by) (void)raise(interrupted_by);
}
