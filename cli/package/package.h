/* An ICPC problem package, written a file at a time. Each function returns false on a fault. */
#ifndef FFWD_CLI_PACKAGE_PACKAGE_H
#define FFWD_CLI_PACKAGE_PACKAGE_H

#include "cli/package/sink.h"
#include "problems/problem.h"

enum package_format { PACKAGE_LEGACY, PACKAGE_DOMJUDGE, PACKAGE_2025 };

struct package {
    const struct problem *problem;
    enum package_format format;
    uint64_t seed;
    struct sink sink;
    struct fault *fault;
    struct text text;
    struct writer out;
};

/* Starts a file. Its text goes to the writer, until package_add names it. */
struct writer *package_begin(struct package *package);
FFWD_PRINTF(2) bool package_add(struct package *package, const char *name_format, ...);

/* The metadata, the statement and the programs. */
bool package_write_problem(struct package *package);
/* The samples, the tests and the invalid inputs. */
bool package_write_data(struct package *package);

#endif
