/* Scans a Java source for its classes, outside comments and literals. */
#include "run/java.h"

#include <ctype.h>

enum { DEEPEST = 16 };

struct java_scan {
    struct java_names names;
    const char *package;
    const char *type[DEEPEST]; /* the class that each level of braces is in */
    int depth;
    const char *previous; /* word */
    bool has_seen_public; /* at the top level */
    struct ffwd_arena *arena;
};

static bool is_in_name(char byte) {
    return isalnum((unsigned char)byte) || (unsigned char)byte >= 0x80 ||
           (byte && strchr("_$.", byte));
}

static const char *comment_end(const char *at, const char *closing) {
    const char *end = strstr(at + 2, closing);
    return end ? end + strlen(closing) : at + strlen(at);
}

static const char *literal_end(const char *at, const char *quote) {
    for (at += strlen(quote); *at; at++) {
        if (string_starts(at, quote)) return at + strlen(quote);
        if (*at == '\\' && at[1]) at++;
    }
    return at;
}

/* Where the name, comment, literal or other character at `at` ends. */
static const char *token_end(const char *at) {
    static const char *const quotes[] = {"\"\"\"", "\"", "'"};
    if (string_starts(at, "//")) return comment_end(at, "\n");
    if (string_starts(at, "/*")) return comment_end(at, "*/");
    for (size_t i = 0; i < FFWD_COUNT(quotes); i++)
        if (string_starts(at, quotes[i])) return literal_end(at, quotes[i]);
    if (!is_in_name(*at)) return at + 1;
    while (is_in_name(*at)) at++;
    return at;
}

static bool declares_type(const struct java_scan *scan) {
    if (scan->depth == 0 && string_is(scan->previous, "record")) return true;
    return string_is(scan->previous, "class") || string_is(scan->previous, "enum") ||
           string_is(scan->previous, "interface");
}

static void scan_word(struct java_scan *scan, const char *word) {
    const char **type = &scan->type[scan->depth];
    if (string_is(scan->previous, "package"))
        scan->package = string_format(scan->arena, "%s.", word);
    if (scan->depth == 0 && string_is(word, "public")) scan->has_seen_public = true;
    if (declares_type(scan)) {
        *type = scan->depth ? string_format(scan->arena, "%s$%s", type[-1], word) : word;
        if (scan->has_seen_public && !scan->names.file_class) scan->names.file_class = word;
    }
    bool is_main = string_is(scan->previous, "void") && string_is(word, "main");
    if (is_main && (!scan->names.main_class || *type == scan->names.file_class))
        scan->names.main_class = *type;
    scan->previous = word;
}

static void scan_brace(struct java_scan *scan, char brace) {
    scan->depth = brace == '{' ? scan->depth + 1 : FFWD_MAX(scan->depth - 1, 0);
    if (scan->depth > 0 && scan->depth < DEEPEST)
        scan->type[scan->depth] = scan->type[scan->depth - 1];
}

struct java_names java_names_in(const char *source, struct ffwd_arena *arena) {
    struct java_scan scan = {.package = "", .type = {"Main"}, .previous = "", .arena = arena};
    for (const char *at = source, *end; *at; at = end) {
        end = token_end(at);
        if (*at == '{' || *at == '}')
            scan_brace(&scan, *at);
        else if (is_in_name(*at) && scan.depth < DEEPEST)
            scan_word(&scan, string_format(arena, "%.*s", (int)(end - at), at));
    }
    struct java_names names = scan.names;
    if (!names.file_class) names.file_class = "Main";
    if (!names.main_class) names.main_class = names.file_class;
    names.main_class = string_format(arena, "%s%s", scan.package, names.main_class);
    return names;
}
