/* A problem package for a judge, written a file at a time. Each function that returns a bool is
 * false on a fault, unless it asks a question. */
#ifndef FFWD_TOOLS_PACKAGE_PACKAGE_H
#define FFWD_TOOLS_PACKAGE_PACKAGE_H

#include "tools/jury.h"
#include "tools/package/archive.h"
#include "tools/package/sources.h"
#include "tools/statement.h"

enum package_format { PACKAGE_LEGACY, PACKAGE_DOMJUDGE, PACKAGE_2025, PACKAGE_DMOJ, PACKAGE_SINOL };

/* A source that shows what the tests do to a right or a wrong method. */
struct model {
    struct stored_file file;
    struct sources sources;
    const char *name; /* that judges allow, and that no other has */
    enum verdict verdict;
    bool earns_points;
};

struct package {
    struct jury *jury;
    enum package_format format;
    bool scored;
    uint64_t seed;
    const char *license;
    const char *rights_owner; /* or NULL */

    const struct task *task;
    struct fault *fault;
    struct ffwd_arena *arena;
    const char *name;
    struct suite suite; /* the samples come first */
    struct model *model;
    size_t models;
    struct strings conversations; /* of an interactive problem's samples, as .interaction files */
    /* Group 0 is the samples. In a scored package each subtask is a group, and the whole problem is
     * a last one if it has points or tests left. */
    int groups;
    bool *depends; /* for each group, for each group */

    struct archive archive;
    struct key seal;
    struct buffer text;
    struct writer out;
};

/* Needs the members up to `rights_owner`, with the jury open. `path` is a zip if it ends in .zip,
 * and else a folder. */
bool package_export(struct package *package, const char *path, bool force);

/* contents.c: what goes into it. */

/* Loads and answers the tests, and lists the models. */
bool package_gather(struct package *package);

/* conversations.c. Needs the models. A sample that no right solution can show becomes secret. */
bool package_record_samples(struct package *package);

/* groups.c */

bool package_form_groups(struct package *package);
/* NULL for the group of the whole problem. */
const struct subtask *group_subtask(const struct package *package, int group);
int group_points(const struct package *package, int group);
/* Whether a solution must pass a test, which may be a sample, to earn the group's points. */
bool group_has(const struct package *package, int group, const struct test *test);
/* Whether an earlier group's secret tests are all the group's too. */
bool group_depends(const struct package *package, int group, int earlier);
/* Whether it has a secret test that it does not get from the groups that it depends on. */
bool group_lists(const struct package *package, int group, const struct test *test);
int first_group_of(const struct package *package, const struct test *test);

/* files.c */

/* Starts a file. Its text goes to the writer, until package_add names it. */
struct writer *package_begin(struct package *package);
FFWD_PRINTF(2) bool package_add(struct package *package, const char *name_format, ...);
bool package_add_script(struct package *package, const char *name);
/* For the settings file, which comes last because it holds the seal. */
bool package_add_sealed(struct package *package, const char *name);
bool package_add_entry(struct package *package, struct entry entry);
/* These start a file too. A text is saved with LF, and ends with one. */
void package_begin_text(struct package *package, const char *text);
void package_begin_validator(struct package *package, int status_if_valid);
bool package_begin_statement(struct package *package, enum markup markup);
/* Copies the pictures that the statement names, from the top of the problem's folder. */
bool package_add_pictures(struct package *package, struct archive *archive, const char *folder);
/* Its sources go into the folder, the first under the name given. */
bool package_add_sources(struct package *package, const struct sources *sources, const char *folder,
                         const char *name);
/* A model is a file in that folder if it can be, and else a folder in it. */
bool package_add_model(struct package *package, const struct model *model, const char *folder);
/* The name by which the format knows where a program of several files starts. */
const char *package_entry_point(const struct package *package, const struct sources *sources);
void package_warn(struct package *package, const char *path, const char *warning);

/* checkers.c */

/* The problem's checker as an ICPC output validator in that folder. */
bool package_add_validator_of_output(struct package *package, const char *folder);
/* Starts the one source that checks outputs on DMOJ or SIO2, and sets its ending. That is NULL,
 * and nothing is started, if the judge's own comparison will do. */
bool package_begin_checker(struct package *package, const char **ending);

/* The formats. */
bool package_write_icpc(struct package *package);
bool package_write_dmoj(struct package *package);
bool package_write_sinol(struct package *package);

/* What judges a run: the interactor, or the checker. It may have no path. */
FFWD_INLINE struct stored_file package_validator(const struct package *package) {
    return package->task->part[task_is_interactive(package->task) ? PART_INTERACTOR : PART_CHECKER];
}

#endif
