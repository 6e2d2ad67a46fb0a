/* The FILE of a command line, which is standard input if it is NULL or "-". */
#ifndef FFWD_CLI_INPUT_H
#define FFWD_CLI_INPUT_H

#include "problems/problem.h"

const char *input_name(const char *file);
/* A descriptor for input_close, or -1 on a fault. */
int input_open(const char *file, struct fault *fault);
void input_close(int descriptor);
/* Reads tolerantly. NULL on a fault. */
struct instance *input_read(const struct problem *problem, const char *file, enum scope scope,
                            struct fault *fault);

#endif
