/* Reads numbers quickly where they are plain, and carefully where they are not. */
#include "text/numbers.h"

#include "os/parallel.h"

enum {
    /* Numbers read with care after the fast path stops, so that an odd file does not pay for a
     * failed attempt at every number. */
    CAREFUL_SPELL = 16,
    LEAST_PART = 1 << 15
};

void numbers_open(struct number_reader *in, struct source source, int threads,
                  struct fault *fault) {
    in->threads = source.size == ONLY_IN_ORDER ? 1 : threads;
    in->found = in->expected = 0;
    reader_open(&in->text, source, fault);
}

bool numbers_read(struct number_reader *in, const struct field *field, int64_t *value) {
    if (!token_skip_blanks(&in->text, true))
        return token_refuse(&in->text,
                            "the input ends before %s (from %" PRId64 " to %" PRId64
                            "): expected %" PRId64 " numbers %s, found %" PRId64,
                            field->name, field->least, field->most, in->expected ? in->expected : 2,
                            in->expected ? "in all" : "in the header", in->found);
    in->found++;
    return token_number(&in->text, field, value);
}

/* The name is only worked out for what is not a plain number, which is seldom. */
static bool read_element(struct number_reader *in, const struct field *field, size_t index,
                         int64_t *value) {
    struct reader *text = &in->text;
    size_t end = token_skip_blanks(text, true) ? token_digits(text, 0, value) : 0;
    if (end > 0 && token_blank(text, end) && *value >= field->least && *value <= field->most) {
        text->cursor += end;
        in->found++;
        return true;
    }
    struct label name;
    (void)snprintf(name.text, sizeof name.text, "%s %zu", field->name, index + 1);
    return numbers_read(in, &(struct field){name.text, field->least, field->most, NULL}, value);
}

bool numbers_read_list(struct number_reader *in, const struct field *field, struct numbers into,
                       size_t count) {
    bool stored = into.narrow || into.wide;
    int64_t before = in->found;
    struct plain_run run = {NULL, field->least, field->most, into, 0, count};
    int parts = stored ? ffwd_parts_for(in->threads, count, LEAST_PART) : 1;
    if (parts > 1)
        reader_skip_to(&in->text,
                       numbers_read_shared(in->text.source, reader_offset(&in->text), &run, parts));
    while (run.done < count) {
        run.text = in->text.cursor;
        if (stored) ffwd_for_text()->read_plain(&run);
        in->text.cursor = run.text;
        in->found = before + (int64_t)run.done;
        for (size_t stop = FFWD_MIN(run.done + CAREFUL_SPELL, count); run.done < stop; run.done++) {
            int64_t value = 0;
            if (!read_element(in, field, run.done, &value)) return false;
            if (stored) numbers_set(into, run.done, value);
        }
    }
    in->found = before + (int64_t)count;
    return true;
}

bool numbers_close(struct number_reader *in, bool well_so_far) {
    if (well_so_far && token_skip_blanks(&in->text, true)) {
        struct label text = token_label(&in->text);
        well_so_far =
            token_refuse(&in->text, "'%s' is left over: expected %" PRId64 " numbers in all",
                         text.text, in->expected);
    }
    return reader_close(&in->text, well_so_far);
}
