/* Cuts the sections into sentences, and takes each through the tables. */
#include "statement/sentences.h"

#include "statement/passages.h"
#include "text/formula.h"

#include <ctype.h>

enum { LONGEST_SENTENCE = 1500, LONGEST_SECTION = 40000 };

/* How the statement writes its formulas. */
struct style {
    bool marks_formulas;
    bool has_exponents;
    bool lost_exponents; /* as 2*105 shows */
};

static bool starts_sentence(const char *at) {
    return isupper((unsigned char)*at) || *at == '$' || *at == '(';
}

/* As the last point of "..." and of "i.e." does. */
static bool ends_abbreviation(const char *text, const char *point) {
    static const char *const stems[] = {".", "i.e", "i. e", "e.g", "e. g"};
    for (size_t i = 0; i < FFWD_COUNT(stems); i++) {
        size_t length = strlen(stems[i]);
        if ((size_t)(point - text) >= length && string_starts(point - length, stems[i]))
            return true;
    }
    return false;
}

/* A line that goes on in lower case was only wrapped, unless it is a formula and nothing else. */
static bool is_wrapped(const char *text, const char *line_end) {
    if (line_end == text || !islower((unsigned char)line_end[1]) || line_end[-1] == '.')
        return false;
    const char *start = text + strspn(text, "-* ");
    return *start != '$' || strchr(start + 1, '$') != line_end - 1;
}

static size_t length_of_sentence(const char *text) {
    bool is_in_formula = false;
    const char *at = text;
    for (; *at; at++) {
        if (*at == '$') is_in_formula = !is_in_formula;
        if (*at == '\n' && !is_wrapped(text, at)) break;
        if (string_starts(at, "\u3002")) return (size_t)(at - text) + strlen("\u3002");
        bool is_full_stop = *at == '.' && !ends_abbreviation(text, at);
        if (!is_in_formula && is_full_stop && at[1] == ' ' &&
            starts_sentence(at + 1 + strspn(at + 1, " ")))
            return (size_t)(at + 1 - text);
    }
    return (size_t)(at - text);
}

static const char *translate_formula(struct wording *wording, const char *tex) {
    struct buffer text = {0};
    struct writer out;
    struct fault fault;
    writer_open_buffer(&out, &text);
    formula_write_notation(tex, &out);
    if (!writer_close(&out, &fault)) wording->arena->failed = true;
    return reword(wording, "formula", keep_text(wording->arena, &text));
}

static const char *flatten(struct wording *wording, const char *text) {
    const char *flat = "";
    for (bool is_formula = false; *text; is_formula = !is_formula) {
        size_t length = strcspn(text, "$");
        const char *piece = string_format(wording->arena, "%.*s", (int)length, text);
        flat = string_format(wording->arena, "%s%s", flat,
                             is_formula ? translate_formula(wording, piece)
                                        : reword(wording, "outside formulas", piece));
        text += length + (text[length] == '$');
    }
    return flat;
}

/* The lines of a format block say together what one sentence of prose would. */
static const char *take_block(struct wording *wording, const char **cursor, bool has_formulas) {
    const char *block = "";
    const char *at = *cursor;
    while (*at && strlen(block) < LONGEST_SENTENCE) {
        size_t length = strcspn(at, "\n");
        if (length > LONGEST_SENTENCE) break;
        const char *line = flatten(wording, string_format(wording->arena, "%.*s", (int)length, at));
        line = reword(wording, "signs", line);
        if (!has_formulas) line = reword(wording, "flattened block", line);
        line = reword(wording, "spacing", line);
        if (!look_up(wording, "block line", line)) break;
        block = string_format(wording->arena, "%s%s\n", block, line);
        at += length + strspn(at + length, "\n ");
    }
    if (!*block) return NULL;
    *cursor = at;
    return block;
}

static const char *restore_powers(struct wording *wording, struct sentence *sentence,
                                  const char *text, const struct style *style) {
    text = reword(wording, "sure powers", text);
    if (style->lost_exponents) text = reword(wording, "powers of ten", text);
    const char *guessed = reword(wording, "powers of two", reword(wording, "powers of ten", text));
    sentence->has_guessed_power = !string_is(guessed, text);
    return guessed;
}

static void mark_sentence(struct sentences *sentences, struct sentence *sentence,
                          const struct style *style) {
    struct wording *wording = sentences->wording;
    const char *text = sentence->source;
    if (!style->marks_formulas) text = reword(wording, "names in backticks", text);
    text = reword(wording, "signs", flatten(wording, text));
    if (!style->marks_formulas) text = reword(wording, "flattened", text);
    if (!style->marks_formulas && !style->has_exponents)
        text = restore_powers(wording, sentence, text, style);
    text = reword(wording, "notation", reword(wording, "spacing", text));
    text = reword(wording, "bounds", text);
    text = reword(wording, "clauses", take_comparisons(sentences, text));
    sentence->marked = reword(wording, "shapes", reword(wording, "claims", text));
}

/* Under Output only a promise matters, and it is shown as it stands. */
static void add_sentence(struct sentences *sentences, struct sentence sentence,
                         const struct style *style) {
    struct wording *wording = sentences->wording;
    if (sentence.section == OUTPUT && !look_up(wording, "promises under Output", sentence.source))
        return;
    struct sentence *added = &sentences->sentence[sentences->count++];
    *added = sentence;
    if (sentence.section == OUTPUT) added->marked = "";
    wording->fired = &added->fired;
    if (!added->marked) mark_sentence(sentences, added, style);
    wording->fired = NULL;
}

static void read_section(struct sentences *sentences, enum section section, const char *text,
                         const struct style *style) {
    struct wording *wording = sentences->wording;
    const char *end = text + FFWD_MIN(strlen(text), LONGEST_SECTION);
    bool starts_line = true;
    while (text < end && sentences->count < MOST_SENTENCES) {
        const char *start = text;
        struct sentence sentence = {.section = section};
        wording->fired = &sentence.fired;
        bool may_be_block = section == INPUT && starts_line;
        const char *block = may_be_block ? take_block(wording, &text, style->marks_formulas) : NULL;
        wording->fired = NULL;
        if (!block) sentence.fired = (struct strings){0};
        if (!block) text += length_of_sentence(text);
        int length = (int)(text - start);
        starts_line = *text == '\n';
        text += strspn(text, " \n");
        if (length == 0) continue;
        if (!block && length > LONGEST_SENTENCE) {
            sentences->is_cut = true;
            continue;
        }
        sentence.source =
            reword(wording, "one line", string_format(wording->arena, "%.*s", length, start));
        sentence.marked = block;
        sentence.is_block = block;
        add_sentence(sentences, sentence, style);
    }
    sentences->is_cut |= *text != '\0';
}

void sentences_read(struct sentences *sentences, const struct document *document) {
    static const enum section later[] = {CONSTRAINTS, SCORING, LEGEND, OUTPUT};
    struct wording *wording = sentences->wording;
    const char *input = document->section[has_hidden_input(document) ? HACKS : INPUT];
    const char *described =
        string_format(wording->arena, "%s\n%s", input, document->section[CONSTRAINTS]);
    bool marks_formulas = strchr(described, '$');
    struct style style = {
        .marks_formulas = marks_formulas,
        .has_exponents = strchr(described, '^') || strchr(document->section[LEGEND], '^'),
        .lost_exponents = !marks_formulas &&
                          look_up(wording, "lost exponents", reword(wording, "signs", described))};
    sentences->is_in_english = document->is_in_english;
    read_section(sentences, INPUT, input, &style);
    for (size_t i = 0; i < FFWD_COUNT(later); i++)
        read_section(sentences, later[i], document->section[later[i]], &style);
}
