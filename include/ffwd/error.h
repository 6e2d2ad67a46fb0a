/* Statuses and errors, shared by every function of libffwd.
 *
 * A function that can fail returns a status and takes an `error`, which may be NULL. On failure
 * it fills `error` and leaves its other outputs untouched. No function prints or exits, and no
 * call affects another. Calls that take a handle as const may run in several threads at once.
 *
 * Only the functions that end in _parallel start threads. They take the most that they may use, or
 * 0 for one on each processor that the process may run on. They start fewer where the size does not
 * pay for them, and give the same answer and the same error for any number. */
#ifndef FFWD_ERROR_H
#define FFWD_ERROR_H

#include <stddef.h>
#include <stdint.h>

#if defined(FFWD_BUILDING_SHARED) && defined(_WIN32)
#define FFWD_API __declspec(dllexport)
#elif defined(FFWD_BUILDING_SHARED)
#define FFWD_API __attribute__((visibility("default")))
#else
#define FFWD_API
#endif

typedef enum ffwd_status {
    FFWD_OK = 0,
    FFWD_INVALID = 1,  /* an argument breaks a stated requirement or limit */
    FFWD_OVERFLOW = 2, /* the answer does not fit in 63 bits */
    FFWD_NO_MEMORY = 3
} ffwd_status;

#define FFWD_NO_INDEX SIZE_MAX
#define FFWD_MAX_THREADS 1024

typedef struct ffwd_error {
    ffwd_status status;
    size_t index;      /* of the array element at fault, from 0, or FFWD_NO_INDEX */
    char message[160]; /* one line of English, which counts elements from 1 */
} ffwd_error;

#endif
