/* Checks that a paste is text, and cuts its passages where each problem starts. */
#include "statement/round.h"

#include "text/escape.h"
#include "text/saved.h"

bool refuse_long_statement(struct fault *fault) {
    return FAULT(fault, BLAME_INPUT, "a statement may have 4 MB at most; copy just its text");
}

static bool check_is_text(const char *text, size_t length, struct fault *fault) {
    if (length > STATEMENT_MOST_BYTES) return refuse_long_statement(fault);
    if (string_starts(text, "%PDF"))
        return FAULT(fault, BLAME_INPUT, "this is a PDF; open it, copy its text, and paste that");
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

const char *letter_of_title(struct wording *wording, const char *title) {
    const char *letter = look_up(wording, "letter", title);
    return letter ? string_lower(wording->arena, letter) : NULL;
}

static const char *letter_of(const struct passages *passages) {
    for (size_t i = 0; i < passages->count; i++)
        if (*passages->item[i].text)
            return letter_of_title(passages->wording, passages->item[i].text);
    return NULL;
}

static void drop_first(struct passages *passages, size_t count) {
    passages->item += count;
    passages->count -= count;
}

/* What stands above the first title of a round is the site's, and no problem's. */
static bool cut_into_problems(struct round *round, struct passages rest, struct fault *fault) {
    if (find_next_problem(&rest) < rest.count) drop_first(&rest, find_first_title(&rest));
    do {
        if (round->problems == MOST_PROBLEMS)
            return FAULT(fault, BLAME_INPUT, "a round may have %d problems at most", MOST_PROBLEMS);
        struct excerpt *problem = &round->problem[round->problems++];
        problem->passages = rest;
        problem->was_too_tangled = round->wording.gave_up;
        problem->passages.count = find_next_problem(&rest);
        problem->letter = letter_of(&problem->passages);
        if (rest.count > 0) drop_first(&rest, problem->passages.count);
    } while (rest.count > 0);
    return true;
}

static bool read_problems(struct round *round, const char *text, struct fault *fault) {
    struct passages passages = {.wording = &round->wording};
    if (!look_up(&round->wording, "json", text))
        return passages_read(&passages, text, fault) && cut_into_problems(round, passages, fault);
    round->problem[round->problems++] = (struct excerpt){.passages = passages, .json = text};
    return true;
}

bool round_open(struct round *round, struct buffer *pasted, struct fault *fault) {
    *round = (struct round){0};
    if (!buffer_append(pasted, "", 0)) return FAULT_NO_MEMORY(fault);
    if (!require_utf8(pasted, fault)) return false;
    unify_line_ends(pasted);
    if (!check_is_text(pasted->bytes, pasted->length, fault)) return false;
    if (!wording_open(&round->wording, &round->arena, fault)) return false;
    return read_problems(round, pasted->bytes, fault) &&
           (!round->arena.failed || FAULT_NO_MEMORY(fault));
}

void round_close(struct round *round) {
    wording_close(&round->wording);
    ffwd_arena_close(&round->arena);
}

static bool has_own_letter(const struct round *round, size_t problem) {
    const char *letter = round->problem[problem].letter;
    for (size_t i = 0; letter && i < problem; i++)
        if (round->problem[i].letter && string_is(round->problem[i].letter, letter)) return false;
    return letter;
}

const char *name_in_round(struct round *round, size_t problem) {
    if (has_own_letter(round, problem)) return round->problem[problem].letter;
    return string_format(&round->arena, "%zu", problem + 1);
}
