/* First the shape is fitted, with every range open. Then ranges and claims are adopted one by one,
 * each unless a sample breaks it. So a sample may choose a reading, but never gives a bound. */
#include "statement/fit.h"

#include "layout/generate.h"
#include "layout/read.h"
#include "layout/write.h"

enum {
    MOST_WORK = 20000000, /* about the bytes that are looked at, in all the trials of one step */
    MOST_FAILED_GENERATIONS = 8,
    MOST_CHANGES = 6,
    POINTS_FOR_A_LINE = 100,
    MET_BUT_FOR_LINE_ENDS = 500000,
    MET_BUT_FOR_EMPTY_LINES = 999000,
    MET = 1000000
};

/* The caller closes the draft's arena, and frees the text. */
static void write_draft(const struct fitting *fitting, struct draft *draft, struct buffer *text) {
    *draft = (struct draft){.facts = fitting->facts, .sample_letters = fitting->sample_letters};
    draft_write(draft);
    for (size_t i = 0; i < draft->lines.count; i++) {
        const char *line = draft->lines.item[i];
        if (!buffer_append(text, line, strlen(line)) || !buffer_append(text, "\n", 1))
            draft->arena.failed = true;
    }
    if (draft->arena.failed) fitting->facts->arena->failed = true;
}

/* Counts the blanks in the next line that is not empty, and goes past it. */
static int64_t take_blanks_of_line(const char **cursor, int64_t *line) {
    int64_t blanks = 0;
    for (; **cursor == '\n'; ++*cursor) ++*line;
    for (; **cursor && **cursor != '\n'; ++*cursor) blanks += **cursor == ' ';
    return blanks;
}

/* For a sample that has just been read with any blanks. Empty lines do not count. */
static bool breaks_lines_alike(struct input *input, const char *sample, struct fault *fault) {
    struct buffer text = {0};
    bool is_alike = input_text(input, &text, fault);
    int64_t line = 1;
    int64_t own_line = 1;
    for (const char *own = text.bytes ? text.bytes : ""; is_alike && *sample;) {
        if (take_blanks_of_line(&sample, &line) == take_blanks_of_line(&own, &own_line)) continue;
        is_alike = FAULT_AT(fault, BLAME_INPUT, (struct position){line, 1},
                            "the layout breaks its lines in other places");
    }
    buffer_free(&text);
    return is_alike;
}

bool meet_sample(struct input *input, const char *sample, struct fault *fault) {
    struct source source = source_memory(sample, strlen(sample));
    return input_read(input, source, READ_ANY_BLANKS, (struct bounds){0}, fault) &&
           breaks_lines_alike(input, sample, fault);
}

/* The further that reading gets, the better. */
static int64_t score_sample(struct input *input, const char *sample) {
    struct fault fault;
    struct source source = source_memory(sample, strlen(sample));
    if (input_read(input, source, READ_EXACT, (struct bounds){0}, &fault)) return MET;
    struct position reached = fault.blame == BLAME_INPUT ? fault.at : (struct position){0};
    if (input_read(input, source, READ_ANY_BLANKS, (struct bounds){0}, &fault)) {
        int64_t tier = breaks_lines_alike(input, sample, &fault) ? MET_BUT_FOR_EMPTY_LINES
                                                                 : MET_BUT_FOR_LINE_ENDS;
        return tier + FFWD_MIN(reached.line, MET - MET_BUT_FOR_EMPTY_LINES - 1);
    }
    return FFWD_MIN(reached.line * POINTS_FOR_A_LINE +
                        FFWD_MIN(reached.column, POINTS_FOR_A_LINE - 1),
                    MET_BUT_FOR_LINE_ENDS - 1);
}

/* -1 if the draft is no layout. */
static int64_t try_draft(struct fitting *fitting, bool must_generate) {
    if (fitting->work > MOST_WORK) return -1;
    struct draft draft;
    struct buffer text = {0};
    struct layout layout = {0};
    struct input input = {0};
    struct fault fault;
    write_draft(fitting, &draft, &text);
    fitting->work += (int64_t)text.length * (fitting->facts->claims + fitting->facts->items);
    for (size_t i = 0; i < fitting->samples.count; i++)
        fitting->work += (int64_t)strlen(fitting->samples.item[i]);
    int64_t score = -1;
    if (!draft.is_void && layout_parse(&layout, text.bytes, text.length, &fault) &&
        input_open(&input, &layout)) {
        score = 0;
        for (size_t i = 0; i < fitting->samples.count; i++)
            score += score_sample(&input, fitting->samples.item[i]);
        if (must_generate && !layout_seems_feasible(&input)) {
            fitting->work += MOST_WORK / MOST_FAILED_GENERATIONS;
            score = -1;
        }
    }
    input_close(&input);
    layout_close(&layout);
    buffer_free(&text);
    ffwd_arena_close(&draft.arena);
    return score;
}

static bool is_met(const struct fitting *fitting, int64_t score) {
    return score >= (int64_t)fitting->samples.count * MET_BUT_FOR_EMPTY_LINES;
}

/* One reading, or two that make sense only together. */
struct change {
    int *reading[2];
    int value[2];
    int64_t score;
};

static void swap_readings(struct change *change) {
    for (int i = 0; i < 2 && change->reading[i]; i++) {
        int before = *change->reading[i];
        *change->reading[i] = change->value[i];
        change->value[i] = before;
    }
}

static void try_change(struct fitting *fitting, struct change change, struct change *best) {
    if (is_met(fitting, best->score)) return;
    swap_readings(&change);
    change.score = try_draft(fitting, false);
    swap_readings(&change);
    if (change.score > best->score) *best = change;
}

static void try_readings(struct fitting *fitting, int *reading, int readings, struct change *best) {
    for (int value = 0; value < readings; value++)
        if (value != *reading) try_change(fitting, (struct change){{reading}, {value}, 0}, best);
}

/* The changes that doubt the statement least come first, and so win a tie. */
static struct change best_change(struct fitting *fitting, int64_t score) {
    struct facts *facts = fitting->facts;
    struct change best = {.score = score};
    struct line *lines_end = facts->line + facts->lines;
    struct item *items_end = facts->item + facts->items;
    for (struct line *line = facts->line; line < lines_end; line++) {
        if (line->has_rows && !line->rows)
            try_readings(fitting, &line->rows_reading, COUNT_READINGS, &best);
        if (line->opens_block) try_readings(fitting, &line->block_reading, COUNT_READINGS, &best);
        if (!line->owner) try_readings(fitting, &line->form, LINE_FORMS, &best);
    }
    for (struct item *item = facts->item; item < items_end; item++) {
        if (!is_stated(item)) continue;
        if (item->length) try_readings(fitting, &item->length_reading, FIRST_CANDIDATE, &best);
        try_readings(fitting, &item->form, ITEM_FORMS, &best);
        try_readings(fitting, &item->count_reading, COUNT_READINGS, &best);
    }
    for (struct line *line = facts->line; line < lines_end; line++) {
        if (line->owner) continue;
        try_readings(fitting, &line->rows_reading, COUNT_READINGS, &best);
        if (!line->opens_block)
            try_readings(fitting, &line->block_reading, FIRST_CANDIDATE + 2, &best);
    }
    for (struct item *item = facts->item; item < items_end; item++) {
        if (!item->is_spare) continue;
        for (int count = COUNT_NONE; count < COUNT_READINGS; count++)
            try_change(fitting,
                       (struct change){{&item->form, &item->count_reading}, {AS_NUMBER, count}, 0},
                       &best);
        try_change(fitting,
                   (struct change){{&item->form, &item->count_reading}, {AS_WORD, COUNT_NONE}, 0},
                   &best);
    }
    return best;
}

static void add_doubt(struct fitting *fitting, const char *start, const struct item *item) {
    doubts_add(&fitting->doubts, item,
               string_format(fitting->facts->arena, "%s %s", start, item->layout_name));
}

static bool other_count_fits(struct fitting *fitting, int *reading) {
    int chosen = *reading;
    bool fits = false;
    for (*reading = FIRST_CANDIDATE; *reading < FIRST_CANDIDATE + 3 * COUNTING_NUMBERS && !fits;
         ++*reading)
        fits = *reading != chosen && is_met(fitting, try_draft(fitting, false));
    *reading = chosen;
    return fits;
}

static void doubt_count(struct fitting *fitting, int *reading, const char *stated,
                        const struct item *item) {
    if (*reading == COUNT_AS_STATED) return;
    if (stated && strchr(stated, '@'))
        add_doubt(fitting, "the samples do not have the stated count of", item);
    else if (*reading >= FIRST_CANDIDATE && other_count_fits(fitting, reading))
        add_doubt(fitting, "the samples allow another count of", item);
}

static void doubt_shape(struct fitting *fitting) {
    struct facts *facts = fitting->facts;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        struct line *line = item->line;
        bool moved_to_rows =
            item->count_reading == COUNT_NONE && line->rows_reading >= FIRST_CANDIDATE;
        if (!is_stated(item) || line->owner) continue;
        bool is_left_out = item->form == AS_ABSENT || line->form == LINE_ABSENT;
        if (is_left_out && item->name) add_doubt(fitting, "the samples do not show", item);
        if (is_left_out) continue;
        bool has_new_rows = !line->has_rows && line->rows_reading >= FIRST_CANDIDATE &&
                            !item->count && !item->is_indexed;
        bool has_new_count =
            !item->count && item->count_reading >= FIRST_CANDIDATE && !item->is_indexed;
        if (has_new_rows || has_new_count)
            add_doubt(fitting, "only the samples show more than one", item);
        bool has_named_length = item->is_word && item->length && strchr(item->length, '@');
        if (has_named_length && item->length_reading == COUNT_NONE && is_read_as_word(item))
            add_doubt(fitting, "the samples do not have the stated length of", item);
        bool is_said_twice = item->count && item->count_reading == COUNT_NONE && line->rows &&
                             string_is(item->count, line->rows);
        if (!moved_to_rows && !is_said_twice)
            doubt_count(fitting, &item->count_reading, item->count, item);
        doubt_count(fitting, &line->rows_reading, line->rows, item);
        doubt_count(fitting, &line->block_reading, line->blocks, item);
    }
}

static int64_t fit_empty_lines(struct fitting *fitting, int64_t score) {
    struct facts *facts = fitting->facts;
    bool has_empty_line = false;
    for (size_t i = 0; i < fitting->samples.count; i++)
        has_empty_line |= strstr(fitting->samples.item[i], "\n\n") != NULL;
    if (!has_empty_line) return score;
    for (struct line *line = facts->line; line < facts->line + facts->lines; line++) {
        for (int reading = BLANK_BEFORE_LINE; reading < BLANK_READINGS; reading++) {
            struct change change = {{&line->blank_reading}, {reading}, 0};
            swap_readings(&change);
            change.score = try_draft(fitting, false);
            if (change.score <= score) swap_readings(&change);
            score = FFWD_MAX(score, change.score);
        }
    }
    if (score < (int64_t)fitting->samples.count * MET)
        doubts_add(&fitting->doubts, NULL, "the samples have empty lines that the layout lacks");
    return score;
}

static int64_t fit_shape(struct fitting *fitting) {
    int64_t score = try_draft(fitting, false);
    for (int changes = 0; changes < MOST_CHANGES && !is_met(fitting, score); changes++) {
        struct change change = best_change(fitting, score);
        if (!change.reading[0]) break;
        swap_readings(&change);
        score = change.score;
    }
    if (!is_met(fitting, score)) return score;
    doubt_shape(fitting);
    return fit_empty_lines(fitting, score);
}

/* Takes the first reading after the present one that the samples allow, if there is one. */
static void adopt_first(struct fitting *fitting, int *reading, int readings, int64_t score) {
    int before = *reading;
    while (++*reading < readings)
        if (try_draft(fitting, false) >= score) return;
    *reading = before;
}

static void adopt_claims(struct fitting *fitting, bool comparisons, int64_t score) {
    for (int i = 0; i < fitting->facts->claims; i++) {
        struct claim *claim = &fitting->facts->claim[i];
        if (claim->is_adopted || (claim->kind == CLAIM_COMPARISON) != comparisons) continue;
        claim->is_adopted = true;
        if (try_draft(fitting, false) < score) claim->is_adopted = false;
    }
}

/* An integer past 64 bits had to be read as a word so far. */
static bool adopt_stated_range(struct fitting *fitting, struct item *item, int64_t score) {
    struct item before = *item;
    if (item->form == AS_WORD && !item->is_word && !item->count) item->form = AS_NUMBER;
    item->low_reading = item->high_reading = END_AS_STATED;
    if (try_draft(fitting, false) >= score) return true;
    *item = before;
    return false;
}

/* A word whose length is not bounded may have an earlier number for it. */
static void adopt_length(struct fitting *fitting, struct item *word, int64_t score) {
    if (word->length || word->high_reading == END_AS_STATED || !word->is_word) return;
    word->length_reading = COUNT_NONE;
    adopt_first(fitting, &word->length_reading, FIRST_CANDIDATE + COUNTING_NUMBERS, score);
    if (word->length_reading != COUNT_NONE) doubt_count(fitting, &word->length_reading, NULL, word);
}

static void adopt_ranges(struct fitting *fitting, int64_t score) {
    struct facts *facts = fitting->facts;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        if (!is_present(item) || item->constant) continue;
        if (!adopt_stated_range(fitting, item, score)) {
            adopt_first(fitting, &item->low_reading, END_READINGS, score);
            adopt_first(fitting, &item->high_reading, END_READINGS, score);
        }
        if (is_read_as_word(item)) adopt_length(fitting, item, score);
        if (is_read_as_word(item))
            adopt_first(fitting, &item->letters_reading, LETTER_READINGS, score);
    }
}

/* A comparison that a range has taken is in the layout whether it is adopted or not. */
static bool is_in_a_range(struct fitting *fitting, struct claim *claim) {
    struct draft draft;
    struct buffer text = {0};
    claim->is_adopted = false;
    write_draft(fitting, &draft, &text);
    claim->is_adopted = true;
    buffer_free(&text);
    ffwd_arena_close(&draft.arena);
    return claim->is_used;
}

/* A rule that the generator cannot meet is better shown than kept. */
static void drop_what_blocks_generation(struct fitting *fitting) {
    struct facts *facts = fitting->facts;
    if (try_draft(fitting, true) >= 0) return;
    for (int i = facts->claims; i-- > 0;) {
        if (!facts->claim[i].is_adopted || is_in_a_range(fitting, &facts->claim[i])) continue;
        facts->claim[i].is_adopted = false;
        if (try_draft(fitting, true) >= 0) return;
        facts->claim[i].is_adopted = true;
    }
    for (int i = 0; i < facts->claims; i++) facts->claim[i].is_adopted = false;
}

void fit_readings(struct fitting *fitting) {
    struct facts *facts = fitting->facts;
    for (struct item *item = facts->item; item < facts->item + facts->items; item++) {
        if (item->is_real || item->digits) item->form = AS_REAL;
        if (item->is_word) item->form = AS_WORD;
        if (item->is_spare) item->form = AS_ABSENT;
    }
    int64_t score = FFWD_MAX(fit_shape(fitting), 0);
    fitting->work = 0;
    if (score < (int64_t)fitting->samples.count * MET_BUT_FOR_LINE_ENDS) score = 0;
    for (int i = 0; i < facts->claims; i++) {
        struct claim *claim = &facts->claim[i];
        if (claim->kind != CLAIM_PERMUTATION) continue;
        claim->is_adopted = true;
        if (try_draft(fitting, false) < score) claim->is_adopted = false;
    }
    adopt_ranges(fitting, score);
    adopt_claims(fitting, false, score);
    adopt_claims(fitting, true, score);
    drop_what_blocks_generation(fitting);
}
