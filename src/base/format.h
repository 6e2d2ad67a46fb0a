/* printf, and the mark for a function that takes its format. */
#ifndef FFWD_BASE_FORMAT_H
#define FFWD_BASE_FORMAT_H

#include "base/compiler.h"

#include <inttypes.h>
#include <stdio.h>

#ifdef __MINGW_PRINTF_FORMAT
#define FFWD_PRINTF(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#else
#define FFWD_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#endif

#endif
