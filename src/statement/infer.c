/* Takes a statement through the four steps, and holds the layout to its samples. */
#include "statement/infer.h"

#include "layout/read.h"
#include "layout/write.h"
#include "statement/warnings.h"
#include "text/saved.h"

#include <ctype.h>

enum { MOST_BYTES_TRIED = 20000 };

static bool is_name_taken(const struct facts *facts, const struct item *item, const char *name) {
    static const char *const reserved[] = {"i",   "in",     "of",     "end",     "or",
                                           "and", "repeat", "either", "require", "subtask"};
    for (size_t i = 0; i < FFWD_COUNT(reserved); i++)
        if (string_is(name, reserved[i])) return true;
    for (const struct item *other = facts->item; other < facts->item + facts->items; other++) {
        bool is_in_other_choice = other->line->owner && other->line != item->line;
        if (is_in_other_choice || other->line == item->line->owner) continue;
        if (other->layout_name && string_is(other->layout_name, name)) return true;
    }
    return false;
}

static void give_name(struct facts *facts, struct item *item) {
    const char *stem = item->is_word ? "s" : "a";
    if (item->name && isalpha((unsigned char)*item->name))
        stem = string_format(facts->arena, "%.20s", item->name);
    for (const char *at = item->subscript; at && *at; at++)
        if (isalnum((unsigned char)*at)) stem = string_format(facts->arena, "%.30s%c", stem, *at);
    const char *name = stem;
    for (int number = 2; is_name_taken(facts, item, name) && !facts->arena->failed; number++)
        name = string_format(facts->arena, "%s%d", stem, number);
    item->layout_name = name;
}

/* The statement's own names come first. */
static void give_names(struct facts *facts) {
    for (struct item *item = facts->item; item < facts->item + facts->items; item++)
        if (item->name) give_name(facts, item);
    for (struct item *item = facts->item; item < facts->item + facts->items; item++)
        if (!item->name && is_stated(item)) give_name(facts, item);
    for (struct item *item = facts->item; item < facts->item + facts->items; item++)
        if (!item->layout_name) give_name(facts, item);
}

static void choose_samples(struct fitting *fitting, const struct strings *inputs) {
    struct ffwd_arena *arena = fitting->facts->arena;
    size_t bytes = 0;
    fitting->sample_letters = "";
    for (size_t i = 0; i < inputs->count; i++) {
        bytes += strlen(inputs->item[i]);
        if (bytes > MOST_BYTES_TRIED) break;
        strings_add(arena, &fitting->samples,
                    reword(fitting->facts->sentences->wording, "single spaces", inputs->item[i]));
        for (const char *at = inputs->item[i]; *at; at++) {
            bool is_letter = *at > ' ' && *at <= '~' && *at != '"' && !isdigit((unsigned char)*at);
            if (is_letter && !strchr(fitting->sample_letters, *at))
                fitting->sample_letters =
                    string_format(arena, "%s%c\n", fitting->sample_letters, *at);
        }
    }
}

/* A sample that meets the layout is kept in its exact form, which mends lost line ends. */
static void hold_to_samples(struct inference *inference, const struct layout *layout) {
    struct strings *samples = &inference->document.inputs;
    for (size_t i = 0; i < samples->count && !inference->obstacle; i++) {
        struct input input;
        struct buffer exact = {0};
        struct fault fault = {.message = "out of memory"};
        struct source source = source_memory(samples->item[i], strlen(samples->item[i]));
        if (!input_open(&input, layout) ||
            !input_read(&input, source, READ_ANY_BLANKS, (struct bounds){0}, &fault))
            inference->obstacle =
                string_format(&inference->arena, "sample %zu, line %" PRId64 ": %s", i + 1,
                              fault.at.line, fault.message);
        else if (!layout_validate(layout, source, (struct bounds){0}, &fault) &&
                 input_text(&input, &exact, &fault) && exact.bytes)
            samples->item[i] = string_format(&inference->arena, "%s", exact.bytes);
        buffer_free(&exact);
        input_close(&input);
    }
}

static void find_obstacle(struct inference *inference) {
    struct layout layout;
    struct fault fault;
    if (layout_parse(&layout, inference->layout.bytes, inference->layout.length, &fault))
        hold_to_samples(inference, &layout);
    else
        inference->obstacle = string_format(&inference->arena, "line %" PRId64 " of the draft: %s",
                                            fault.at.line, fault.message);
    layout_close(&layout);
    if (inference->document.has_no_statement)
        inference->obstacle = "Competitive Companion's JSON has no statement to take ranges from";
}

static void infer_layout(struct inference *inference, struct wording *wording) {
    struct sentences *sentences = FFWD_TAKE(&inference->arena, struct sentences, 1);
    struct facts *facts = FFWD_TAKE(&inference->arena, struct facts, 1);
    if (!sentences || !facts) return;
    sentences->wording = wording;
    sentences_read(sentences, &inference->document);
    facts->sentences = sentences;
    facts->arena = &inference->arena;
    read_shape(facts);
    read_claims(facts);
    give_names(facts);
    if (inference->arena.failed) return;
    struct fitting fitting = {.facts = facts};
    choose_samples(&fitting, &inference->document.inputs);
    fit_readings(&fitting);
    write_with_warnings(inference, &fitting);
    find_obstacle(inference);
}

bool infer(struct inference *inference, struct buffer *statement, const struct strings *samples,
           struct fault *fault) {
    *inference = (struct inference){0};
    if (!buffer_append(statement, "", 0)) return FAULT_NO_MEMORY(fault);
    if (!require_utf8(statement, fault)) return false;
    unify_line_ends(statement);
    struct wording wording;
    bool is_read =
        wording_open(&wording, &inference->arena, fault) &&
        document_read(&inference->document, &wording, statement->bytes, statement->length, fault);
    if (samples) inference->document.inputs = *samples;
    if (is_read) infer_layout(inference, &wording);
    wording_close(&wording);
    return inference->arena.failed ? FAULT_NO_MEMORY(fault) : is_read;
}

void inference_close(struct inference *inference) {
    buffer_free(&inference->layout);
    ffwd_arena_close(&inference->arena);
}
