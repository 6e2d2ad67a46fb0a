/* Gives each character one form, so that the rules need to know only that one. */
#include "statement/copied.h"
#include "statement/passages.h"

/* The code points from `first` to `last` become `plain` and those after it. */
static const struct folding {
    uint32_t first;
    uint32_t last;
    char plain; /* NUL drops them, and a blank stands for them all */
    char script;
} foldings[] = {
    {0x01, 0x08, 0, 0},         {0x0b, 0x1f, 0, 0},         {0x7f, 0x9f, 0, 0},
    {0x200b, 0x200d, 0, 0},     {0x2061, 0x2063, 0, 0},     {0xfeff, 0xfeff, 0, 0},
    {0xa0, 0xa0, ' ', 0},       {0x2000, 0x200a, ' ', 0},   {0x202f, 0x202f, ' ', 0},
    {0x3000, 0x3000, ' ', 0},   {0xff01, 0xff5e, '!', 0},   {0x2223, 0x2223, '|', 0},
    {0x2212, 0x2212, '-', 0},   {0x1d434, 0x1d44d, 'A', 0}, {0x1d44e, 0x1d467, 'a', 0},
    {0x210e, 0x210e, 'h', 0},   {0x2113, 0x2113, 'l', 0},   {0x2070, 0x2070, '0', '^'},
    {0xb9, 0xb9, '1', '^'},     {0xb2, 0xb3, '2', '^'},     {0x2074, 0x2079, '4', '^'},
    {0x207b, 0x207b, '-', '^'}, {0x2080, 0x2089, '0', '_'}, {0x1d62, 0x1d62, 'i', '_'},
    {0x2c7c, 0x2c7c, 'j', '_'}, {0x2099, 0x2099, 'n', '_'},
};

/* The text is known to be UTF-8. */
static uint32_t take_code_point(const char **cursor) {
    const unsigned char *at = (const unsigned char *)*cursor;
    uint32_t point = *at++;
    for (int bits = 6; (*at & 0xc0) == 0x80; bits += 5)
        point = (point & ((1U << (bits - 1)) - 1)) << 6 | (*at++ & 0x3f);
    *cursor = (const char *)at;
    return point;
}

static const struct folding *folding_of(uint32_t point) {
    for (size_t i = 0; i < FFWD_COUNT(foldings); i++)
        if (foldings[i].first <= point && point <= foldings[i].last) return &foldings[i];
    return NULL;
}

static void change_script(struct ffwd_arena *arena, struct buffer *folded, char from, char to) {
    if (from == to) return;
    if (from) append_text(arena, folded, "}");
    if (to) append_text(arena, folded, (char[]){to, '{', '\0'});
}

const char *fold_characters(struct ffwd_arena *arena, const char *text) {
    struct buffer folded = {0};
    char script = 0;
    while (*text) {
        const char *start = text;
        uint32_t point = take_code_point(&text);
        const struct folding *folding = folding_of(point);
        char before = script;
        script = 0;
        if (folding) script = folding->script;
        change_script(arena, &folded, before, script);
        if (!folding && !buffer_append(&folded, start, (size_t)(text - start)))
            arena->failed = true;
        if (!folding || !folding->plain) continue;
        uint32_t offset = folding->plain == ' ' ? 0 : point - folding->first;
        append_text(arena, &folded, (char[]){(char)(folding->plain + (char)offset), '\0'});
    }
    change_script(arena, &folded, script, 0);
    return keep_text(arena, &folded);
}
