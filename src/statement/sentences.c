/* Cuts the sections into sentences, and takes each through the tables. */
#include "statement/sentences.h"

#include <ctype.h>

enum { LONGEST_SENTENCE = 1500, LONGEST_SECTION = 40000 };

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

/* A line that goes on in lower case was only wrapped. */
static size_t length_of_sentence(const char *text) {
    bool is_in_formula = false;
    const char *at = text;
    for (; *at; at++) {
        if (*at == '$') is_in_formula = !is_in_formula;
        if (*at == '\n' && (at == text || !islower((unsigned char)at[1]) || at[-1] == '.')) break;
        bool is_full_stop = *at == '.' && !ends_abbreviation(text, at);
        if (!is_in_formula && is_full_stop && at[1] == ' ' &&
            starts_sentence(at + 1 + strspn(at + 1, " ")))
            return (size_t)(at + 1 - text);
    }
    return (size_t)(at - text);
}

static const char *flatten(struct wording *wording, const char *text) {
    const char *flat = "";
    for (bool is_formula = false; *text; is_formula = !is_formula) {
        size_t length = strcspn(text, "$");
        const char *piece = string_format(wording->arena, "%.*s", (int)length, text);
        flat = string_format(wording->arena, "%s%s", flat,
                             reword(wording, is_formula ? "formula" : "outside formulas", piece));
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
        line = reword(wording, "notation", line);
        if (!look_up(wording, "block line", line)) break;
        block = string_format(wording->arena, "%s%s\n", block, line);
        at += length + strspn(at + length, "\n ");
    }
    if (!strchr(block, '@')) return NULL;
    *cursor = at;
    return reword(wording, "block", block);
}

static const char *put_in_notation(struct wording *wording, struct sentence *sentence,
                                   bool has_formulas) {
    const char *text = reword(wording, "signs", flatten(wording, sentence->source));
    if (!has_formulas) {
        text = reword(wording, "flattened", text);
        const char *with_powers = reword(wording, "flattened powers", text);
        sentence->has_guessed_power = !string_is(with_powers, text);
        text = with_powers;
    }
    return reword(wording, "bounds", reword(wording, "notation", text));
}

static void read_section(struct sentences *sentences, enum section section, const char *text,
                         bool has_formulas) {
    struct wording *wording = sentences->wording;
    const char *end = text + FFWD_MIN(strlen(text), LONGEST_SECTION);
    bool starts_line = true;
    while (text < end && sentences->count < MOST_SENTENCES) {
        const char *start = text;
        const char *block =
            section == INPUT && starts_line ? take_block(wording, &text, has_formulas) : NULL;
        if (!block) text += length_of_sentence(text);
        int length = (int)(text - start);
        starts_line = *text == '\n';
        text += strspn(text, " \n");
        if (length == 0) continue;
        if (!block && length > LONGEST_SENTENCE) {
            sentences->is_cut = true;
            continue;
        }
        struct sentence *sentence = &sentences->sentence[sentences->count++];
        sentence->section = section;
        sentence->source =
            reword(wording, "one line", string_format(wording->arena, "%.*s", length, start));
        sentence->marked = block;
        if (block) continue;
        const char *rest =
            take_comparisons(sentences, put_in_notation(wording, sentence, has_formulas));
        sentence->marked = reword(wording, "marks", rest);
    }
    sentences->is_cut |= *text != '\0';
}

void sentences_read(struct sentences *sentences, const struct document *document) {
    static const enum section in_order[] = {INPUT, CONSTRAINTS, SCORING, LEGEND};
    bool has_formulas =
        strchr(document->section[INPUT], '$') || strchr(document->section[CONSTRAINTS], '$');
    for (size_t i = 0; i < FFWD_COUNT(in_order); i++)
        read_section(sentences, in_order[i], document->section[in_order[i]], has_formulas);
}
