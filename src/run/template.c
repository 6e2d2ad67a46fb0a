/* Splits a template into words, and then fills each, so that a path with blanks stays one word. */
#include "run/template.h"

#include "os/files.h"
#include "os/system.h"
#include "text/spelling.h"

#define BLANK_LETTERS "abcdefghijklmnopqrstuvwxyz_"

static const char *const blank_names[] = {[BLANK_SOURCE] = "{source}",
                                          [BLANK_SOURCE_FOLDER] = "{source_folder}",
                                          [BLANK_FOLDER] = "{folder}",
                                          [BLANK_PROGRAM] = "{program}",
                                          [BLANK_HEADERS] = "{headers}",
                                          [BLANK_CLASS] = "{class}",
                                          [BLANK_FILE_CLASS] = "{file_class}",
                                          [BLANK_MEMORY] = "{memory}",
                                          [BLANK_STACK] = "{stack}",
                                          [BLANK_STACK_KB] = "{stack_kb}",
                                          [BLANK_LINK] = "{link}",
                                          [BLANK_CC] = "{cc}",
                                          [BLANK_CXX] = "{cxx}",
                                          [BLANK_PYTHON] = "{python}",
                                          [BLANK_DEPENDENCIES] = "{dependencies}",
                                          [BLANK_PRECOMPILED] = "{precompiled}",
                                          [BLANK_SERVER] = "{server}",
                                          [BLANK_CHOICE] = "{choice}",
                                          [BLANK_SANITIZERS] = "{sanitizers}",
                                          NULL};

void split_words(struct ffwd_arena *arena, struct strings *words, const char *text) {
    char *next = text ? FFWD_TAKE(arena, char, strlen(text) + 1) : NULL;
    while (next && *(text += strspn(text, " \t\n"))) {
        strings_add(arena, words, next);
        for (char quote = 0; *text; text++) {
            if (!quote && strchr(" \t\n", *text)) break;
            if (*text == quote)
                quote = 0;
            else if (!quote && strchr("\"'", *text))
                quote = *text;
            else
                *next++ = *text;
        }
        next++;
    }
}

/* BLANKS if none starts here. */
static enum blank blank_at(const char *at) {
    enum blank blank = 0;
    while (blank < BLANKS && !string_starts(at, blank_names[blank])) blank++;
    return blank;
}

bool template_check(const char *template, struct position at, struct fault *fault) {
    for (const char *brace = template; (brace = strchr(brace, '{')); brace++) {
        int letters = (int)strspn(brace + 1, BLANK_LETTERS);
        if (letters == 0 || brace[1 + letters] != '}' || blank_at(brace) < BLANKS) continue;
        char typed[48];
        (void)snprintf(typed, sizeof typed, "%.*s", letters + 2, brace);
        return FAULT_AT(fault, BLAME_PROBLEM, at, "there is no blank %s; the nearest is %s", typed,
                        nearest_name(typed, blank_names));
    }
    return true;
}

static void fill_word(struct ffwd_arena *arena, struct strings *words, const char *word,
                      const struct blanks *blanks) {
    const char *filled = "";
    for (const char *at = word; *at;) {
        enum blank blank = blank_at(at);
        if (blank == BLANKS) {
            int length = 1 + (int)strcspn(at + 1, "{");
            filled = string_format(arena, "%s%.*s", filled, length, at);
            at += length;
            continue;
        }
        if (!blanks->value[blank]) return;
        filled = string_format(arena, "%s%s", filled, blanks->value[blank]);
        at += strlen(blank_names[blank]);
    }
    strings_add(arena, words, filled);
}

/* The name in $NAME, ${NAME} or ${NAME:-default}. */
static const char *variable_in(struct ffwd_arena *arena, const char *word) {
    const char *name = word + strspn(word, "${");
    return string_format(arena, "%.*s", (int)strcspn(name, ":} "), name);
}

/* A value that is a file's path is one word, even with blanks in it. */
static void fill_variable(struct ffwd_arena *arena, struct strings *words, const char *word,
                          const struct blanks *blanks) {
    const char *value =
        blanks->ignores_variables ? NULL : os_variable(arena, variable_in(arena, word));
    const char *fallback = strstr(word, ":-");
    if (value && os_kind_of(value, true) == OS_FILE)
        strings_add(arena, words, value);
    else if (value)
        split_words(arena, words, value);
    else if (fallback && string_ends(word, "}"))
        fill_word(
            arena, words,
            string_format(arena, "%.*s", (int)(strlen(fallback) - strlen(":-}")), fallback + 2),
            blanks);
}

void template_fill(struct ffwd_arena *arena, struct strings *words, const char *template,
                   const struct blanks *blanks) {
    struct strings parts = {0};
    split_words(arena, &parts, template);
    for (size_t i = 0; i < parts.count; i++) {
        const char *part = parts.item[i];
        enum blank blank = blank_at(part);
        if (*part == '$') {
            fill_variable(arena, words, part, blanks);
        } else if (blank == BLANK_CHOICE || blank == BLANK_SANITIZERS) {
            struct blanks inner = *blanks;
            inner.value[blank] = NULL;
            template_fill(arena, words, blanks->value[blank], &inner);
        } else {
            fill_word(arena, words, part, blanks);
        }
    }
}

const char *template_variable(struct ffwd_arena *arena, const char *template) {
    return *template == '$' ? variable_in(arena, template) : "";
}
