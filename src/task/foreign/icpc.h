/* What the two halves of the ICPC loader share. */
#ifndef FFWD_TASK_FOREIGN_ICPC_H
#define FFWD_TASK_FOREIGN_ICPC_H

#include "task/foreign/foreign.h"

/* The tree is NULL if there is no such file. */
bool read_package_yaml(struct loading *loading, const char *path, const struct setting **top);
/* Of a list, or of a text with blanks between them. The setting may be NULL. */
void add_words_of(struct loading *loading, const struct setting *setting, struct strings *words);
/* icpc_data.c. Needs the checker or the interactor, and the flags of problem.yaml. */
bool load_icpc_data(struct loading *loading, bool is_scored);

#endif
