/* A window of Shuffler for a terminal. */
#include "problems/shuffler/view.h"

/* A row of values or, for row -1, of headings. */
static void draw_cells(const struct table *table, int64_t row, struct writer *out) {
    bool after_bracket = true;
    for (const struct table_column *column = table->column; column < table->column + table->columns;
         column++) {
        int64_t value = row < 0 ? column->heading : column->value[row];
        bool bracketed = row >= 0 && column->taken;
        writer_repeat(out, ' ', !after_bracket);
        if (column->after_gap) writer_string(out, " ..");
        writer_repeat(out, ' ', column->digits + 2 - bracketed - decimal_width(value));
        writer_format(out, bracketed ? "[%" PRId64 "]" : "%" PRId64, value);
        after_bracket = bracketed;
    }
    writer_string(out, "\n");
}

static void draw_table(const struct table *table, int64_t rows, struct writer *out) {
    writer_format(out, "\n%s\n%*s |", table->caption, table->row_digits, table->column_name);
    draw_cells(table, -1, out);
    writer_format(out, "%*s +", table->row_digits, table->row_name);
    for (int i = 0; i < table->columns; i++)
        writer_repeat(out, '-', table->column[i].digits + (table->column[i].after_gap ? 6 : 3));
    writer_string(out, "\n");
    for (int64_t row = 0; row < rows; row++) {
        writer_format(out, "%*" PRId64 " |", table->row_digits,
                      table->first_row + row * table->row_step);
        draw_cells(table, row, out);
    }
}

void shuffler_draw_text(const struct view *base, struct writer *out) {
    const struct shuffler_view *view = (const struct shuffler_view *)base;
    draw_table(&view->source, base->window.count, out);
    draw_table(&view->shuffled, base->window.count, out);
    writer_string(out, "\nBrackets mark what the key takes from G and appends to S.\n");
}
