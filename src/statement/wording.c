/* Reads the tables, and applies them with PCRE2. A row is compiled when it is first needed. */
#include "statement/wording.h"

#include "base/assets.h"

#include <ctype.h>
#include <stdlib.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

/* A fragment is a row of no table, whose pattern is its <NAME>. */
struct wording_row {
    const char *table;
    const char *skipped; /* what no row of that table looks into, or NULL */
    const char *pattern;
    const char *replacement;
    pcre2_code *code;
    struct wording_row *next;
};

static const char *const files[] = {"statement/markup.rules", "statement/formulas.rules",
                                    "statement/phrases.rules"};

static const char *expand_fragments(const struct wording *wording, const char *pattern) {
    for (const char *at = pattern; (at = strchr(at, '<')); at++) {
        if (!isupper((unsigned char)at[1])) continue;
        for (const struct wording_row *row = wording->first; row; row = row->next) {
            if (row->table || !string_starts(at, row->pattern)) continue;
            return expand_fragments(
                wording, string_format(wording->arena, "%.*s(?:%s)%s", (int)(at - pattern), pattern,
                                       row->replacement, at + strlen(row->pattern)));
        }
    }
    return pattern;
}

/* A line that starts with blanks goes on from the one before. */
static char *take_line(struct ffwd_arena *arena, const char **cursor) {
    const char *line = "";
    do {
        *cursor += strspn(*cursor, " ");
        size_t length = strcspn(*cursor, "\n");
        const char *joint = string_starts(*cursor, "=>") ? " " : "";
        line = string_format(arena, "%s%s%.*s", line, joint, (int)length, *cursor);
        *cursor += length + ((*cursor)[length] == '\n');
    } while (**cursor == ' ');
    return (char *)line;
}

static void read_rows(struct wording *wording, const char *text, struct wording_row ***last) {
    const char *table = NULL;
    const char *skipped = NULL;
    while (*text && !wording->arena->failed) {
        char *line = take_line(wording->arena, &text);
        if (!*line || string_starts(line, "# ")) continue;
        if (string_starts(line, "== ")) {
            char *comma = strstr(line, ", outside ");
            table = line + strlen("== ");
            skipped = comma ? comma + strlen(", outside ") : NULL;
            if (comma) *comma = '\0';
            continue;
        }
        char *definition = strstr(line, "> := ");
        char *end = definition ? definition + 1 : strstr(line, " =>");
        struct wording_row *row = FFWD_TAKE(wording->arena, struct wording_row, 1);
        if (!row) return;
        *row = (struct wording_row){definition ? NULL : table, skipped, line, "", NULL, NULL};
        if (end) {
            row->replacement = end[3] ? end + strlen(" => ") : "";
            *end = '\0';
        }
        **last = row;
        *last = &row->next;
    }
}

bool wording_open(struct wording *wording, struct ffwd_arena *arena, struct fault *fault) {
    enum { MOST_GROUPS = 16 };
    *wording =
        (struct wording){.arena = arena, .match = pcre2_match_data_create(MOST_GROUPS, NULL)};
    struct wording_row **last = &wording->first;
    for (size_t i = 0; i < FFWD_COUNT(files); i++)
        read_rows(wording, asset_named(files[i])->bytes, &last);
    return (wording->match && !arena->failed) || FAULT_NO_MEMORY(fault);
}

void wording_close(struct wording *wording) {
    for (struct wording_row *row = wording->first; row; row = row->next) pcre2_code_free(row->code);
    pcre2_match_data_free(wording->match);
}

static const char *whole_pattern(const struct wording *wording, const struct wording_row *row) {
    const char *pattern = expand_fragments(wording, row->pattern);
    if (!row->skipped) return pattern;
    return string_format(wording->arena, "(?:%s)|%s(*SKIP)(*F)", pattern, row->skipped);
}

static bool row_matches(struct wording *wording, struct wording_row *row, const char *text) {
    int error;
    PCRE2_SIZE offset;
    if (!row->code)
        row->code =
            pcre2_compile((PCRE2_SPTR)whole_pattern(wording, row), PCRE2_ZERO_TERMINATED,
                          PCRE2_UTF | PCRE2_CASELESS | PCRE2_MULTILINE, &error, &offset, NULL);
    int result = pcre2_match(row->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0,
                             PCRE2_NO_UTF_CHECK, wording->match, NULL);
    if (result < PCRE2_ERROR_NOMATCH) wording->gave_up = true;
    return result >= 0;
}

/* For a row that has just matched. The first try learns how much room the result needs. */
static const char *substitute(struct wording *wording, const struct wording_row *row,
                              const char *text, uint32_t options) {
    options |= PCRE2_SUBSTITUTE_EXTENDED | PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_NO_UTF_CHECK |
               PCRE2_SUBSTITUTE_OVERFLOW_LENGTH;
    PCRE2_SIZE room = strlen(text) + strlen(row->replacement) + 1;
    int result = PCRE2_ERROR_NOMEMORY;
    for (int tries = 0; tries < 2 && result == PCRE2_ERROR_NOMEMORY; tries++) {
        char *changed = FFWD_TAKE(wording->arena, char, room);
        if (!changed) break;
        result = pcre2_substitute(row->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, options,
                                  wording->match, NULL, (PCRE2_SPTR)row->replacement,
                                  PCRE2_ZERO_TERMINATED, (PCRE2_UCHAR *)changed, &room);
        if (result >= 0) return changed;
    }
    wording->gave_up = true;
    return text;
}

static bool is_in(const struct wording_row *row, const char *table) {
    return row->table && string_is(row->table, table);
}

const char *reword(struct wording *wording, const char *table, const char *text) {
    for (struct wording_row *row = wording->first; row; row = row->next)
        if (is_in(row, table) && row_matches(wording, row, text))
            text = substitute(wording, row, text, PCRE2_SUBSTITUTE_GLOBAL);
    return text;
}

const char *look_up(struct wording *wording, const char *table, const char *text) {
    for (struct wording_row *row = wording->first; row; row = row->next)
        if (is_in(row, table) && row_matches(wording, row, text))
            return substitute(wording, row, text, PCRE2_SUBSTITUTE_REPLACEMENT_ONLY);
    return NULL;
}
