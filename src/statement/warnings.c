/* Puts each warning under the line that it is about, and those about no one line at the end. */
#include "statement/warnings.h"

#include "text/escape.h"

enum { LONGEST_QUOTE = 240 };

const char *quote_in_comment(struct ffwd_arena *arena, const char *text) {
    char quoted[LONGEST_QUOTE + sizeof "\U0010ffff"] = "";
    size_t length = 0;
    while (*text && length < LONGEST_QUOTE) {
        size_t width = printable_width(text, strnlen(text, sizeof "\U0010ffff"));
        memcpy(quoted + length, width ? text : " ", FFWD_MAX(width, 1));
        length += FFWD_MAX(width, 1);
        text += FFWD_MAX(width, 1);
    }
    return string_format(arena, "%s%s", quoted, *text ? "..." : "");
}

static void warn(struct doubts *warnings, struct draft *draft, const struct item *item,
                 const char *kind, const char *text) {
    struct ffwd_arena *arena = draft->facts->arena;
    doubts_add(warnings, item,
               string_format(arena, "# %s: %s", kind, quote_in_comment(arena, text)));
}

/* The item of the sentence's first claim, or the first that it names, or the latest before it. */
static const struct item *subject_of(struct draft *draft, int sentence) {
    struct facts *facts = draft->facts;
    for (const struct claim *claim = facts->claim; claim < facts->claim + facts->claims; claim++) {
        if (claim->terms.sentence != sentence || claim->is_used) continue;
        const struct item *item = last_item_of_claim(draft, claim);
        if (item) return item;
    }
    const struct sentence *own = &facts->sentences->sentence[sentence];
    for (const char *at = own->marked; (at = strchr(at, '@')); at++) {
        const struct item *item = find_item(facts, variable_at(facts->arena, at), sentence);
        if (item) return item;
    }
    return own->section == INPUT ? facts->of[sentence].subject : NULL;
}

static void warn_of_sentences(struct doubts *warnings, struct draft *draft) {
    struct facts *facts = draft->facts;
    for (int i = 0; i < facts->claims; i++) {
        const struct claim *claim = &facts->claim[i];
        bool is_owed = claim->is_firm || claim->is_promised;
        if (is_owed && !claim->is_used) facts->of[claim->terms.sentence].is_unused = true;
    }
    for (int i = 0; i < facts->sentences->count && warnings->count < MOST_DOUBTS; i++) {
        const struct sentence *sentence = &facts->sentences->sentence[i];
        if (facts->of[i].is_unused)
            warn(warnings, draft, subject_of(draft, i), "unused", sentence->source);
        if (!sentence->has_guessed_power || sentence->section == LEGEND) continue;
        warn(warnings, draft, subject_of(draft, i), "unsure",
             string_format(facts->arena, "a bound such as 105 was read as a power, 10^5, in: %s",
                           sentence->source));
    }
}

static void warn_of_doubts(struct doubts *warnings, struct draft *draft,
                           const struct doubts *doubts) {
    for (int i = 0; i < doubts->count; i++)
        warn(warnings, draft, doubts->item[i], "unsure", doubts->text[i]);
}

static void add_line(struct inference *inference, const char *line) {
    if (!buffer_append(&inference->layout, line, strlen(line)) ||
        !buffer_append(&inference->layout, "\n", 1))
        inference->arena.failed = true;
}

/* Line 0 stands for the end. */
static void add_warnings_of(struct inference *inference, const struct doubts *warnings,
                            const struct draft *draft, size_t line) {
    for (int i = 0; i < warnings->count; i++) {
        const struct item *item = warnings->item[i];
        if ((item ? draft->line_of[item - draft->facts->item] : 0) != line) continue;
        add_line(inference, warnings->text[i]);
        strings_add(&inference->arena, &inference->warnings, warnings->text[i]);
    }
}

void write_with_warnings(struct inference *inference, const struct fitting *fitting) {
    struct facts *facts = fitting->facts;
    struct draft draft = {.facts = facts, .sample_letters = fitting->sample_letters};
    struct doubts warnings = {0};
    draft_write(&draft);
    if (facts->sentences->is_cut || facts->is_cut || facts->sentences->wording->gave_up)
        warn(&warnings, &draft, NULL, "unused",
             "a part of the statement, which is too long to read whole");
    warn_of_sentences(&warnings, &draft);
    warn_of_doubts(&warnings, &draft, &fitting->doubts);
    warn_of_doubts(&warnings, &draft, &draft.doubts);
    if (!facts->sentences->is_in_english)
        warn(&warnings, &draft, NULL, "unused", "the story, which is not in English");
    if (inference->document.inputs.count == 0 || has_hidden_input(&inference->document))
        warn(&warnings, &draft, NULL, "unsure", "there is no sample to try this on");
    for (size_t i = 0; i < draft.lines.count; i++) {
        add_line(inference, draft.lines.item[i]);
        add_warnings_of(inference, &warnings, &draft, i + 1);
    }
    add_warnings_of(inference, &warnings, &draft, 0);
    inference->arena.failed |= draft.arena.failed;
    ffwd_arena_close(&draft.arena);
}
