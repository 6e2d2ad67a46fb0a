/* Each level as a table: the track across, and a row for each period. */
#include "problems/daggers/view.h"

enum { TRACK_COLUMNS = 48, MOST_STRETCH = 4 };

struct row {
    const struct level *level;
    int width;
    char text[TRACK_COLUMNS + 1];
};

static int column_of(const struct row *row, int64_t position) {
    int64_t start = row->level->stop[row->level->skipped];
    return (int)((position - start) * (row->width - 1) / (row->level->end - start));
}

static struct row blank_row(const struct level *level, char filling) {
    int64_t span = level->end - level->stop[level->skipped];
    int64_t stretch = FFWD_MIN((TRACK_COLUMNS - 1) / span, MOST_STRETCH);
    struct row row = {level, stretch > 0 ? (int)(span * stretch) + 1 : TRACK_COLUMNS, ""};
    memset(row.text, filling, (size_t)row.width);
    return row;
}

static void draw_track(const struct level *level, int64_t length, struct writer *out) {
    struct row row = blank_row(level, '.');
    for (int i = 0; i < level->marks; i++) row.text[column_of(&row, level->mark[i])] = '#';
    if (level->skipped == 0) row.text[0] = 'S';
    if (level->end == length) row.text[row.width - 1] = 'F';
    writer_format(out, "  second  %s  position  waited\n", row.text);
}

/* The period that ends at `second`, in which the runner goes from one position to another. */
static void draw_leg(const struct level *level, int64_t second, int64_t from, int64_t to, char end,
                     struct writer *out) {
    struct row row = blank_row(level, ' ');
    int first = column_of(&row, from);
    int last = column_of(&row, to);
    memset(row.text + first, '-', (size_t)(last - first));
    row.text[last] = end;
    writer_format(out, "%8" PRId64 "  %s  %8" PRId64, second, row.text, to);
    if (end == 'o') writer_format(out, "  %6" PRId64, level->period - (to - from));
    writer_string(out, "\n");
}

static void draw_level(const struct level *level, int64_t length, struct writer *out) {
    char headline[VIEW_NOTE_ROOM];
    level_headline(level, headline, sizeof headline);
    writer_format(out, "\n%s\n", headline);
    draw_track(level, length, out);
    for (int64_t j = level->skipped + 1; j <= level->throws; j++)
        draw_leg(level, j * level->period, level->stop[j - 1], level->stop[j], 'o', out);
    int64_t last = level->stop[level->throws];
    if (level->seconds >= 0)
        draw_leg(level, level->seconds, last, length, '>', out);
    else
        draw_leg(level, (level->throws + 1) * level->period, last, last + level->period, 'x', out);
}

void daggers_draw_text(const struct view *view, struct writer *out) {
    const struct daggers_view *daggers = (const struct daggers_view *)view;
    for (int64_t i = 0; i < view->window.count; i++)
        draw_level(&daggers->level[i], daggers->input->length, out);
    writer_string(out, "\nS start, # shield, F finish; o safe at a throw, x hit, > arrives.\n");
}
