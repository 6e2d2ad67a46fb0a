/* Parses the lines of a format block, and gathers each written-out list into one field. */
#include "statement/block_lines.h"

#include <ctype.h>

#define DOTS ".:"

enum { MOST_TOKENS = 64 };

struct block_token {
    struct variable variable; /* with no name for a constant, or for dots */
    const char *constant;
    bool touches; /* the one before it */
};

static bool is_dots(const struct block_token *token) {
    return !token->variable.name && !token->constant;
}

static struct block_token take_token(struct ffwd_arena *arena, const char **cursor) {
    struct block_token token = {.touches = **cursor != ' '};
    const char *at = *cursor + strspn(*cursor, " ");
    if (*at == '@') {
        token.variable = variable_at(arena, at);
        *cursor = end_of_variable(at);
    } else if (strchr(DOTS, *at)) {
        *cursor = at + strspn(at, DOTS);
    } else {
        *cursor = at + strcspn(at, " @\n");
        int quotes = *at == '"' && *cursor - at > 2;
        token.constant =
            string_format(arena, "%.*s", (int)(*cursor - at) - 2 * quotes, at + quotes);
    }
    return token;
}

static bool have_same_name(const struct block_token *one, const struct block_token *other) {
    return other->variable.name && string_is(one->variable.name, other->variable.name);
}

/* The last token of the list or the word that starts at `first`, or that one if none does. */
static int end_of_run(const struct block_token *token, int first, int count) {
    int last = first;
    bool is_written_out = false;
    for (int i = first + 1; i < count && *token[first].variable.subscript; i++) {
        if (is_dots(&token[i])) continue;
        if (!have_same_name(&token[first], &token[i])) break;
        is_written_out |= i > last + 1 || token[i].touches;
        last = i;
    }
    return is_written_out ? last : first;
}

/* Where a subscript's own index starts, after its row's. A_{11} has both, with no comma. */
static const char *own_index(const char *subscript, bool has_row) {
    int depth = 0;
    for (const char *at = subscript; *at; at++) {
        depth += (*at == '[') - (*at == ']');
        if (*at == ',' && depth == 0) return at + 1;
    }
    if (!has_row) return subscript;
    return subscript + FFWD_MIN(strlen(subscript), *subscript == '@' ? 2U : 1U);
}

static struct block_field field_of_run(struct ffwd_arena *arena, const struct block_token *first,
                                       const struct block_token *last) {
    const char *subscript = first->variable.subscript;
    struct block_field field = {first->variable.name, NULL, subscript, NULL, NULL, false};
    if (first == last) return field;
    size_t length = strlen(subscript);
    bool has_row = length > 1 && isdigit((unsigned char)subscript[length - 1]);
    field.first = own_index(subscript, has_row);
    field.row = string_format(
        arena, "%.*s", (int)FFWD_MIN((size_t)(field.first - subscript), strcspn(subscript, ",")),
        subscript);
    field.last = own_index(last->variable.subscript, has_row);
    if (isalpha((unsigned char)*field.last)) field.last = string_format(arena, "@%s", field.last);
    field.is_word = !is_dots(first + 1) ? first[1].touches : first[1].touches && last->touches;
    return field;
}

static void parse_line(struct block *block, struct ffwd_arena *arena, const char *text) {
    struct block_token token[MOST_TOKENS];
    int count = 0;
    while (count < MOST_TOKENS && text[strspn(text, " ")] != '\n')
        token[count++] = take_token(arena, &text);
    struct block_line *line = &block->line[block->lines];
    for (int i = 0; i < count && line->fields < MOST_BLOCK_FIELDS; i++) {
        if (token[i].constant)
            line->field[line->fields++] =
                (struct block_field){.constant = token[i].constant, .row = ""};
        if (!token[i].variable.name) continue;
        int last = end_of_run(token, i, count);
        line->field[line->fields++] = field_of_run(arena, &token[i], &token[last]);
        i = last;
    }
    block->is_cut |= count == MOST_TOKENS || line->fields == MOST_BLOCK_FIELDS;
    bool repeats_dots = line->fields == 0 && block->lines > 0 && line[-1].fields == 0;
    if (!repeats_dots) block->lines++;
}

void parse_block(struct block *block, struct ffwd_arena *arena, const char *text) {
    for (; *text && block->lines < MOST_BLOCK_LINES; text = strchr(text, '\n') + 1)
        parse_line(block, arena, text);
    block->is_cut |= *text != '\0';
}
