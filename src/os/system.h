/* The process itself, and the ways of the system that it runs on. */
#ifndef FFWD_OS_SYSTEM_H
#define FFWD_OS_SYSTEM_H

#include "base/strings.h"

/* Each command ends with a NULL. */
struct os_clipboard_tool {
    const char *package;
    const char *desktop_variable; /* it is the usual tool where this is set; NULL for anywhere */
    const char *html[8];
    const char *text[8];
};

struct os_ways {
    bool windows_shell; /* advice must work in cmd and PowerShell */
    const char *executable_ending;
    const char *end_of_input; /* the keys */
    const char *stack_option; /* that links a program with a large stack, or NULL */
    int largest_stack_kb;     /* that a program which we did not link can count on */
    const char *locale;       /* the setting that every program gets */
    /* The folder for settings is this variable's, or else this one in the home folder. */
    const char *settings_variable;
    const char *settings_in_home;
    /* The same for caches. */
    const char *cache_variable;
    const char *cache_in_home;
    bool has_fork_servers;
    const char *python;
    const char *c_compiler;
    const char *cxx_compiler;
    const struct os_clipboard_tool *clipboard_tools; /* up to one with no package */
};

extern const struct os_ways os_ways;

/* Readies the standard streams, and returns the arguments in UTF-8, or NULL without memory. */
char **os_start(int *argc, char **argv);
/* NULL if it is unset or empty. */
const char *os_variable(struct ffwd_arena *arena, const char *name);
double os_seconds(void);
/* Bits that nobody can foresee. */
bool os_random(uint64_t *word);

/* From here a user's Ctrl-C, or the like, only ends the pool's runs and is remembered, so that
 * the command can clean up. Calls nest. */
void os_defer_interrupts(void);
bool os_interrupted(void);
/* The outermost call ends the process if one came. */
void os_allow_interrupts(void);

#endif
