/* Where one problem of a round ends. The next shows itself by a time limit under its title, or by a
 * section on its input after the samples of this one. */
#include "statement/round.h"

enum { LINES_OF_A_LIMIT = 3, LONGEST_TITLE = 160 };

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
    return look_up(passages->wording, table, line);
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
    while (++number < passages->count)
        if (heads_section(passages, number, kind)) return true;
    return false;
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
    bool has_limit;
    bool has_input;
    bool has_output; /* the first such heading is of a section, whatever follows it */
    bool has_answer;
    size_t latest; /* limit, answer or note */
};

/* A page may repeat the limit beside its only problem. */
static bool starts_with_limit(const struct passages *passages, size_t limit, struct so_far so_far) {
    if (so_far.has_limit && line_is(passages, title_above(passages, limit), "letter") &&
        title_above(passages, limit) > so_far.latest)
        return true;
    return so_far.has_input && so_far.has_answer && has_section_after(passages, limit, "input");
}

size_t find_next_problem(const struct passages *passages) {
    struct so_far so_far = {0};
    for (size_t number = 0; number < passages->count; number++) {
        if (gives_time_limit(passages, number)) {
            if (starts_with_limit(passages, number, so_far))
                return FFWD_MAX(title_above(passages, number), so_far.latest + 1);
            so_far.has_limit = true;
            so_far.latest = number;
        } else if (heads(passages, number, "input") && !so_far.has_answer) {
            so_far.has_input = true;
        } else if (so_far.has_answer && heads_section(passages, number, "input") &&
                   has_section_after(passages, number, "output")) {
            return FFWD_MAX(start_of_story(passages, so_far.latest, number), 1);
        } else if (so_far.has_input && starts_answer(passages, number)) {
            so_far.has_answer |= so_far.has_output || !heads(passages, number, "output");
            so_far.has_output = true;
            so_far.latest = number;
        } else if (heads(passages, number, "output")) {
            so_far.has_output = so_far.has_input;
        } else if (heads(passages, number, "note") || heads(passages, number, "end")) {
            so_far.latest = number;
        }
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
