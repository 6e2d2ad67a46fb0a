/* Writes the view of a method as text, JSON or SVG. */
#include "task/picture/lesson.h"

#include <stdarg.h>

enum { TEXT_WIDTH = 80, HEADING_HEIGHT = 22, SPACE = 14 };

struct lesson_part *lesson_add(struct lesson *lesson, const char *key, const char *heading,
                               const char *const *columns) {
    struct lesson_part *part = &lesson->part[lesson->parts++];
    part->key = key;
    part->heading = heading;
    for (int i = 0; columns[i]; i++) part->column[i] = columns[i];
    return part;
}

void lesson_say(struct lesson_part *part, const char *format, ...) {
    size_t used = strlen(part->text);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(part->text + used, sizeof part->text - used, format, arguments);
    va_end(arguments);
}

static int columns_of(const struct lesson_part *part) {
    int count = 0;
    while (count < LESSON_COLUMNS && part->column[count]) count++;
    return count;
}

void lesson_row(struct lesson_part *part, const int64_t *cells) {
    memcpy(part->cell[part->rows++], cells, (size_t)columns_of(part) * sizeof *cells);
}

static int column_width(const struct lesson_part *part, int column) {
    int width = (int)strlen(part->column[column]);
    for (int row = 0; row < part->rows; row++)
        width = FFWD_MAX(width, decimal_width(part->cell[row][column]));
    return width + 2;
}

/* Columns that do not fit go on in another table below. */
static void draw_table(const struct lesson_part *part, struct writer *out) {
    for (int first = 0, end = 0; part->rows > 0 && first < columns_of(part); first = end) {
        int width[LESSON_COLUMNS];
        for (int used = 0; end < columns_of(part) &&
                           (used += width[end] = column_width(part, end)) <= TEXT_WIDTH;)
            end++;
        writer_string(out, "\n");
        for (int row = -1; row < part->rows; row++) {
            for (int column = first; column < end; column++) {
                if (row < 0)
                    writer_format(out, "%*s", width[column], part->column[column]);
                else
                    writer_format(out, "%*" PRId64, width[column], part->cell[row][column]);
            }
            writer_string(out, "\n");
        }
    }
}

void lesson_draw_text(const struct view *view, struct writer *out) {
    const struct lesson *lesson = (const struct lesson *)view;
    for (int i = 0; i < lesson->parts; i++) {
        writer_format(out, "\n%d. %s\n\n", i + 1, lesson->part[i].heading);
        writer_wrap(out, lesson->part[i].text);
        draw_table(&lesson->part[i], out);
    }
    if (view->notes > 0) writer_string(out, "\n");
}

/* Draws the parts, unless `out` is NULL, and returns their height. */
static int draw_parts(const struct lesson *lesson, struct writer *out) {
    int top = 0;
    for (const struct lesson_part *part = lesson->part; part < lesson->part + lesson->parts;
         part++) {
        if (out)
            svg_text(out, "heading", AT(SVG_MARGIN, top + 8), "%d. %s",
                     (int)(part - lesson->part) + 1, part->heading);
        top = svg_paragraph(out, "", top + HEADING_HEIGHT, part->text) + SPACE / 2;
        if (out && part->rows > 0) {
            writer_format(out, "<g transform=\"translate(0 %d)\">\n", top);
            part->draw(lesson, part, out);
            writer_string(out, "</g>\n");
        }
        top += (part->rows > 0 ? part->height : 0) + SPACE;
    }
    return top;
}

void lesson_draw_svg(const struct view *view, struct writer *out) {
    const struct lesson *lesson = (const struct lesson *)view;
    svg_begin(out, view, lesson->legend, draw_parts(lesson, NULL));
    svg_add_lesson_styles(out);
    draw_parts(lesson, out);
    svg_end(out);
}

json_t *lesson_describe(const struct view *view) {
    const struct lesson *lesson = (const struct lesson *)view;
    json_t *members = json_pack("{s:s}", "view", "method");
    for (const struct lesson_part *part = lesson->part; part < lesson->part + lesson->parts;
         part++) {
        json_t *rows = json_array();
        for (int row = 0; row < part->rows; row++) {
            json_t *cells = json_object();
            for (int column = 0; column < columns_of(part); column++)
                json_put(&cells, part->column[column], json_big(part->cell[row][column]));
            json_append(&rows, cells);
        }
        json_put(&members, part->key,
                 json_pack("{s:s, s:s, s:o}", "heading", part->heading, "text", part->text, "rows",
                           rows));
    }
    return members;
}
