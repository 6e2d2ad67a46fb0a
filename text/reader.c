#include "text/reader.h"

#include "lib/bits.h"

#include <errno.h>

/* Numbers read with care after the fast path stops, so that an odd file does not pay for a
 * failed attempt at every number. */
enum { CAREFUL_SPELL = 16 };

void reader_open(struct reader *in, struct source source, const struct reading *reading,
                 struct fault *fault) {
    memset(in, 0, offsetof(struct reader, buffer) + (size_t)2 * PLAIN_MARGIN);
    in->source = source;
    in->reading = reading;
    in->fault = fault;
    in->vectors = ffwd_cpu_has_vectors();
    in->cursor = in->end = in->buffer + PLAIN_MARGIN;
    in->origin.line = in->origin.column = 1;
}

struct position reader_position(const struct reader *in) {
    const char *block = in->buffer + PLAIN_MARGIN;
    return position_after(in->origin, block, (size_t)(in->cursor - block), in->vectors);
}

static ptrdiff_t source_read(struct source *source, char *into, size_t most) {
    most = FFWD_MIN(most, source->step);
    if (source->descriptor != STREAM_NONE) return stream_read(source->descriptor, into, most);
    most = FFWD_MIN(most, source->count);
    if (most == 0) return 0;
    memcpy(into, source->bytes, most);
    source->bytes += most;
    source->count -= most;
    return (ptrdiff_t)most;
}

bool reader_refill(struct reader *in) {
    if (in->ended) return false;
    char *block = in->buffer + PLAIN_MARGIN;
    size_t kept = (size_t)(in->end - in->cursor);
    in->origin = reader_position(in);
    memmove(block - 1, in->cursor - 1, kept + 1); /* with the byte before, for CRLF */
    ptrdiff_t got = source_read(&in->source, block + kept, STREAM_BLOCK - kept);
    if (got < 0) in->read_error = errno;
    in->ended = got <= 0;
    in->cursor = block;
    in->end = block + kept + (in->ended ? 0 : got);
    memset(in->end, 0, PLAIN_MARGIN);
    return !in->ended;
}

static bool read_slot(struct reader *in, struct slot slot, int64_t *value) {
    if (!in->reading->number(in, slot, value)) return false;
    in->found++;
    return true;
}

bool reader_number(struct reader *in, const struct field *field, char separator, int64_t *value) {
    struct slot slot = {field, FFWD_NO_INDEX, separator};
    return read_slot(in, slot, value);
}

void reader_expect(struct reader *in, int64_t count) {
    in->expected = in->found + count;
}

static size_t read_plain_numbers(struct reader *in, const struct field *field, struct numbers into,
                                 size_t done, size_t count) {
    struct plain_run run = {in->cursor, field->least, field->most, into, done, count};
    plain_read(&run, in->vectors);
    in->cursor = run.text;
    in->found += (int64_t)(run.done - done);
    return run.done;
}

bool reader_list(struct reader *in, const struct field *field, char separator, struct numbers into,
                 size_t count) {
    for (size_t done = 0; done < count;) {
        if (in->reading->any_blanks) done = read_plain_numbers(in, field, into, done, count);
        for (size_t stop = FFWD_MIN(done + CAREFUL_SPELL, count); done < stop; done++) {
            struct slot slot = {field, done, separator};
            if (done + 1 == count) slot.separator = '\n';
            int64_t value;
            if (!read_slot(in, slot, &value)) return false;
            numbers_set(into, done, value);
        }
    }
    return true;
}

bool reader_close(struct reader *in, bool well_so_far) {
    bool well = well_so_far && (!in->reading->finish || in->reading->finish(in));
    if (in->read_error)
        return FAULT(in->fault, BLAME_SYSTEM, "cannot read: %s", strerror(in->read_error));
    return well;
}
