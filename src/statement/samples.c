/* Finds where a sample starts and ends. A block shows that itself. In plain text a sample runs to
 * the next heading that can follow it, and an explanation after an answer is told by its words. */
#include "statement/copied.h"
#include "statement/splitting.h"

enum { LINES_OF_A_FORMULA = 300, MOST_FORMULAS_TRIED = 2000, LINES_OF_A_SCRIPT = 5 };

static const char *line_at(const struct splitting *splitting, size_t passage) {
    const struct passages *passages = &splitting->passages;
    bool is_line = passage < passages->count && passages->item[passage].kind == PASSAGE_LINE;
    return is_line ? passages->item[passage].text : NULL;
}

static bool is_blank(const char *line) {
    return line && !line[strspn(line, " \t")];
}

static const char *join_lines(struct splitting *splitting, size_t start, size_t end) {
    struct buffer text = {0};
    for (size_t i = start; i < end && line_at(splitting, i); i++) {
        append_text(splitting->wording->arena, &text, line_at(splitting, i));
        append_text(splitting->wording->arena, &text, "\n");
    }
    return keep_text(splitting->wording->arena, &text);
}

/* Empty lines at the end only part a sample from what follows. */
static const char *take_lines(struct splitting *splitting, size_t end) {
    size_t start = splitting->next;
    splitting->next = end;
    while (end > start && is_blank(line_at(splitting, end - 1))) end--;
    return join_lines(splitting, start, end);
}

/* An answer for which no input waits is an illustration. */
void add_sample(struct splitting *splitting, bool is_answer, const char *text) {
    struct document *document = splitting->document;
    struct ffwd_arena *arena = splitting->wording->arena;
    bool awaits_answer = document->answers.count < document->inputs.count;
    splitting->present = NOTE;
    if (is_answer && awaits_answer) strings_add(arena, &document->answers, text);
    if (!is_answer && *text && document->inputs.count < MOST_SAMPLES)
        strings_add(arena, &document->inputs, text);
}

static void skip_button(struct splitting *splitting) {
    while (is_blank(line_at(splitting, splitting->next))) splitting->next++;
    for (const char *line; (line = line_at(splitting, splitting->next)); splitting->next++)
        if (!is_blank(line) && !look_up(splitting->wording, "button", line)) break;
}

/* False if the sample is in plain text. */
static bool take_block(struct splitting *splitting, bool is_answer) {
    skip_button(splitting);
    size_t block = splitting->next;
    if (block >= splitting->passages.count) return false;
    if (splitting->passages.item[block].kind == PASSAGE_LINE) return false;
    add_sample(splitting, is_answer, splitting->passages.item[splitting->next++].text);
    return true;
}

void take_sample_input(struct splitting *splitting) {
    if (take_block(splitting, false)) return;
    size_t end = splitting->next;
    while (line_at(splitting, end) && !string_ends(heading_of(&splitting->passages, end), "output"))
        end++;
    add_sample(splitting, false, take_lines(splitting, end));
}

/* A word such as "note" in an answer is data, as a heading has a capital. */
static size_t find_end_of_answer(struct splitting *splitting) {
    size_t end = splitting->next;
    for (const char *line; (line = line_at(splitting, end)); end++) {
        bool may_be_data = *line >= 'a' && *line <= 'z' &&
                           string_is(heading_of(&splitting->passages, end), "note");
        if (*heading_of(&splitting->passages, end) && !may_be_data) break;
    }
    return end;
}

/* Data may seem doubled too, as two lines of 1 do. A formula has a sign, or words after it. */
static bool starts_with_formula(struct splitting *splitting, size_t passage) {
    if (!splitting->passages.has_doubled_formulas ||
        ++splitting->formulas_tried > MOST_FORMULAS_TRIED)
        return false;
    const char *text = reword(splitting->wording, "copied signs",
                              join_lines(splitting, passage, passage + LINES_OF_A_FORMULA));
    size_t length = length_of_doubled_formula(text);
    if (length == 0) return false;
    const char *line_end = text + length + strcspn(text + length, "\n");
    return look_up(splitting->wording, "copied formula",
                   string_format(splitting->wording->arena, "%.*s", (int)(line_end - text), text));
}

static bool is_in_words(struct splitting *splitting, size_t passage) {
    const char *line = line_at(splitting, passage);
    if (!line) return false;
    bool is_only_numbers = !line[strspn(line, "0123456789-. ")];
    if (is_only_numbers && !string_ends(line, " ")) return false;
    return look_up(splitting->wording, "explanation",
                   join_lines(splitting, passage, passage + LINES_OF_A_SCRIPT));
}

/* An answer that starts in words may go on in them, up to an empty line. */
static size_t find_explanation(struct splitting *splitting, size_t end) {
    bool starts_in_words = is_in_words(splitting, splitting->next);
    for (size_t i = splitting->next + 1; i < end; i++) {
        if (starts_in_words && !is_blank(line_at(splitting, i - 1))) continue;
        if (is_in_words(splitting, i) || starts_with_formula(splitting, i)) return i;
    }
    return end;
}

static void doubt_answer(struct splitting *splitting) {
    struct document *document = splitting->document;
    struct ffwd_arena *arena = splitting->wording->arena;
    strings_add(arena, &document->sample_doubts,
                string_format(arena,
                              "the text does not show where an answer ends and its explanation "
                              "starts; check samples/%zu.ans",
                              document->inputs.count));
}

void take_sample_answer(struct splitting *splitting) {
    if (take_block(splitting, true)) return;
    const struct document *document = splitting->document;
    size_t end = find_end_of_answer(splitting);
    size_t explanation = find_explanation(splitting, end);
    bool starts_in_words = is_in_words(splitting, splitting->next);
    const char *answer = take_lines(splitting, explanation);
    bool has_several_lines = strchr(answer, '\n') != strrchr(answer, '\n');
    bool is_in_doubt = explanation < end || (starts_in_words && has_several_lines);
    if (is_in_doubt && document->answers.count < document->inputs.count) doubt_answer(splitting);
    add_sample(splitting, true, answer);
}

void take_fused_sample(struct splitting *splitting) {
    skip_button(splitting);
    const char *text = take_lines(splitting, find_end_of_answer(splitting));
    splitting->present = NOTE;
    if (splitting->document->fused_samples.count < MOST_SAMPLES)
        strings_add(splitting->wording->arena, &splitting->document->fused_samples, text);
}
