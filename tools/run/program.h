/* A user's program, from a path or a command line to something that can be run. */
#ifndef FFWD_TOOLS_RUN_PROGRAM_H
#define FFWD_TOOLS_RUN_PROGRAM_H

#include "os/pool.h"
#include "text/fault.h"
#include "tools/run/languages.h"
#include "tools/run/verdict.h"

/* A temporary folder for builds and runs, and the pool that runs them. Once it is at work, an
 * interrupt only makes steps fail, so that nothing is left behind. */
struct workshop {
    struct ffwd_arena arena;
    const char *folder; /* NULL until something needs it */
    int slots;
    bool defers_interrupts;
    int folders; /* made inside it so far */
    struct limits limits;
};

struct program {
    const char *path;                /* as the user gave it */
    const struct language *language; /* NULL unless it is source */
    struct strings build;            /* empty if there is nothing to build */
    struct strings command;
    const char *folder;
    enum { BUILT, DOES_NOT_COMPILE, TOOL_IS_MISSING } state;
    const char *message; /* from the compiler, or about it */
};

/* Open it before the process grows. The caller clears and closes it whatever the result. */
bool workshop_open(struct workshop *workshop, int slots, struct limits limits, struct fault *fault);
/* Ends every run and removes the folder. What programs have said lasts until it is closed. */
void workshop_clear(struct workshop *workshop);
void workshop_close(struct workshop *workshop);
/* From here to workshop_clear. Standard input should have been read by then. */
void workshop_defer_interrupts(struct workshop *workshop);
/* Makes a new, empty folder in it. NULL on a fault. */
const char *workshop_folder(struct workshop *workshop, struct fault *fault);
/* Runs a command, with no other run under way. */
bool workshop_run(const struct os_request *request, struct outcome *outcome, struct buffer *output,
                  struct fault *fault);

/* Whether a file is source, or can be executed. */
bool is_program(const char *path);
/* `words` are a path or a command, and its arguments, up to a NULL. With `checked`, C and C++ get
 * sanitizers and library assertions. */
bool program_plan(struct workshop *workshop, struct program *program, const char *const *words,
                  bool checked, struct fault *fault);
/* Builds them side by side. One that does not build is no fault: its state says so. */
bool programs_build(struct workshop *workshop, struct program *programs, size_t count,
                    struct fault *fault);
/* Why the system would not start it, from the errno and a look at the file. */
const char *program_start_trouble(struct workshop *workshop, const struct program *program,
                                  int error);

#endif
