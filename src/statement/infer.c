/* Takes a statement through the four steps, and holds the layout to its samples. */
#include "statement/infer.h"

#include "layout/read.h"
#include "statement/warnings.h"

#include <ctype.h>

enum { MOST_BYTES_TRIED = 20000, MOST_LINES_TRIED = 200 };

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
    for (size_t i = 0; i < inputs->count; i++) {
        bytes += strlen(inputs->item[i]);
        if (bytes > MOST_BYTES_TRIED) break;
        strings_add(arena, &fitting->samples,
                    reword(fitting->facts->sentences->wording, "tidy sample", inputs->item[i]));
        for (const char *at = inputs->item[i]; *at; at++) {
            bool is_letter = *at > ' ' && *at <= '~' && *at != '"' && !isdigit((unsigned char)*at);
            if (is_letter && !strchr(fitting->sample_letters, *at))
                fitting->sample_letters =
                    string_format(arena, "%s%c\n", fitting->sample_letters, *at);
        }
    }
}

static void hold_to_samples(struct inference *inference, struct wording *wording,
                            struct input *input) {
    const struct document *document = &inference->document;
    for (size_t i = 0; i < document->inputs.count && !has_hidden_input(document); i++) {
        struct fault fault;
        if (meet_sample(input, reword(wording, "tidy sample", document->inputs.item[i]), &fault))
            continue;
        inference->obstacle = string_format(&inference->arena, "sample %zu, line %" PRId64 ": %s",
                                            i + 1, fault.at.line, fault.message);
        return;
    }
}

/* The end of the fewest lines that are a whole input; NULL if none are. */
static const char *end_of_input(struct input *input, const char *text) {
    struct fault fault;
    const char *end = text;
    for (int lines = 0; lines < MOST_LINES_TRIED && (end = strchr(end, '\n')) && *++end; lines++) {
        if (end - text > MOST_BYTES_TRIED) break;
        struct source source = source_memory(text, (size_t)(end - text));
        if (input_read(input, source, READ_ANY_BLANKS, (struct bounds){0}, &fault)) return end;
    }
    return NULL;
}

/* A table that was copied as text has nothing between an input and its answer. */
static void split_fused_samples(struct inference *inference, struct input *input) {
    struct document *document = &inference->document;
    struct ffwd_arena *arena = &inference->arena;
    for (size_t i = 0; i < document->fused_samples.count; i++) {
        const char *text = document->fused_samples.item[i];
        const char *end = input ? end_of_input(input, text) : NULL;
        if (!end || document->answers.count < document->inputs.count) continue;
        strings_add(arena, &document->inputs,
                    string_format(arena, "%.*s", (int)(end - text), text));
        strings_add(arena, &document->answers, end + strspn(end, "\n"));
    }
    strings_add(arena, &document->sample_doubts,
                "a table copied as text does not show where an input or an answer ends; check "
                "samples/, which the layout split, or save the page and give that");
    document->fused_samples = (struct strings){0};
}

static void try_layout(struct inference *inference, struct wording *wording) {
    struct layout layout;
    struct input input = {0};
    struct fault fault;
    bool is_layout =
        layout_parse(&layout, inference->layout.bytes, inference->layout.length, &fault);
    inference->obstacle = NULL;
    if (!is_layout)
        inference->obstacle = string_format(&inference->arena, "line %" PRId64 " of the draft: %s",
                                            fault.at.line, fault.message);
    bool is_open = is_layout && input_open(&input, &layout);
    if (is_layout && !is_open) inference->arena.failed = true;
    if (inference->document.fused_samples.count > 0)
        split_fused_samples(inference, is_open ? &input : NULL);
    if (is_open) hold_to_samples(inference, wording, &input);
    input_close(&input);
    layout_close(&layout);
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
    read_groups(facts);
    read_claims(facts);
    give_names(facts);
    if (inference->arena.failed) return;
    inference->facts = facts;
    struct fitting fitting = {.facts = facts, .sample_letters = ""};
    if (!has_hidden_input(&inference->document))
        choose_samples(&fitting, &inference->document.inputs);
    fit_readings(&fitting);
    buffer_free(&inference->layout);
    inference->warnings = (struct strings){0};
    write_with_warnings(inference, &fitting);
    try_layout(inference, wording);
    if (!sentences->is_in_english && !facts->has_format_block) {
        inference->obstacle = "its input is described in prose that is not in English";
        buffer_free(&inference->layout);
        inference->warnings = (struct strings){0};
    }
    if (inference->document.has_no_statement)
        inference->obstacle = "Competitive Companion's JSON has no statement to take ranges from";
}

bool infer(struct inference *inference, const struct excerpt *excerpt,
           const struct strings *samples, struct fault *fault) {
    struct wording *wording = excerpt->passages.wording;
    *inference = (struct inference){0};
    wording->gave_up = excerpt->was_too_tangled;
    bool is_read = document_read(&inference->document, excerpt, fault);
    if (samples) inference->document.fused_samples = (struct strings){0};
    if (samples) inference->document.inputs = *samples;
    bool has_fused_samples = inference->document.fused_samples.count > 0;
    if (is_read) infer_layout(inference, wording);
    if (is_read && has_fused_samples) infer_layout(inference, wording); /* now with its samples */
    if (inference->arena.failed || wording->arena->failed) return FAULT_NO_MEMORY(fault);
    return wording->breakage ? FAULT(fault, BLAME_SYSTEM, "%s", wording->breakage) : is_read;
}

bool infer_only(struct inference *inference, const struct round *round,
                const struct strings *samples, struct fault *fault) {
    *inference = (struct inference){0};
    if (round->problems > 1) return FAULT(fault, BLAME_INPUT, SEVERAL_PROBLEMS);
    return infer(inference, round->problem, samples, fault);
}

void inference_close(struct inference *inference) {
    buffer_free(&inference->layout);
    ffwd_arena_close(&inference->arena);
}
