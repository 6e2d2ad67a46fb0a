/* A view of a method, in parts. Each part is a paragraph and a table of numbers, from which come
 * its text, its JSON and its figure. */
#ifndef FFWD_TASK_PICTURE_LESSON_H
#define FFWD_TASK_PICTURE_LESSON_H

#include "task/picture/svg.h"

enum { LESSON_PARTS = 4, LESSON_ROWS = 200, LESSON_COLUMNS = 9 };

struct lesson;

struct lesson_part {
    const char *key; /* in JSON */
    const char *heading;
    char text[700];
    const char *column[LESSON_COLUMNS]; /* their names, up to a NULL */
    int rows;
    int64_t cell[LESSON_ROWS][LESSON_COLUMNS];
    int height; /* of its figure, whose top is at y = 0 */
    void (*draw)(const struct lesson *lesson, const struct lesson_part *part, struct writer *out);
};

/* A problem may put members of its own after it. */
struct lesson {
    struct view base;
    const char *legend;
    int parts;
    struct lesson_part part[LESSON_PARTS];
};

/* `columns` end with a NULL. */
struct lesson_part *lesson_add(struct lesson *lesson, const char *key, const char *heading,
                               const char *const *columns);
FFWD_PRINTF(2) void lesson_say(struct lesson_part *part, const char *format, ...);
/* `cells` has one for each column. */
void lesson_row(struct lesson_part *part, const int64_t *cells);

void lesson_draw_text(const struct view *view, struct writer *out);
void lesson_draw_svg(const struct view *view, struct writer *out);
json_t *lesson_describe(const struct view *view);

#endif
