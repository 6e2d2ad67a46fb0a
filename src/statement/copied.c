/* Finds KaTeX's doubled formulas. The two copies have the same characters, but in a fraction not in
 * the same order, so they are compared by a sum that ignores order. */
#include "statement/copied.h"

#include "statement/passages.h"

/* KaTeX ends each index with this, and an exponent with only the blank. */
#define END_OF_INDEX "\n\u200b\n "
#define END_OF_EXPONENT "\n "

enum { MOST_TOKENS = 120, LONGEST_TOKEN = 40 };

struct doubled {
    const char *drawn; /* NULL if there is no formula here */
    const char *end;
};

static size_t length_of_blank(const char *at) {
    if (*at == ' ' || *at == '\n') return 1;
    if (string_starts(at, "\u200b")) return strlen("\u200b");
    return string_starts(at, "\u00a0") ? strlen("\u00a0") : 0;
}

/* A place in the text, with the count and the sum of the bytes that it has passed. */
struct tally {
    const char *at;
    size_t count;
    uint64_t sum;
};

static void pass_byte(struct tally *tally) {
    size_t blank = length_of_blank(tally->at);
    uint64_t byte = (unsigned char)*tally->at;
    tally->at += FFWD_MAX(blank, 1);
    if (blank > 0) return;
    tally->count++;
    tally->sum += byte * byte * byte * byte * byte;
}

static const char *past_scripts(const char *drawn, const char *end) {
    if (!memchr(drawn, '\n', (size_t)(end - drawn))) return end;
    while (string_starts(end, END_OF_INDEX) || string_starts(end, END_OF_EXPONENT))
        end += strlen(end[1] == ' ' ? END_OF_EXPONENT : END_OF_INDEX);
    return end;
}

/* The longest wins, as 10^10 starts like a doubled 10. */
static struct doubled doubled_at(const char *text) {
    struct doubled found = {0};
    struct tally once = {.at = text};
    struct tally twice = {.at = text};
    for (int tokens = 1; tokens <= MOST_TOKENS; tokens++) {
        const char *end = memchr(once.at, '\n', strnlen(once.at, LONGEST_TOKEN));
        if (!end || (tokens == 1 && end == once.at)) break;
        if (end > once.at + 1 && end[-1] == ' ') break;
        while (once.at <= end) pass_byte(&once);
        while (*twice.at && twice.count < 2 * once.count &&
               twice.at - text < (ptrdiff_t)MOST_TOKENS * LONGEST_TOKEN)
            pass_byte(&twice);
        if (once.count > 0 && twice.count == 2 * once.count && twice.sum == 2 * once.sum)
            found = (struct doubled){once.at, past_scripts(once.at, twice.at)};
    }
    return found;
}

size_t length_of_doubled_formula(const char *text) {
    struct doubled doubled = doubled_at(text);
    return doubled.drawn ? (size_t)(doubled.end - text) : 0;
}

static const char *mark_doubled_formulas(struct ffwd_arena *arena, const char *text) {
    struct buffer marked = {0};
    for (const char *at = text; *at;) {
        struct doubled doubled = doubled_at(at);
        if (doubled.drawn) {
            append_text(
                arena, &marked,
                string_format(arena, "$%.*s$", (int)(doubled.end - doubled.drawn), doubled.drawn));
            at = doubled.end;
        }
        size_t length = strcspn(at, "\n");
        if (at[length]) length++;
        if (!buffer_append(&marked, at, length)) arena->failed = true;
        at += length;
    }
    return keep_text(arena, &marked);
}

const char *mend_copied_formulas(struct wording *wording, const char *text, bool are_doubled) {
    text = reword(wording, "copied signs", text);
    if (are_doubled) text = mark_doubled_formulas(wording->arena, text);
    return reword(wording, "copied formulas", text);
}
