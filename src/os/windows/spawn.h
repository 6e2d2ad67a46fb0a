/* Starting a program in a Job Object, which holds all that it starts in turn. */
#ifndef FFWD_OS_WINDOWS_SPAWN_H
#define FFWD_OS_WINDOWS_SPAWN_H

#include "os/pool.h"
#include "os/windows/wide.h"

/* The words, up to a NULL, quoted and joined. NULL if memory runs out. */
wchar_t *spawn_command_line(struct ffwd_arena *arena, const char *const *words);
/* `streams` become its standard ones, and it inherits nothing else. NULL with errno set. */
HANDLE spawn_in_job(const struct os_request *request, HANDLE streams[3], HANDLE job);
/* Says how it ended, from its exit code. */
void spawn_describe_end(DWORD code, struct outcome *outcome);

#endif
