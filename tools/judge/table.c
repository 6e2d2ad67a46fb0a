/* The results of judging, as text, JSON or CSV. */
#include "text/escape.h"
#include "text/json.h"
#include "tools/judge/judge.h"

static double megabytes(int64_t bytes) {
    return (double)bytes / (1 << 20);
}

/* In characters, once it is escaped. */
static int shown_width(const char *name) {
    int width = 0;
    for (size_t left = strlen(name), bytes; left > 0;
         name += FFWD_MAX(bytes, 1), left -= FFWD_MAX(bytes, 1))
        width += (bytes = printable_width(name, left)) ? 1 : 4;
    return width;
}

static void write_cell(struct writer *out, const char *name, int width) {
    writer_name(out, name);
    writer_repeat(out, ' ', width - shown_width(name) + 2);
}

static int widest_test(const struct grading *grading, int least) {
    for (size_t i = 0; i < grading->suite.count; i++)
        least = FFWD_MAX(least, shown_width(grading->suite.test[i].name));
    return least;
}

static void write_one(const struct grading *grading, struct writer *out) {
    struct standing standing = grading_standing(grading, 0);
    int width = widest_test(grading, 0);
    for (const char *at = grading->program->message; at && *at; at += strspn(at, "\r\n")) {
        size_t length = strcspn(at, "\r\n");
        writer_printable(out, at, length);
        writer_string(out, "\n");
        at += length;
    }
    for (size_t i = 0; standing.verdict != COMPILE_ERROR && i < grading->suite.count; i++) {
        const struct result *result = &grading->result[i];
        write_cell(out, grading->suite.test[i].name, width);
        writer_format(out, "%-13s %6.3f s %6.1f MB%s", verdict_name(result->verdict),
                      result->seconds, megabytes(result->peak_memory), *result->detail ? "  " : "");
        writer_name(out, result->detail);
        writer_string(out, "\n");
    }
    writer_format(out, "score: %d of 100, %s%s", standing.score, verdict_name(standing.verdict),
                  *standing.failed_test ? " on " : "");
    writer_name(out, standing.failed_test);
    writer_string(out, "\n");
}

static void write_several(const struct grading *grading, struct writer *out) {
    int file_width = shown_width("submission");
    int test_width = widest_test(grading, shown_width("first failed"));
    for (size_t i = 0; i < grading->programs; i++)
        file_width = FFWD_MAX(file_width, shown_width(grading->program[i].path));
    writer_format(out, "%-*s  score  verdict        %-*s  seconds      MB\n", file_width,
                  "submission", test_width, "first failed");
    for (size_t i = 0; i < grading->programs; i++) {
        struct standing standing = grading_standing(grading, i);
        write_cell(out, grading->program[i].path, file_width);
        writer_format(out, "%5d  %-13s  ", standing.score, verdict_name(standing.verdict));
        write_cell(out, *standing.failed_test ? standing.failed_test : "-", test_width);
        writer_format(out, "%7.3f  %6.1f\n", standing.seconds, megabytes(standing.peak_memory));
    }
}

void grading_write_text(const struct grading *grading, struct writer *out) {
    if (grading->programs == 1) write_one(grading, out);
    if (grading->programs > 1) write_several(grading, out);
    for (const struct skipped *skipped = grading->skipped;
         skipped < grading->skipped + grading->skips; skipped++) {
        writer_string(out, "skipped: ");
        writer_name(out, skipped->path);
        writer_string(out, ": ");
        writer_name(out, skipped->reason);
        writer_string(out, "\n");
    }
}

static json_t *describe_submission(const struct grading *grading, size_t number) {
    const struct program *program = &grading->program[number];
    struct standing standing = grading_standing(grading, number);
    json_t *tests = json_array();
    for (size_t i = 0; program->state == BUILT && i < grading->suite.count; i++) {
        const struct result *result = &grading_results(grading, number)[i];
        json_append(&tests, json_pack("{s:o, s:s, s:f, s:I, s:o}", "name",
                                      json_name(grading->suite.test[i].name), "verdict",
                                      verdict_name(result->verdict), "seconds", result->seconds,
                                      "peak_memory", (json_int_t)result->peak_memory, "detail",
                                      json_name(result->detail)));
    }
    json_t *submission =
        json_pack("{s:o, s:i, s:s, s:o}", "file", json_name(program->path), "score", standing.score,
                  "verdict", verdict_name(standing.verdict), "tests", tests);
    if (program->message) json_put(&submission, "detail", json_name(program->message));
    return submission;
}

void grading_write_json(const struct grading *grading, struct writer *out) {
    json_t *submissions = json_array();
    json_t *skipped = json_array();
    for (size_t i = 0; i < grading->programs; i++)
        json_append(&submissions, describe_submission(grading, i));
    for (size_t i = 0; i < grading->skips; i++)
        json_append(&skipped, json_pack("{s:o, s:o}", "file", json_name(grading->skipped[i].path),
                                        "reason", json_name(grading->skipped[i].reason)));
    writer_json(out, json_pack("{s:o, s:o, s:o}", "problem", json_name(grading->task->name),
                               "submissions", submissions, "skipped", skipped));
}

/* A spreadsheet takes some names for formulas, numbers or dates, unless an apostrophe leads. */
static void write_field(struct writer *out, const char *name) {
    bool looks_typed = *name && (strchr("=+-@\t", name[strspn(name, " ")]) ||
                                 !name[strspn(name, "0123456789 .,:/-+eE%")]);
    bool quoted = strpbrk(name, "\",;\t");
    writer_format(out, "%s%s", quoted ? "\"" : "", looks_typed ? "'" : "");
    for (size_t length; *name; name += length) {
        length = *name == '"' ? 1 : strcspn(name, "\"");
        writer_repeat(out, '"', *name == '"');
        writer_printable(out, name, length);
    }
    writer_string(out, quoted ? "\"," : ",");
}

static bool is_ascii(const char *name) {
    return shown_width(name) >= (int)strlen(name);
}

/* Without its mark, Excel would read UTF-8 in the system's old code page. */
void grading_write_csv(const struct grading *grading, struct writer *out) {
    bool ascii = true;
    for (size_t i = 0; i < grading->programs; i++)
        ascii &= is_ascii(grading->program[i].path) &&
                 is_ascii(grading_standing(grading, i).failed_test);
    writer_format(out, "%sfile,score,verdict,first_failed_test,seconds,peak_memory\r\n",
                  ascii ? "" : BYTE_ORDER_MARK);
    for (size_t i = 0; i < grading->programs; i++) {
        struct standing standing = grading_standing(grading, i);
        write_field(out, grading->program[i].path);
        writer_format(out, "%d,%s,", standing.score, verdict_name(standing.verdict));
        write_field(out, standing.failed_test);
        writer_format(out, "%.3f,%" PRId64 "\r\n", standing.seconds, standing.peak_memory);
    }
}
