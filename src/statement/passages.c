/* Takes out fenced blocks and tables of samples, and hands what lies between to its own reader. */
#include "statement/passages.h"

#define FENCE "```"

enum { MOST_FENCES = 2000, MOST_COLUMNS = 8, LONGEST_HEADING = 160 };

void append_text(struct ffwd_arena *arena, struct buffer *buffer, const char *text) {
    if (!buffer_append(buffer, text, strlen(text))) arena->failed = true;
}

const char *keep_text(struct ffwd_arena *arena, struct buffer *buffer) {
    const char *text = buffer->length > 0 ? string_format(arena, "%s", buffer->bytes) : "";
    buffer_free(buffer);
    return text;
}

static void add_passage(struct passages *passages, enum passage_kind kind, const char *text) {
    if (passages->count == passages->room) {
        size_t room = FFWD_MAX(2 * passages->room, 64);
        struct passage *larger = FFWD_TAKE(passages->wording->arena, struct passage, room);
        if (!larger) return;
        if (passages->count > 0) memcpy(larger, passages->item, passages->count * sizeof *larger);
        passages->item = larger;
        passages->room = room;
    }
    passages->item[passages->count++] = (struct passage){kind, text, NULL};
}

static const char *find_heading(struct wording *wording, const struct passage *line) {
    size_t length = strnlen(line->text, LONGEST_HEADING);
    if (line->kind != PASSAGE_LINE || length == LONGEST_HEADING) return NULL;
    if (length - strspn(line->text, "0123456789-. ") < strlen("note")) return NULL;
    return look_up(wording, "headings", line->text);
}

const char *heading_of(const struct passages *passages, size_t number) {
    struct passage *passage = &passages->item[number];
    if (!passage->heading) passage->heading = find_heading(passages->wording, passage);
    if (!passage->heading) passage->heading = "";
    return passage->heading;
}

void passages_add_block(struct passages *passages, enum passage_kind kind, const char *text) {
    const char *line_end = !*text || string_ends(text, "\n") ? "" : "\n";
    add_passage(passages, kind, string_format(passages->wording->arena, "%s%s", text, line_end));
}

void passages_add_lines(struct passages *passages, const char *text) {
    char *line = (char *)string_format(passages->wording->arena, "%s", text);
    while (*line) {
        add_passage(passages, PASSAGE_LINE, line);
        line += strcspn(line, "\n");
        if (*line) *line++ = '\0';
    }
}

enum passage_kind kind_of_column(struct wording *wording, const char *heading) {
    const char *kind = look_up(wording, "headings", heading);
    if (!kind) kind = look_up(wording, "columns", heading);
    if (kind && string_ends(kind, "input")) return PASSAGE_INPUT_BLOCK;
    return kind && string_ends(kind, "output") ? PASSAGE_ANSWER_BLOCK : PASSAGE_LINE;
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static const char *text_between(struct passages *passages, const char *start, const char *end) {
    return string_format(passages->wording->arena, "%.*s", (int)(end - start), start);
}

static struct strings cells_of_row(struct passages *passages, const char *row) {
    struct strings cells = {0};
    while (*row == '|' && row[1] != '\n' && row[1] && cells.count < MOST_COLUMNS) {
        const char *start = row + 1;
        row = start + strcspn(start, "|\n");
        strings_add(passages->wording->arena, &cells,
                    reword(passages->wording, "cell", text_between(passages, start, row)));
    }
    return cells;
}

static bool starts_table_of_samples(struct passages *passages, const char *line) {
    if (*line != '|') return false;
    const char *ruler = next_line(line);
    if (*ruler != '|' || ruler[strspn(ruler, "|-: ")] != '\n') return false;
    struct strings headings = cells_of_row(passages, line);
    return headings.count > 1 &&
           kind_of_column(passages->wording, headings.item[headings.count - 1]) ==
               PASSAGE_ANSWER_BLOCK;
}

/* This and the next give the end of what they took. */
static const char *take_table(struct passages *passages, const char *line) {
    struct strings headings = cells_of_row(passages, line);
    for (line = next_line(next_line(line)); *line == '|'; line = next_line(line)) {
        struct strings cells = cells_of_row(passages, line);
        for (size_t i = 0; i < FFWD_MIN(cells.count, headings.count); i++) {
            enum passage_kind kind = kind_of_column(passages->wording, headings.item[i]);
            if (kind != PASSAGE_LINE) passages_add_block(passages, kind, cells.item[i]);
        }
    }
    return line;
}

static const char *take_fence(struct passages *passages, const char *line) {
    const char *label = line + strspn(line, "` ");
    enum passage_kind kind = PASSAGE_BLOCK;
    if (string_starts(label, "input")) kind = PASSAGE_INPUT_BLOCK;
    if (string_starts(label, "output")) kind = PASSAGE_ANSWER_BLOCK;
    const char *start = next_line(line);
    const char *end = start;
    while (*end && !string_starts(end, FENCE)) end = next_line(end);
    passages_add_block(passages, kind, text_between(passages, start, end));
    return end + strspn(end, "`");
}

static bool take_prose(struct passages *passages, const char *text, struct fault *fault) {
    if (look_up(passages->wording, "is html", text))
        return passages_read_html(passages, reword(passages->wording, "stray angles", text), fault);
    passages_add_lines(passages, text);
    return true;
}

bool passages_read(struct passages *passages, const char *text, struct fault *fault) {
    passages->has_doubled_formulas = look_up(passages->wording, "doubles", text);
    passages->is_copied_text = !look_up(passages->wording, "has markup", text);
    if (look_up(passages->wording, "is a page", text))
        return passages_read_html(passages, text, fault);
    if (look_up(passages->wording, "is latex", text))
        text = reword(passages->wording, "latex", text);
    const char *prose = text;
    int fences = 0;
    while (*text) {
        bool is_fence = string_starts(text, FENCE);
        if (!is_fence && !starts_table_of_samples(passages, text)) {
            text = next_line(text);
            continue;
        }
        if (++fences > MOST_FENCES)
            return FAULT(fault, BLAME_INPUT,
                         "this has too many blocks of code; copy fewer problems");
        if (!take_prose(passages, text_between(passages, prose, text), fault)) return false;
        prose = text = is_fence ? take_fence(passages, text) : take_table(passages, text);
    }
    return take_prose(passages, prose, fault);
}
