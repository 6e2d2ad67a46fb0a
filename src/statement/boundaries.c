/* Where one problem of a round ends. The next shows itself by a time limit under its title, or by a
 * section on its story or its input after the samples of this one. */
#include "statement/round.h"

enum { LINES_OF_A_LIMIT = 3, LONGEST_TITLE = 160, LINES_LOOKED_AHEAD = 2000 };

static const char *line_at(const struct passages *passages, size_t number) {
    bool is_line = number < passages->count && passages->item[number].kind == PASSAGE_LINE;
    return is_line ? passages->item[number].text : NULL;
}

static bool is_blank(const struct passages *passages, size_t number) {
    const char *line = line_at(passages, number);
    return line && !line[strspn(line, " \t")];
}

static size_t next_filled(const struct passages *passages, size_t number) {
    do number++;
    while (is_blank(passages, number));
    return number;
}

/* 0 if there is none. */
static size_t previous_filled(const struct passages *passages, size_t number) {
    while (number > 0 && is_blank(passages, --number)) continue;
    return number;
}

static bool line_is(const struct passages *passages, size_t number, const char *table) {
    const char *line = line_at(passages, number);
    if (!line || strlen(line) < strlen("A. X") || strlen(line) > LONGEST_TITLE) return false;
    bool is_only_numbers = !line[strspn(line, "0123456789-. ")];
    return !is_only_numbers && look_up(passages->wording, table, line);
}

static bool is_title(const struct passages *passages, size_t number) {
    if (number >= passages->count || *heading_of(passages, number)) return false;
    return line_is(passages, number, "letter") || line_is(passages, number, "top heading");
}

static bool gives_time_limit(const struct passages *passages, size_t number) {
    if (!line_is(passages, number, "starts a limit")) return false;
    const char *next = line_at(passages, next_filled(passages, number));
    return look_up(passages->wording, "time limit",
                   string_format(passages->wording->arena, "%s\n%s", line_at(passages, number),
                                 next ? next : ""));
}

/* A link, or the names of its files, may stand between a title and the limit. */
static size_t title_above(const struct passages *passages, size_t limit) {
    size_t nearest = previous_filled(passages, limit);
    size_t number = nearest;
    for (int lines = 0; lines < LINES_OF_A_LIMIT && line_at(passages, number); lines++) {
        if (is_title(passages, number)) return number;
        number = previous_filled(passages, number);
    }
    return line_at(passages, nearest) ? nearest : limit;
}

static bool heads(const struct passages *passages, size_t number, const char *kind) {
    return string_is(heading_of(passages, number), kind);
}

/* A bare "Input" or "Output" may head a sample too, but that does not go on in a sentence. */
static bool heads_section(const struct passages *passages, size_t number, const char *kind) {
    if (!heads(passages, number, kind)) return false;
    const char *next = line_at(passages, next_filled(passages, number));
    return next && look_up(passages->wording, "starts a section", next);
}

static bool starts_answer(const struct passages *passages, size_t number) {
    if (passages->item[number].kind == PASSAGE_ANSWER_BLOCK) return true;
    if (heads(passages, number, "sample output") || heads(passages, number, "fused sample"))
        return true;
    return heads(passages, number, "output") && !heads_section(passages, number, "output");
}

static bool has_section_after(const struct passages *passages, size_t number, const char *kind) {
    size_t end = FFWD_MIN(passages->count, number + LINES_LOOKED_AHEAD);
    while (++number < end)
        if (heads_section(passages, number, kind)) return true;
    return false;
}

static bool has_problem_after(const struct passages *passages, size_t number) {
    return has_section_after(passages, number, "input") ||
           has_section_after(passages, number, "interaction");
}

/* With no title, its story is taken to start a paragraph after the latest answer or note. */
static size_t start_of_story(const struct passages *passages, size_t latest, size_t input) {
    for (size_t number = input; number > latest; number--)
        if (is_title(passages, number)) return number;
    size_t number = *heading_of(passages, latest) ? next_filled(passages, latest) : latest;
    while (number < input && line_at(passages, number) && !is_blank(passages, number)) number++;
    return FFWD_MIN(number + !line_at(passages, number), input);
}

struct so_far {
    const char *story; /* the line that heads it, or NULL */
    bool has_title;    /* as a heading of Markdown */
    bool has_limit;
    bool has_input; /* or an interaction */
    bool has_output;
    bool has_answer;
    size_t latest; /* limit, answer or note */
};

/* Each of these gives where the next problem starts, or 0 if that passage shows none. */

/* A page may repeat the limit beside its only problem. */
static size_t start_by_limit(const struct passages *passages, size_t limit, struct so_far so_far) {
    size_t title = title_above(passages, limit);
    if (so_far.has_limit && title > so_far.latest && line_is(passages, title, "letter"))
        return title;
    bool is_whole = so_far.has_input && (so_far.has_limit || so_far.has_answer);
    return is_whole && has_problem_after(passages, limit) ? FFWD_MAX(title, so_far.latest + 1) : 0;
}

static size_t start_by_story(const struct passages *passages, size_t story, struct so_far so_far) {
    bool comes_again = so_far.story && string_is(so_far.story, line_at(passages, story));
    if (!comes_again && !(so_far.has_answer && has_problem_after(passages, story))) return 0;
    size_t above = previous_filled(passages, story);
    return above > so_far.latest && is_title(passages, above) ? above : story;
}

static size_t start_by_input(const struct passages *passages, size_t input, struct so_far so_far) {
    if (!so_far.has_answer || !heads_section(passages, input, "input")) return 0;
    return has_section_after(passages, input, "output")
               ? start_of_story(passages, so_far.latest, input)
               : 0;
}

static bool is_top_heading(const struct passages *passages, size_t number) {
    const char *line = line_at(passages, number);
    return line && string_starts(line, "# ") && is_title(passages, number);
}

static size_t start_shown_by(const struct passages *passages, size_t number, struct so_far so_far) {
    if (gives_time_limit(passages, number)) return start_by_limit(passages, number, so_far);
    if (heads(passages, number, "story")) return start_by_story(passages, number, so_far);
    if (heads(passages, number, "input")) return start_by_input(passages, number, so_far);
    bool is_next_title = so_far.has_title && so_far.has_output && is_top_heading(passages, number);
    return is_next_title && has_problem_after(passages, number) ? number : 0;
}

/* The first "Output" heads a section, whatever follows it. */
static void take_note(const struct passages *passages, size_t number, struct so_far *so_far) {
    bool is_limit = gives_time_limit(passages, number);
    bool is_output = heads(passages, number, "output");
    bool is_answer =
        so_far->has_input && starts_answer(passages, number) && (so_far->has_output || !is_output);
    if (heads(passages, number, "story")) so_far->story = line_at(passages, number);
    if (is_limit || is_answer || heads(passages, number, "note") || heads(passages, number, "end"))
        so_far->latest = number;
    so_far->has_title |= is_top_heading(passages, number);
    so_far->has_limit |= is_limit;
    so_far->has_input |= heads(passages, number, "input") || heads(passages, number, "interaction");
    so_far->has_output |= is_output;
    so_far->has_answer |= is_answer;
}

size_t find_next_problem(const struct passages *passages) {
    struct so_far so_far = {0};
    for (size_t number = 0; number < passages->count; number++) {
        size_t start = start_shown_by(passages, number, so_far);
        if (start > 0) return start;
        take_note(passages, number, &so_far);
    }
    return passages->count;
}

size_t find_first_title(const struct passages *passages) {
    for (size_t number = 0; number < passages->count; number++) {
        if (gives_time_limit(passages, number)) {
            size_t title = title_above(passages, number);
            return is_title(passages, title) ? title : 0;
        }
        if (heads(passages, number, "input")) break;
    }
    return 0;
}
