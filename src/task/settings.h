/* What problem.yaml says. docs/problems.md has the keys. */
#ifndef FFWD_TASK_SETTINGS_H
#define FFWD_TASK_SETTINGS_H

#include "run/trial.h"
#include "text/yaml.h"

enum { MOST_SECONDS = 3600, MOST_MEGABYTES = 1 << 20, REFERENCE_TIME_FACTOR = 2 };

struct settings {
    /* Each of these may be NULL. */
    const char *name;
    const char *source;
    const char *author;
    const char *uuid;
    const char *input_file;
    const char *output_file;
    const struct setting *time_factors; /* the first of them */

    double seconds;
    int64_t megabytes;
    struct comparison comparison;
    bool is_interactive; /* so it has no verdict until it has an interactor */
    enum protocol protocol;
    struct strings flags; /* that a package gives its checker or its interactor */
};

/* Those of a problem that has no problem.yaml. */
extern const struct settings usual_settings;

/* Changes the settings that the text names. */
bool settings_read(struct settings *settings, const char *text, struct ffwd_arena *arena,
                   struct fault *fault);
/* Whether it names a file in the folder of a run, and nothing outside it. */
bool is_plain_file_name(const char *name);

#endif
