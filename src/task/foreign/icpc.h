/* What the two halves of the ICPC loader share. */
#ifndef FFWD_TASK_FOREIGN_ICPC_H
#define FFWD_TASK_FOREIGN_ICPC_H

#include "task/foreign/foreign.h"

/* The tree is NULL if there is no such file. */
bool read_package_yaml(struct loading *loading, const char *path, const struct setting **top);
/* Of a list, or of a text with blanks between them. The setting may be NULL. */
void add_words_of(struct loading *loading, const struct setting *setting, struct strings *words);
/* The nearest folder of the path whose settings have either key decides. NULL if none does. */
bool find_inherited(struct loading *loading, const char *path, const char *legacy_key,
                    const char *key, const struct setting **found);

/* icpc_data.c. Needs the checker or the interactor, and the flags of problem.yaml. */
bool load_icpc_data(struct loading *loading);
/* icpc_scores.c. These need the tests. */
bool load_legacy_scores(struct loading *loading);
bool load_modern_scores(struct loading *loading);
/* icpc_submissions.c */
bool load_submissions(struct loading *loading, bool is_legacy);
/* The source to start from in a file or a folder of the package. NULL if there is no one such. */
const char *main_source_in(struct loading *loading, const char *path);

#endif
