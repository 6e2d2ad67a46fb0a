/* Makes a problem folder from what a statement gave. */
#ifndef FFWD_TOOLS_NEW_H
#define FFWD_TOOLS_NEW_H

#include "statement/infer.h"

/* The folder may exist, but must have none of the files. Adds their paths to `written`. */
bool write_new_folder(struct inference *inference, const char *folder, struct strings *written,
                      struct fault *fault);

#endif
