#include "text/writer.h"

#include "lib/bits.h"

#include <errno.h>

static bool drain_to_file(struct writer *out, const char *bytes, size_t count) {
    return stream_write(out->descriptor, bytes, count);
}

void writer_open(struct writer *out, int descriptor) {
    memset(out, 0, offsetof(struct writer, buffer));
    out->drain = drain_to_file;
    out->descriptor = descriptor;
    out->vectors = ffwd_cpu_has_vectors();
}

/* Sends at most a block, so that writes stay aligned with a file's pages. */
void writer_flush(struct writer *out) {
    size_t count = FFWD_MIN(out->used, (size_t)STREAM_BLOCK);
    if (!out->error && !out->drain(out, out->buffer, count)) out->error = errno;
    out->used -= count;
    memmove(out->buffer, out->buffer + count, out->used);
}

bool writer_close(struct writer *out, struct fault *fault) {
    writer_flush(out);
    if (out->error == ENOMEM) return FAULT_NO_MEMORY(fault);
    return !out->error || FAULT(fault, BLAME_SYSTEM, "cannot write: %s", strerror(out->error));
}

/* Ends a group of numbers at `end`, and the list too if nothing is left. */
static void end_group(struct writer *out, char *end, size_t left) {
    if (left == 0) end[-1] = '\n';
    out->used = (size_t)(end - out->buffer);
    if (out->used >= STREAM_BLOCK) writer_flush(out);
}

void writer_list32(struct writer *out, const int32_t *value, size_t count, char separator) {
    for (size_t group; (group = FFWD_MIN(count, (size_t)WRITER_GROUP)) > 0; value += group) {
        count -= group;
        end_group(out, digits_put32(out->buffer + out->used, value, group, separator, out->vectors),
                  count);
    }
}

void writer_list64(struct writer *out, const int64_t *value, size_t count, char separator) {
    for (size_t group; (group = FFWD_MIN(count, (size_t)WRITER_GROUP)) > 0; value += group) {
        count -= group;
        end_group(out, digits_put64(out->buffer + out->used, value, group, separator, out->vectors),
                  count);
    }
}
