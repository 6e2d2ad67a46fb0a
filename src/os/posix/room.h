/* How much a confined program has put in its folders. */
#ifndef FFWD_OS_POSIX_ROOM_H
#define FFWD_OS_POSIX_ROOM_H

#include "os/posix/launcher.h"

/* Whether they hold too many bytes or files. It also lets their owner into every folder in them, so
 * that nothing is hidden, and all can be removed. */
bool has_filled_folders(const struct command_line *line);

#endif
