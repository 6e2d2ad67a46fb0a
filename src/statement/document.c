/* Sorts a statement's passages into its sections and samples, by their headings. */
#include "statement/copied.h"
#include "statement/splitting.h"
#include "text/escape.h"

enum { LONGEST_HEADING = 160, LONGEST_MENDED = 200000 };

static const char *const section_names[SECTIONS] = {
    "legend", "input", "constraints", "scoring", "output", "interaction", "hacks", "note"};

const char *heading_at(struct splitting *splitting, size_t passage) {
    const struct passage *line = &splitting->passages.item[passage];
    size_t length = strnlen(line->text, LONGEST_HEADING);
    if (line->kind != PASSAGE_LINE || length == LONGEST_HEADING) return "";
    if (length - strspn(line->text, "0123456789-. ") < strlen("note")) return "";
    const char *kind = look_up(splitting->wording, "headings", line->text);
    return kind ? kind : "";
}

/* The first that is not an empty line; NULL at the end. */
static const struct passage *upcoming(const struct splitting *splitting) {
    for (size_t i = splitting->next; i < splitting->passages.count; i++)
        if (*splitting->passages.item[i].text) return &splitting->passages.item[i];
    return NULL;
}

/* A bare "Input" or "Output" heads a section the first time, and a sample later. */
static bool heads_a_sample(struct splitting *splitting, enum section section) {
    const struct document *document = splitting->document;
    const struct passage *next = upcoming(splitting);
    if (section == OUTPUT) return document->answers.count < document->inputs.count;
    if (section != INPUT || !next) return false;
    if (next->kind == PASSAGE_BLOCK && splitting->section[OUTPUT].length > 0) return true;
    if (look_up(splitting->wording, "describes input", next->text)) return false;
    if (splitting->is_among_samples) return true;
    return splitting->section[OUTPUT].length > 0 &&
           !look_up(splitting->wording, "prose", next->text);
}

static void begin_section(struct splitting *splitting, enum section section, const char *heading) {
    struct document *document = splitting->document;
    if (section == INPUT && document->answers.count > 0 && splitting->has_input)
        splitting->has_second_problem = true;
    if (section == INPUT) splitting->has_input = true;
    if (section == INPUT || section == OUTPUT)
        buffer_free(&splitting->section[section]); /* some pages have these twice */
    const char *file = look_up(splitting->wording, "file in heading", heading);
    if (file && section == INPUT) document->input_file = file;
    if (file && section == OUTPUT) document->output_file = file;
    if (section == NOTE) splitting->is_among_samples = false;
    splitting->present = splitting->has_input || section != NOTE ? section : LEGEND;
}

static void add_to_section(struct splitting *splitting, const char *text) {
    append_text(splitting->wording->arena, &splitting->section[splitting->present], text);
    append_text(splitting->wording->arena, &splitting->section[splitting->present], "\n");
}

/* As in a header with "input" on one line and "standard input" or a file's name on the next. */
static bool take_name_of_file(struct splitting *splitting, enum section section) {
    const struct passage *next = upcoming(splitting);
    bool is_in_header = splitting->present == LEGEND && (section == INPUT || section == OUTPUT);
    if (!next || !is_in_header || !look_up(splitting->wording, "names a file", next->text))
        return false;
    add_to_section(splitting, string_format(splitting->wording->arena, "%s file: %s",
                                            section_names[section], next->text));
    splitting->next = (size_t)(next - splitting->passages.item) + 1;
    return true;
}

static void take_heading(struct splitting *splitting, const char *kind, const char *heading) {
    enum section section = 0;
    while (section < SECTIONS && !string_is(kind, section_names[section])) section++;
    if (take_name_of_file(splitting, section)) return;
    bool is_sample = heads_a_sample(splitting, section);
    if (string_is(kind, "sample input") || (is_sample && section == INPUT)) {
        take_sample_input(splitting);
    } else if (string_is(kind, "sample output") || is_sample) {
        take_sample_answer(splitting);
    } else if (string_is(kind, "fused sample")) {
        take_fused_sample(splitting);
    } else if (string_is(kind, "samples") && splitting->has_input) {
        splitting->is_among_samples = true;
        splitting->present = NOTE;
    } else if (string_is(kind, "end") && splitting->document->answers.count > 0) {
        splitting->next = splitting->passages.count;
    } else if (section < SECTIONS) {
        begin_section(splitting, section, heading);
    }
}

static void take_passage(struct splitting *splitting) {
    const char *heading = heading_at(splitting, splitting->next);
    struct passage passage = splitting->passages.item[splitting->next++];
    if (*heading)
        take_heading(splitting, heading, passage.text);
    else if (passage.kind == PASSAGE_INPUT_BLOCK || passage.kind == PASSAGE_ANSWER_BLOCK)
        add_sample(splitting, passage.kind == PASSAGE_ANSWER_BLOCK, passage.text);
    else
        add_to_section(splitting, passage.text);
}

static void finish_sections(struct splitting *splitting, bool is_copied_text) {
    struct wording *wording = splitting->wording;
    for (enum section section = 0; section < SECTIONS; section++) {
        const char *text = keep_text(wording->arena, &splitting->section[section]);
        if (is_copied_text && strlen(text) <= LONGEST_MENDED)
            text = mend_copied_formulas(wording, text, splitting->has_doubled_formulas);
        splitting->document->section[section] =
            reword(wording, "section", fold_characters(wording->arena, text));
    }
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

static bool check_is_one_problem(const struct splitting *splitting, struct fault *fault) {
    const struct document *document = splitting->document;
    if (splitting->has_second_problem ||
        look_up(splitting->wording, "another problem", document->section[NOTE]))
        return FAULT(fault, BLAME_INPUT, "this has several problems; copy just one of them");
    if (splitting->has_input || document->is_interactive) return true;
    if (!document->is_in_english && strlen(document->section[LEGEND]) > 1)
        return FAULT(fault, BLAME_INPUT,
                     "this is not in English, and has no heading that is known to start its input; "
                     "use the judge's English version, or a translation");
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
    struct splitting splitting = {.document = document,
                                  .wording = wording,
                                  .passages.wording = wording,
                                  .has_doubled_formulas = look_up(wording, "doubles", text)};
    if (!passages_read(&splitting.passages, text, fault)) return false;
    while (splitting.next < splitting.passages.count) take_passage(&splitting);
    finish_sections(&splitting, !look_up(wording, "has markup", text));
    read_settings(document, wording);
    enum section described = splitting.has_input ? INPUT : LEGEND;
    document->is_in_english = !look_up(wording, "other language", document->section[described]);
    return check_is_one_problem(&splitting, fault);
}
