/* Steps through a marked sentence, and finds what its variables mean. */
#include "statement/facts.h"

#include <ctype.h>

static bool is_glue(const char *start, const char *end) {
    while (start < end) {
        if (string_starts(start, "and "))
            start += strlen("and");
        else if (!strchr(" ,:;()", *start++))
            return false;
    }
    return true;
}

struct mark next_mark(struct ffwd_arena *arena, const char **cursor) {
    const char *start = *cursor + strcspn(*cursor, "{@");
    struct mark mark = {NULL, "", is_glue(*cursor, start)};
    *cursor = start;
    if (*start == '@') {
        *cursor = end_of_variable(start);
        mark.name = "@";
        mark.argument = string_format(arena, "%.*s", (int)(*cursor - start), start);
    } else if (*start) {
        int length = (int)strcspn(++start, "}");
        int name_length = (int)strcspn(start, " }");
        *cursor = start + length + (start[length] == '}');
        mark.name = string_format(arena, "%.*s", name_length, start);
        if (name_length < length)
            mark.argument =
                string_format(arena, "%.*s", length - name_length - 1, start + name_length + 1);
    }
    return mark;
}

struct variable variable_at(struct ffwd_arena *arena, const char *text) {
    int length = (int)(end_of_variable(text) - text);
    int name_end = FFWD_MIN((int)strcspn(text, "["), length);
    struct variable variable = {string_format(arena, "%.*s", name_end - 1, text + 1), ""};
    if (name_end < length)
        variable.subscript =
            string_format(arena, "%.*s", length - name_end - 2, text + name_end + 1);
    return variable;
}

bool is_one_digit(const char *term) {
    return isdigit((unsigned char)term[0]) && !term[1];
}

bool is_lone_variable(const char *term) {
    return *term == '@' && !*end_of_variable(term);
}

bool is_running(const char *subscript) {
    static const char *const indices[] = {"@i", "@j", "@k", ".."};
    for (size_t i = 0; i < FFWD_COUNT(indices); i++)
        if (strstr(subscript, indices[i])) return true;
    return false;
}

bool is_stated(const struct item *item) {
    return !item->is_spare && !item->constant;
}

static bool ends_in_digit(const char *subscript) {
    const char *comma = strrchr(subscript, ',');
    return comma && comma[1] >= '0' && comma[1] <= '9';
}

static bool has_elements(const struct item *item) {
    if (item->count || item->is_word || item->is_indexed) return true;
    return item->line->has_rows || item->line->owner;
}

bool has_subscript(const struct item *item, const char *subscript) {
    return item && item->subscript && string_is(item->subscript, subscript);
}

bool variable_names(struct variable variable, const struct item *item) {
    if (!item->name || !string_is(item->name, variable.name)) return false;
    if (!item->subscript) return !*variable.subscript || has_elements(item);
    if (has_subscript(item, variable.subscript)) return true;
    bool is_numbered = strpbrk(item->subscript, "0123456789");
    return is_numbered && is_running(variable.subscript) && !ends_in_digit(variable.subscript);
}

/* A name may be used again, so the latest before the sentence's end wins. */
struct item *find_item(struct facts *facts, struct variable variable, int sentence) {
    if (string_is(variable.name, "_")) return facts->of[sentence].subject;
    struct item *found = NULL;
    for (int i = 0; i < facts->items; i++) {
        struct item *item = &facts->item[i];
        if (!variable_names(variable, item)) continue;
        if (found && !*variable.subscript && item->count && !has_elements(found)) continue;
        bool is_exact = has_subscript(found, variable.subscript);
        if (is_exact && !item->subscript && !is_running(variable.subscript)) continue;
        if (!found || (item->sentence <= sentence && item->sentence > found->sentence))
            found = item;
    }
    return found;
}
