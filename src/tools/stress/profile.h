/* How large an input is, in each of the ways that can make a program slow. */
#ifndef FFWD_TOOLS_STRESS_PROFILE_H
#define FFWD_TOOLS_STRESS_PROFILE_H

#include "task/inputs.h"
#include "task/suite.h"

enum { PROFILED_FIELDS = 32 };

struct profile {
    int64_t size; /* as `gen` counts it; without a layout, the tokens */
    size_t tokens;
    uint8_t
        bits[PROFILED_FIELDS]; /* of each field's largest magnitude; further fields wrap round */
};

struct profile profile_of_input(const struct task *task, const struct input *input);
/* For a problem with no layout. */
struct profile profile_of_text(const struct buffer *text);
struct profile profile_of_test(const struct task *task, const struct test *test);
/* Whether it is so small that a brute force which cannot finish it is broken. */
bool profile_suits_brute_force(const struct profile *profile);
/* Whether its counts and its values are all so small that no method could be slow on it. */
bool profile_is_tiny(const struct profile *profile);
/* Whether one input is clearly the larger, with values about as large as the other's. */
bool profile_outweighs(const struct profile *one, const struct profile *other);

#endif
