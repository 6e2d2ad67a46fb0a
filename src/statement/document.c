/* Sorts a statement's passages into its sections and samples, by their headings. */
#include "statement/copied.h"
#include "statement/splitting.h"

enum { LONGEST_MENDED = 200000 };

static const char *const section_names[SECTIONS] = {
    "legend", "input", "constraints", "scoring", "output", "interaction", "hacks", "note"};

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
    const char *heading = heading_of(&splitting->passages, splitting->next);
    struct passage passage = splitting->passages.item[splitting->next++];
    if (*heading)
        take_heading(splitting, heading, passage.text);
    else if (passage.kind == PASSAGE_INPUT_BLOCK || passage.kind == PASSAGE_ANSWER_BLOCK)
        add_sample(splitting, passage.kind == PASSAGE_ANSWER_BLOCK, passage.text);
    else
        add_to_section(splitting, passage.text);
}

static void finish_sections(struct splitting *splitting) {
    struct wording *wording = splitting->wording;
    for (enum section section = 0; section < SECTIONS; section++) {
        const char *text = keep_text(wording->arena, &splitting->section[section]);
        if (splitting->passages.is_copied_text && strlen(text) <= LONGEST_MENDED)
            text = mend_copied_formulas(wording, text, splitting->passages.has_doubled_formulas);
        splitting->document->section[section] =
            reword(wording, "section", fold_characters(wording->arena, text));
    }
}

static bool check_is_one_problem(const struct splitting *splitting, struct fault *fault) {
    const struct document *document = splitting->document;
    if (splitting->has_second_problem)
        return FAULT(
            fault, BLAME_INPUT,
            "this has several problems, and no title shows where each starts; copy just one");
    if (splitting->has_input || document->is_interactive) return true;
    if (!document->is_in_english && strlen(document->section[LEGEND]) > 1)
        return FAULT(fault, BLAME_INPUT,
                     "this is not in English, and has no heading that is known to start its input; "
                     "use the judge's English version, or a translation");
    return FAULT(fault, BLAME_INPUT,
                 "this has no Input section; copy the whole statement, with 'Input' on a line of "
                 "its own");
}

bool document_read(struct document *document, const struct excerpt *excerpt, struct fault *fault) {
    struct wording *wording = excerpt->passages.wording;
    *document = (struct document){0};
    for (enum section section = 0; section < SECTIONS; section++) document->section[section] = "";
    if (excerpt->json)
        return document_read_companion(document, excerpt->json, wording->arena, fault);
    struct splitting splitting = {
        .document = document, .wording = wording, .passages = excerpt->passages};
    while (splitting.next < splitting.passages.count) take_passage(&splitting);
    finish_sections(&splitting);
    read_settings(document, wording);
    enum section described = splitting.has_input ? INPUT : LEGEND;
    document->is_in_english = !look_up(wording, "other language", document->section[described]);
    return check_is_one_problem(&splitting, fault);
}
