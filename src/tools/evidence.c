/* Writes inputs, outputs, errors and conversations, within a few lines each. */
#include "tools/evidence.h"

#include "text/escape.h"
#include "text/style.h"
#include "text/table.h"

#include <ctype.h>

enum { HEAD_LINES = 14, TAIL_LINES = 8, COMPILER_LINES = 30, LONGEST_LINE = 300 };
enum { LINES_AROUND = 4, BYTES_AROUND = 36 };

/* Writes up to so many lines, indented, and returns how many bytes that took. */
static size_t write_lines(struct writer *out, const char *indent, const char *text, size_t length,
                          int lines) {
    size_t at = 0;
    for (; at < length && lines > 0; lines--) {
        const char *feed = memchr(text + at, '\n', length - at);
        size_t end = feed ? (size_t)(feed - text) : length;
        size_t shown = end - at;
        if (shown > 0 && text[end - 1] == '\r') shown--;
        writer_string(out, indent);
        writer_printable(out, text + at, FFWD_MIN(shown, LONGEST_LINE));
        writer_string(out, shown > LONGEST_LINE ? "...\n" : "\n");
        at = FFWD_MIN(end + 1, length);
    }
    return at;
}

/* Sanitizers and exceptions name the fault at the beginning, and Python at the end. */
void write_errors(const struct errors *errors, struct writer *out) {
    if (errors->length == 0) return;
    writer_string(out, "its standard error:\n");
    int64_t left =
        errors->length -
        (int64_t)write_lines(out, "  ", errors->head, errors_kept(errors, ERRORS_HEAD), HEAD_LINES);
    size_t kept = errors_kept(errors, ERRORS_TAIL);
    size_t start = kept;
    for (int lines = 0; start > 0 && (int64_t)(kept - start) < left; start--)
        if (start < kept && errors->tail[start - 1] == '\n' && ++lines == TAIL_LINES) break;
    if ((int64_t)(kept - start) < left)
        writer_format(out, "  ... (%" PRId64 " bytes left out)\n", left - (int64_t)(kept - start));
    write_lines(out, "  ", errors->tail + start, kept - start, TAIL_LINES + 1);
}

void json_put_errors(json_t **report, const struct errors *errors) {
    enum { MOST_BYTES = 400 };
    char tail[4 * MOST_BYTES + 4];
    size_t count = errors_kept(errors, MOST_BYTES);
    escape_bytes(tail, sizeof tail, errors->tail + errors_kept(errors, ERRORS_TAIL) - count, count);
    json_put(report, "stderr", json_string(tail));
}

void write_text(const char *heading, const struct buffer *text, int lines, struct writer *out) {
    writer_format(out, "%s:%s\n", heading, text->length ? "" : " (nothing)");
    if (write_lines(out, "", text->bytes, text->length, lines) < text->length)
        writer_string(out, "...\n");
}

static size_t start_of_line(const char *text, size_t at) {
    while (at > 0 && text[at - 1] != '\n') at--;
    return at;
}

static int width_of(const char *text, size_t length) {
    char part[2 * BYTES_AROUND + 1] = "";
    memcpy(part, text, FFWD_MIN(length, sizeof part - 1));
    return shown_width(part);
}

/* Returns where the next line starts. */
static size_t write_marked_line(const struct buffer *text, size_t offset, struct writer *out) {
    const char *bytes = text->bytes;
    size_t start = start_of_line(bytes, offset);
    size_t end = offset;
    while (end < text->length && bytes[end] != '\n' && bytes[end] != '\r') end++;
    size_t from = offset - FFWD_MIN(offset - start, BYTES_AROUND);
    size_t to = FFWD_MIN(end, offset + BYTES_AROUND);
    size_t token_end = offset;
    while (token_end < to && !isspace((unsigned char)bytes[token_end])) token_end++;
    const char *lead = from > start ? "..." : "";
    writer_string(out, lead);
    writer_printable(out, bytes + from, offset - from);
    writer_style(out, STYLE_MARKED);
    writer_printable(out, bytes + offset, token_end - offset);
    writer_style(out, STYLE_PLAIN);
    writer_printable(out, bytes + token_end, to - token_end);
    writer_string(out, to < end ? "...\n" : "\n");
    writer_repeat(out, ' ', (int)strlen(lead) + width_of(bytes + from, offset - from));
    writer_repeat(out, '^', FFWD_MAX(width_of(bytes + offset, token_end - offset), 1));
    writer_string(out, token_end > offset ? "\n" : " it ends here\n");
    while (end < text->length && bytes[end++] != '\n') continue;
    return end;
}

void write_marked_text(const char *heading, const struct buffer *text, size_t offset,
                       struct writer *out) {
    if (text->length == 0) {
        write_text(heading, text, 0, out);
        return;
    }
    if (offset == text->length && text->bytes[offset - 1] == '\n') offset--;
    size_t marked = start_of_line(text->bytes, offset);
    size_t first = marked;
    for (int lines = 0; lines < LINES_AROUND && first > 0; lines++)
        first = start_of_line(text->bytes, first - 1);
    writer_format(out, "%s:\n%s", heading, first > 0 ? "...\n" : "");
    write_lines(out, "", text->bytes + first, marked - first, LINES_AROUND);
    size_t next = write_marked_line(text, offset, out);
    next += write_lines(out, "", text->bytes + next, text->length - next, LINES_AROUND);
    if (next < text->length) writer_string(out, "...\n");
}

void write_remarks_of_judge(const struct judgement *judgement, struct writer *out) {
    if (!*judgement->remarks) return;
    writer_string(out, "its judge also printed:\n");
    write_lines(out, "  ", judgement->remarks, strlen(judgement->remarks), COMPILER_LINES);
}

void write_compile_error(const char *message, struct writer *out) {
    writer_styled(out, STYLE_RED, "compile error");
    writer_string(out, ":\n");
    if (write_lines(out, "  ", message, strlen(message), COMPILER_LINES) < strlen(message))
        writer_string(out, "  ...\n");
}

void write_diagnosis(const struct diagnosis *diagnosis, struct writer *out) {
    if (!diagnosis->ran) return;
    writer_string(out, "with sanitizers: ");
    writer_name(out, *diagnosis->fault ? diagnosis->fault
                                       : "they find no overflow and no bad access on this input");
    if (diagnosis->line > 0) {
        writer_string(out, "\n  at ");
        writer_name(out, diagnosis->file);
        writer_format(out, ":%ld: ", diagnosis->line);
        writer_name(out, diagnosis->source_line);
    }
    writer_string(out, "\n");
}

void json_put_diagnosis(json_t **report, const struct diagnosis *diagnosis) {
    if (!*diagnosis->fault) return;
    json_put(report, "sanitizer",
             json_pack("{s:o, s:o, s:I}", "fault", json_name(diagnosis->fault), "file",
                       json_name(diagnosis->file), "line", (json_int_t)diagnosis->line));
}

static const char *const speaker_names[] = {
    [SPEAKER_PROGRAM] = "program", [SPEAKER_INTERACTOR] = "interactor"};

static void write_utterance(void *context, enum speaker speaker, const char *text, size_t length) {
    struct writer *out = context;
    if (!text) {
        writer_format(out, "  ... (%zu line%s left out)\n", length, plural((int64_t)length));
        return;
    }
    writer_format(out, "  %10s: ", speaker_names[speaker]);
    if (write_lines(out, "", text, length, 1) == 0) writer_string(out, "\n");
}

void write_conversation(const struct trial *trial, struct writer *out) {
    const struct buffer *conversation = &trial->interaction.conversation;
    if (trial->recording != RECORDS) return;
    writer_format(out, "the conversation:%s\n", conversation->length ? "" : " (nothing)");
    conversation_replay(conversation, write_utterance, out);
}

static void append_utterance(void *context, enum speaker speaker, const char *text, size_t length) {
    json_append(context, text ? json_pack("{s:s, s:o}", "from", speaker_names[speaker], "text",
                                          json_text(text, length))
                              : json_pack("{s:I}", "left_out", (json_int_t)length));
}

void json_put_conversation(json_t **report, const struct trial *trial) {
    if (trial->recording != RECORDS) return;
    json_t *lines = json_array();
    conversation_replay(&trial->interaction.conversation, append_utterance, (void *)&lines);
    json_put(report, "conversation", lines);
}
