/* The view as JSON. */
#include "problems/shuffler/view.h"

static json_t *describe_row(const struct table *table, int64_t row) {
    json_t *values = json_array();
    for (int i = 0; i < table->columns; i++)
        json_append(&values, json_big(table->column[i].value[row]));
    return values;
}

json_t *shuffler_describe(const struct view *base) {
    const struct shuffler_view *view = (const struct shuffler_view *)base;
    json_t *columns = json_array();
    for (int i = 0; i < view->source.columns; i++) {
        const struct table_column *column = &view->source.column[i];
        json_append(&columns, json_pack("{s:o, s:b}", "index", json_big(column->heading), "in_key",
                                        column->taken));
    }
    json_t *rounds = json_array();
    for (int64_t row = 0; row < base->window.count; row++) {
        int64_t round = base->window.from + row;
        json_append(&rounds, json_pack("{s:o, s:o, s:o, s:o}", "round", json_big(round), "g",
                                       describe_row(&view->source, row), "s_from",
                                       json_big(round * view->key_count), "taken",
                                       describe_row(&view->shuffled, row)));
    }
    return json_pack("{s:i, s:o, s:o, s:i}", "n", (int)view->key_count, "columns", columns,
                     "rounds", rounds, "taken_left_out",
                     (int)view->key_count - view->shuffled.columns);
}
