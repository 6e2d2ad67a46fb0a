/* What the text and the JSON report share. */
#ifndef FFWD_TOOLS_STRESS_SUMMARY_H
#define FFWD_TOOLS_STRESS_SUMMARY_H

#include "tools/stress/stress.h"

/* Whether a text is small enough to show whole. */
bool is_short(const struct buffer *text);
void write_origin(const struct stress *stress, struct origin origin, struct writer *out);
bool has_pictures(const struct stress *stress);
/* Where the picture shows the wrong answer come about, or UNSPECIFIED. */
int64_t failing_moment(const struct stress *stress);
/* The command to try next. */
void write_explain_line(const struct stress *stress, struct writer *out);
/* The size of the failing input, as `gen` counts it. */
int64_t failing_size(const struct stress *stress);
/* The one that a slow program may still pass, or NULL. */
const struct subtask *subtask_to_try(const struct stress *stress);
const char *stress_verdict_name(const struct stress *stress);
/* The power of the size that a slow program's time grows with; 0 or less if that is not known. */
double growth_of_time(const struct stress *stress);
/* After those that the reference refused. */
bool has_few_inputs_left(const struct stress *stress);
/* Whether every valid input was tried. */
bool is_exhausted(const struct stress *stress);
/* A phrase for each upper limit that no input came to. */
struct strings unreached_limits(const struct stress *stress, struct ffwd_arena *arena);

#endif
