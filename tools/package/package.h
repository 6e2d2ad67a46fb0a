/* A problem package for a judge, written a file at a time. Each function returns false on a fault.
 */
#ifndef FFWD_TOOLS_PACKAGE_PACKAGE_H
#define FFWD_TOOLS_PACKAGE_PACKAGE_H

#include "problems/assets.h"
#include "tools/package/archive.h"
#include "tools/statement.h"
#include "tools/suite.h"

enum package_format { PACKAGE_LEGACY, PACKAGE_DOMJUDGE, PACKAGE_2025, PACKAGE_DMOJ, PACKAGE_SINOL };

struct package {
    struct statement statement; /* the task, its limits, and whether it is scored */
    enum package_format format;
    uint64_t seed;
    const char *license;
    const char *rights_owner; /* or NULL */
    struct fault *fault;

    const char *name;
    struct suite suite;
    struct archive archive;
    struct buffer text;
    struct writer out;
};

/* Needs the members up to `fault`. `path` is a zip if it ends in .zip, and else a folder. */
bool package_export(struct package *package, const char *path, bool force);

/* For the formats. */

/* Starts a file. Its text goes to the writer, until package_add names it. */
struct writer *package_begin(struct package *package);
FFWD_PRINTF(2) bool package_add(struct package *package, const char *name_format, ...);
/* These start a file too. */
void package_begin_copy(struct package *package, const char *bytes, size_t length);
void package_begin_validator(struct package *package, int status_if_valid);
bool package_begin_page(struct package *package);

/* What the first lines of a solution declare. */
struct promise {
    const char *verdict; /* as an ICPC package names its folder */
    bool earns_subtask;
};

struct promise package_promise(struct package *package, const struct asset *solution);
/* 0 for a sample; else 1, or in a scored package 2 for a test that is outside the subtask. */
int package_group(const struct package *package, const struct test *test);
int package_points(const struct package *package, int group);
void write_yaml_text(struct writer *out, const char *key, const char *text);

bool package_write_icpc(struct package *package);
bool package_write_dmoj(struct package *package);
bool package_write_sinol(struct package *package);

#endif
