/* The frame and the shapes that all SVG pictures share. A style is a list of the classes that
 * svg.c defines. */
#ifndef FFWD_TASK_PICTURE_SVG_H
#define FFWD_TASK_PICTURE_SVG_H

#include "task/picture/view.h"

static const int SVG_WIDTH = 880, SVG_MARGIN = 20;
#define SVG_DIGIT_WIDTH 7.7 /* enough for the widest common sans-serif at 12 pixels */

struct point {
    double x;
    double y;
};

/* Writes the title above a body of that height, whose top is at y = 0, and the notes below. */
void svg_begin(struct writer *out, const struct view *view, const char *legend, int height);
void svg_end(struct writer *out);

/* The classes that only the pictures of methods need. */
void svg_add_lesson_styles(struct writer *out);
/* Writes a paragraph from `top` down, unless `out` is NULL, and returns where it ends. */
int svg_paragraph(struct writer *out, const char *style, int top, const char *text);

/* `at` is halfway up the text. */
FFWD_PRINTF(4)
void svg_text(struct writer *out, const char *style, struct point at, const char *format, ...);
/* Centred on `at`, and reading upwards. */
void svg_upright_text(struct writer *out, struct point at, const char *text);
void svg_line(struct writer *out, const char *style, struct point from, struct point to);
void svg_box(struct writer *out, const char *style, struct point corner, struct point opposite);
void svg_dot(struct writer *out, const char *style, struct point centre);

#define AT(x, y) ((struct point){(double)(x), (double)(y)})

#endif
