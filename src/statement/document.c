/* Splits a statement into its parts. The tables put a mark and a part's kind on a line before each.
 */
#include "statement/document.h"

#include "base/buffer.h"
#include "text/escape.h"
#include "text/markdown.h"

#include <stdlib.h>

#define MARK "\x01"

enum { MOST_PARTS = 2000 };

static const char *const section_names[SECTIONS] = {
    "legend", "input", "constraints", "scoring", "output", "interaction", "note"};

struct splitting {
    struct document *document;
    struct wording *wording;
    struct buffer section[SECTIONS];
    enum section present;
    bool is_html;
    bool has_input;
    bool is_among_samples;
    bool has_second_problem;
    int parts;
};

typedef void part_taker(struct splitting *splitting, const char *kind, const char *text);

static void split_at_marks(struct splitting *splitting, const char *text, part_taker *take) {
    struct ffwd_arena *arena = splitting->wording->arena;
    const char *kind = "text";
    while (++splitting->parts < MOST_PARTS) {
        size_t length = strcspn(text, MARK);
        take(splitting, kind, string_format(arena, "%.*s", (int)length, text));
        if (!text[length]) return;
        text += length + 1;
        length = strcspn(text, "\n");
        kind = string_format(arena, "%.*s", (int)length, text);
        text += length;
    }
}

static void add_sample(struct splitting *splitting, struct strings *samples, const char *text) {
    text = reword(splitting->wording, "sample", text);
    if (!*text && samples == &splitting->document->inputs) return;
    if (samples->count < MOST_SAMPLES) strings_add(splitting->wording->arena, samples, text);
    splitting->present = NOTE;
}

/* A bare "Input" or "Output" heads a section the first time, and a sample later. */
static bool heads_a_sample(struct splitting *splitting, enum section section, const char *text) {
    const struct document *document = splitting->document;
    if (section == INPUT && look_up(splitting->wording, "describes input", text)) return false;
    if (splitting->is_among_samples) return true;
    if (section == OUTPUT) return document->answers.count < document->inputs.count;
    return splitting->section[OUTPUT].length > 0 && !look_up(splitting->wording, "prose", text);
}

static void begin_section(struct splitting *splitting, enum section section) {
    if (section == INPUT && splitting->document->answers.count > 0 && splitting->has_input)
        splitting->has_second_problem = true;
    if (section == INPUT) splitting->has_input = true;
    if (section == INPUT || section == OUTPUT)
        splitting->section[section].length = 0; /* some pages have these twice */
    if (section == NOTE) splitting->is_among_samples = false;
    splitting->present = splitting->has_input || section != NOTE ? section : LEGEND;
}

static void take_part(struct splitting *splitting, const char *kind, const char *text) {
    struct document *document = splitting->document;
    enum section section = 0;
    while (section < SECTIONS && !string_is(kind, section_names[section])) section++;
    bool is_sample =
        (section == INPUT || section == OUTPUT) && heads_a_sample(splitting, section, text);
    if (string_is(kind, "sample input") || (is_sample && section == INPUT)) {
        add_sample(splitting, &document->inputs, text);
    } else if (string_is(kind, "sample output") || is_sample) {
        add_sample(splitting, &document->answers, reword(splitting->wording, "answer", text));
    } else {
        if (string_is(kind, "samples") && splitting->has_input) {
            splitting->is_among_samples = true;
            splitting->present = NOTE;
        }
        if (section < SECTIONS) begin_section(splitting, section);
        if (!buffer_append(&splitting->section[splitting->present], text, strlen(text)))
            splitting->wording->arena->failed = true;
    }
}

/* What lies in a fence is no markup. */
static void take_outer_part(struct splitting *splitting, const char *kind, const char *text) {
    struct wording *wording = splitting->wording;
    if (!string_is(kind, "text")) {
        take_part(splitting, kind,
                  splitting->is_html ? entities_decode(wording->arena, text) : text);
        return;
    }
    if (splitting->is_html) text = entities_decode(wording->arena, reword(wording, "html", text));
    split_at_marks(splitting, reword(wording, "headings", text), take_part);
}

static void read_settings(struct document *document, struct wording *wording) {
    const char *legend = document->section[LEGEND];
    const char *all =
        string_format(wording->arena, "%s\n%s\n%s\n%s", legend, document->section[CONSTRAINTS],
                      document->section[INPUT], document->section[OUTPUT]);
    const char *seconds = look_up(wording, "time limit", all);
    const char *megabytes = look_up(wording, "memory limit", all);
    if (seconds) document->seconds = strtod(seconds, NULL);
    if (megabytes) document->megabytes = (int64_t)FFWD_MIN(strtod(megabytes, NULL), INT32_MAX);
    document->title = look_up(wording, "title", legend);
    document->input_file = look_up(wording, "input file", all);
    document->output_file = look_up(wording, "output file", all);
    document->tolerance = look_up(wording, "tolerance", document->section[OUTPUT]);
    document->ignores_case = look_up(wording, "any case", document->section[OUTPUT]);
    document->needs_checker = look_up(wording, "several answers", document->section[OUTPUT]);
    document->is_interactive =
        *document->section[INTERACTION] || look_up(wording, "interactive", all);
    document->section[LEGEND] = reword(wording, "header", legend);
}

bool refuse_long_statement(struct fault *fault) {
    return FAULT(fault, BLAME_INPUT, "a statement may have 4 MB at most; copy just its text");
}

static bool check_is_text(const char *text, size_t length, struct fault *fault) {
    if (length > STATEMENT_MOST_BYTES) return refuse_long_statement(fault);
    if (string_starts(text, "%PDF"))
        return FAULT(fault, BLAME_INPUT,
                     "this is a PDF; open it, copy the text of one problem, and paste that");
    if (strlen(text) < length || string_starts(text, "\x89PNG") || string_starts(text, "\xff\xd8"))
        return FAULT(fault, BLAME_INPUT,
                     "this is an image or another binary file; paste the statement as text");
    for (size_t at = 0, width; at < length; at += width) {
        width = (unsigned char)text[at] < 0x80 ? 1 : printable_width(text + at, length - at);
        if (width == 0 && text[at] == '\xc2' && (text[at + 1] & 0xc0) == 0x80) width = 2;
        if (width == 0)
            return FAULT(fault, BLAME_INPUT, "this is in an old encoding; save it as UTF-8");
    }
    return true;
}

static bool check_is_one_problem(const struct splitting *splitting, const char *text,
                                 struct fault *fault) {
    const struct document *document = splitting->document;
    if (splitting->has_second_problem || splitting->parts >= MOST_PARTS)
        return FAULT(fault, BLAME_INPUT, "this has several problems; copy just one of them");
    if (splitting->has_input || document->is_interactive) return true;
    if (!look_up(splitting->wording, "english", text) && strlen(text) > 1)
        return FAULT(fault, BLAME_INPUT,
                     "this is not in English; use the judge's English version, or a translation");
    return FAULT(fault, BLAME_INPUT,
                 "this has no Input section; copy the whole statement, with 'Input' on a line of "
                 "its own");
}

bool document_read(struct document *document, struct wording *wording, const char *text,
                   size_t length, struct fault *fault) {
    *document = (struct document){0};
    for (enum section section = 0; section < SECTIONS; section++) document->section[section] = "";
    if (!check_is_text(text, length, fault)) return false;
    if (look_up(wording, "json", text))
        return document_read_companion(document, text, wording->arena, fault);
    struct splitting splitting = {
        .document = document, .wording = wording, .is_html = look_up(wording, "is html", text)};
    split_at_marks(&splitting, reword(wording, "fences", text), take_outer_part);
    for (enum section section = 0; section < SECTIONS; section++) {
        struct buffer *bytes = &splitting.section[section];
        if (bytes->length > 0)
            document->section[section] =
                reword(wording, "section", string_format(wording->arena, "%s", bytes->bytes));
        buffer_free(bytes);
    }
    read_settings(document, wording);
    if (look_up(wording, "another problem", document->section[NOTE]))
        splitting.has_second_problem = true;
    for (size_t i = 0; i < document->answers.count; i++)
        if (look_up(wording, "another problem", document->answers.item[i]))
            splitting.has_second_problem = true;
    return check_is_one_problem(&splitting, text, fault);
}
