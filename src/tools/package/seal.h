/* Tells a package that is just as ffwd wrote it from a folder that a person made or changed. The
 * last line of its settings file is a comment with a fingerprint of all its files. */
#ifndef FFWD_TOOLS_PACKAGE_SEAL_H
#define FFWD_TOOLS_PACKAGE_SEAL_H

#include "layout/set.h"
#include "text/writer.h"

/* A seal starts as zeros. The order of the files does not matter. */
void seal_add(struct key *seal, const char *name, const struct buffer *bytes);
/* Writes the comment, once the settings file above it has been added too. */
void seal_write(struct key seal, struct writer *out);
/* False also if the folder cannot be read. */
bool seal_is_unbroken(const char *folder);

#endif
