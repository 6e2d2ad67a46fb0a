/* Writes the elements of an SVG picture. */
#include "task/picture/svg.h"

#include "text/escape.h"

#include <stdarg.h>
#include <string.h>

enum { LINE_HEIGHT = 17, TITLE_HEIGHT = 21, NOTE_COLUMNS = 118, TITLE_COLUMNS = 76 };

/* The picture has its own background, so it reads on any page, and follows a dark theme. */
static const char style_sheet[] =
    "<style>\n"
    "text{font:12px sans-serif;fill:#1f2328}\n"
    ".title{font-size:16px;font-weight:bold}.strong{font-weight:bold}.quiet{fill:#59636e}\n"
    ".middle{text-anchor:middle}.end{text-anchor:end}\n"
    ".page{fill:#fff}.axis{stroke:#59636e}.grid{stroke:#d1d9e0}\n"
    ".cell{fill:#ddebf9;stroke:#5b8fc7}.marked{fill:#ffd98a;stroke:#9a6700;stroke-width:1.5}\n"
    ".safe{stroke:#2da44e;stroke-opacity:.55}.tick{stroke:#2da44e;stroke-width:1.5}\n"
    ".danger{stroke:#cf222e;stroke-dasharray:3 3}.forbidden{fill:#cf222e;fill-opacity:.16}\n"
    ".path{stroke:#0969da;stroke-width:2.5;stroke-linecap:round}.stop{fill:#0969da}\n"
    "@media (prefers-color-scheme:dark){\n"
    "text{fill:#e6edf3}.quiet{fill:#9da7b1}.page{fill:#0d1117}.axis{stroke:#9da7b1}\n"
    ".grid{stroke:#30363d}.cell{fill:#16304d}.marked{fill:#5c4208;stroke:#e3b341}\n"
    ".danger{stroke:#ff7b72}.forbidden{fill:#ff7b72;fill-opacity:.25}\n"
    ".path{stroke:#58a6ff}.stop{fill:#58a6ff}}\n"
    "</style>\n";

void svg_add_lesson_styles(struct writer *out) {
    writer_string(out, "<style>\n"
                       ".heading{font-size:14px;font-weight:bold}.other{stroke:#9a6700;stroke-"
                       "width:2;stroke-dasharray:5 4}\n"
                       ".hollow{fill:#fff;stroke:#9a6700;stroke-width:2}.empty{fill:none;stroke:#"
                       "59636e;stroke-dasharray:3 3}\n"
                       ".ringed{fill:none;stroke:#1f2328;stroke-width:2.5}\n"
                       ".hue0{fill:#bcdcfb}.hue1{fill:#ffd98a}.hue2{fill:#b4ecc0}.hue3{fill:#"
                       "f9c6dc}.hue4{fill:#d9c8fa}.hue5{fill:#dfe3e7}\n"
                       "@media (prefers-color-scheme:dark){\n"
                       ".other{stroke:#e3b341}.hollow{fill:#0d1117;stroke:#e3b341}.empty{stroke:#"
                       "9da7b1}.ringed{stroke:#e6edf3}\n"
                       ".hue0{fill:#174a7c}.hue1{fill:#6b4d09}.hue2{fill:#1b5a2e}.hue3{fill:#"
                       "772b52}.hue4{fill:#4c3488}.hue5{fill:#3d444d}}\n"
                       "</style>\n");
}

static void write_escaped(struct writer *out, const char *text) {
    writer_markup(out, text, strlen(text));
}

int svg_paragraph(struct writer *out, const char *style, int top, const char *text) {
    bool is_title = strcmp(style, "title") == 0;
    size_t columns = is_title ? TITLE_COLUMNS : NOTE_COLUMNS;
    while (*text) {
        size_t length = strlen(text);
        if (length > columns)
            for (length = columns; length > 1 && text[length] != ' ';) length--;
        if (out) svg_text(out, style, AT(SVG_MARGIN, top + 8), "%.*s", (int)length, text);
        top += is_title ? TITLE_HEIGHT : LINE_HEIGHT;
        text += length + (text[length] == ' ');
    }
    return top;
}

static int write_notes(struct writer *out, const struct view *view, const char *legend, int top) {
    top = svg_paragraph(out, "quiet", top, legend);
    for (int i = 0; i < view->notes; i++) top = svg_paragraph(out, "quiet", top, view->note[i]);
    return top;
}

void svg_begin(struct writer *out, const struct view *view, const char *legend, int height) {
    int top = svg_paragraph(NULL, "title", SVG_MARGIN, view->title) + 10;
    int total = write_notes(NULL, view, legend, top + height) + SVG_MARGIN / 2;
    writer_format(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %d %d\" role=\"img\">\n<title>",
                  SVG_WIDTH, total, SVG_WIDTH, total);
    write_escaped(out, view->title);
    writer_format(out, "</title>\n%s", style_sheet);
    svg_box(out, "page", AT(0, 0), AT(SVG_WIDTH, total));
    svg_paragraph(out, "title", SVG_MARGIN, view->title);
    write_notes(out, view, legend, top + height);
    writer_format(out, "<g transform=\"translate(0 %d)\">\n", top);
}

void svg_end(struct writer *out) {
    writer_string(out, "</g>\n</svg>\n");
}

void svg_text(struct writer *out, const char *style, struct point at, const char *format, ...) {
    char text[VIEW_NOTE_ROOM];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    writer_format(out, "<text class=\"%s\" x=\"%.1f\" y=\"%.1f\">", style, at.x, at.y + 4);
    write_escaped(out, text);
    writer_string(out, "</text>\n");
}

void svg_upright_text(struct writer *out, struct point at, const char *text) {
    writer_format(out, "<g transform=\"rotate(-90 %.1f %.1f)\">", at.x, at.y);
    svg_text(out, "quiet middle", at, "%s", text);
    writer_string(out, "</g>\n");
}

void svg_line(struct writer *out, const char *style, struct point from, struct point to) {
    writer_format(out, "<line class=\"%s\" x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\"/>\n",
                  style, from.x, from.y, to.x, to.y);
}

void svg_box(struct writer *out, const char *style, struct point corner, struct point opposite) {
    writer_format(out,
                  "<rect class=\"%s\" x=\"%.1f\" y=\"%.1f\" width=\"%.1f\" height=\"%.1f\" "
                  "rx=\"3\"/>\n",
                  style, corner.x, corner.y, opposite.x - corner.x, opposite.y - corner.y);
}

void svg_dot(struct writer *out, const char *style, struct point centre) {
    writer_format(out, "<circle class=\"%s\" cx=\"%.1f\" cy=\"%.1f\" r=\"4\"/>\n", style, centre.x,
                  centre.y);
}
