/* The reader's and writer's only system calls are here. MinGW has them under the same names. */
#include "text/stream.h"

#include "lib/bits.h"

#include <errno.h>
#include <unistd.h>

enum { MOST_AT_ONCE = 1 << 30 };

ptrdiff_t stream_read(int descriptor, char *bytes, size_t most) {
    for (;;) {
        ptrdiff_t got = read(descriptor, bytes, (unsigned)FFWD_MIN(most, (size_t)MOST_AT_ONCE));
        if (got >= 0 || errno != EINTR) return got;
    }
}

bool stream_write(int descriptor, const char *bytes, size_t count) {
    while (count > 0) {
        ptrdiff_t put = write(descriptor, bytes, (unsigned)FFWD_MIN(count, (size_t)MOST_AT_ONCE));
        if (put < 0 && errno == EINTR) continue;
        if (put < 0) return false;
        bytes += put;
        count -= (size_t)put;
    }
    return true;
}
