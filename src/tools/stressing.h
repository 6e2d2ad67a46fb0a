/* The steps of a stress test with real processes. */
#ifndef FFWD_TOOLS_STRESSING_H
#define FFWD_TOOLS_STRESSING_H

#include "tools/jury.h"
#include "tools/stress/stress.h"

enum { PLAIN_BUILD, SANITIZED_BUILD, BUILDS };

struct candidate {
    const char *const *words; /* as for program_plan */
    bool keeps_our_folder;
    struct stored_file reference; /* with no path if there is none */
    struct program build[BUILDS]; /* the twin has no path until it is planned */
};

/* Both need the plan and the settings. The caller closes the stress test. */

/* Builds everything, searches, and asks the sanitizers about what was found. */
bool stress_candidate(struct jury *jury, struct stress *stress, struct candidate *candidate);
/* Only the search, for a program that is built. */
bool stress_program(struct jury *jury, struct stress *stress, struct program *program);

#endif
