/* A window of Shuffler as a picture. */
#include "problems/shuffler/view.h"
#include "task/picture/svg.h"

static const int ROW_HEIGHT = 26, HEAD_HEIGHT = 58, SPACE_BELOW = 16;

static void draw_column(const struct table_column *column, int rows, struct point corner,
                        double width, struct writer *out) {
    double middle = corner.x + width / 2;
    svg_text(out, "middle", AT(middle, corner.y - 10), "%" PRId64, column->heading);
    for (int row = 0; row < rows; row++) {
        double top = corner.y + row * ROW_HEIGHT;
        svg_box(out, column->taken ? "marked" : "cell", AT(corner.x + 2, top + 2),
                AT(corner.x + width - 2, top + ROW_HEIGHT - 2));
        svg_text(out, "middle", AT(middle, top + ROW_HEIGHT / 2.0), "%" PRId64, column->value[row]);
    }
}

static void draw_table(const struct table *table, int rows, int top, struct writer *out) {
    double left = SVG_MARGIN + 28 + table->row_digits * SVG_DIGIT_WIDTH;
    int body = top + HEAD_HEIGHT;
    svg_text(out, "strong", AT(SVG_MARGIN, top + 8), "%s", table->caption);
    svg_upright_text(out, AT(SVG_MARGIN + 4, body + rows * ROW_HEIGHT / 2.0), table->row_name);
    for (int row = 0; row < rows; row++)
        svg_text(out, "end", AT(left - 8, body + (row + 0.5) * ROW_HEIGHT), "%" PRId64,
                 table->first_row + row * table->row_step);
    double x = left;
    for (int i = 0; i < table->columns; i++) {
        const struct table_column *column = &table->column[i];
        if (column->after_gap) {
            svg_text(out, "quiet middle", AT(x + 1.5 * SVG_DIGIT_WIDTH, body - 10), "...");
            x += 3 * SVG_DIGIT_WIDTH;
        }
        double width = (column->digits + 3) * SVG_DIGIT_WIDTH;
        draw_column(column, rows, AT(x, body), width, out);
        x += width;
    }
    svg_text(out, "quiet middle", AT((left + x) / 2, body - 28), "%s", table->column_name);
}

void shuffler_draw_svg(const struct view *base, struct writer *out) {
    const struct shuffler_view *view = (const struct shuffler_view *)base;
    int rows = (int)base->window.count;
    int height = HEAD_HEIGHT + rows * ROW_HEIGHT + SPACE_BELOW;
    svg_begin(out, base, "Gold marks what the key takes from G and appends to S.", 2 * height);
    draw_table(&view->source, rows, 0, out);
    draw_table(&view->shuffled, rows, height, out);
    svg_end(out);
}
