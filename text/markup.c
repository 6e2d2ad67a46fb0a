#include "text/markup.h"

#include "base/strings.h"
#include "text/escape.h"

#include <ctype.h>

/* Longer ones first. */
static const struct symbol {
    const char *maths;
    const char *plain;
    const char *html;
} symbols[] = {
    {"\\lfloor ", "floor(", "\u230a"},
    {" \\rfloor", ")", "\u230b"},
    {"\\lceil ", "ceil(", "\u2308"},
    {" \\rceil", ")", "\u2309"},
    {"\\ldots", "...", "\u2026"},
    {"\\dots", "...", "\u2026"},
    {"\\cdot", "*", "\u00b7"},
    {"\\le", "<=", "\u2264"},
    {"\\ge", ">=", "\u2265"},
    {"\\sum", "sum", "\u2211"},
    {"\\max", "max", "max"},
    {"\\log", "log", "log"},
    {"\\ln", "ln", "ln"},
    {"\\bmod", "mod", "mod"},
    {"-", "-", "\u2212"},
    {"<", "<", "&lt;"},
    {">", ">", "&gt;"},
    {" ", " ", "\u00a0"},
    {"\n", " ", " "},
};

static void write_maths(const char *at, const char *end, bool html, struct writer *out);

/* A subscript or a power: one character, or a group in braces. */
static const char *write_script(const char *at, bool html, struct writer *out) {
    bool grouped = at[1] == '{';
    const char *first = at + 1 + grouped;
    const char *last = grouped ? strchr(first, '}') : first + 1;
    bool bracketed = !html && (size_t)(last - first) > FFWD_MAX(strspn(first, "0123456789"), 1);
    if (html)
        writer_string(out, *at == '^' ? "<sup>" : "<sub>");
    else
        writer_format(out, "%c%s", *at, bracketed ? "(" : "");
    write_maths(first, last, html, out);
    writer_string(out, html ? (*at == '^' ? "</sup>" : "</sub>") : bracketed ? ")" : "");
    return last + grouped;
}

static void write_maths(const char *at, const char *end, bool html, struct writer *out) {
    while (at < end) {
        const struct symbol *symbol = symbols;
        while (symbol < symbols + FFWD_COUNT(symbols) && !string_starts(at, symbol->maths))
            symbol++;
        if (symbol < symbols + FFWD_COUNT(symbols)) {
            /* A long formula may break after a relation, a sum or a comma. */
            writer_string(out, html && !(*at == ' ' && strchr("=+,", at[-1])) ? symbol->html
                                                                              : symbol->plain);
            at += strlen(symbol->maths);
        } else if (*at == '^' || *at == '_') {
            at = write_script(at, html, out);
        } else {
            writer_format(out, html && isalpha((unsigned char)*at) ? "<var>%c</var>" : "%c", *at);
            at++;
        }
    }
}

static void write_inline(const char *at, const char *end, enum markup markup, struct writer *out) {
    bool html = markup == MARKUP_HTML;
    while (at < end) {
        const char *closing = *at == '$' || *at == '`' ? strchr(at + 1, *at) : NULL;
        int length = closing ? (int)(closing - at - 1) : 0;
        if (closing && *at == '`')
            writer_format(out,
                          html                     ? "<code>%.*s</code>"
                          : markup == MARKUP_PLAIN ? "%.*s"
                                                   : "\\texttt{%.*s}",
                          length, at + 1);
        else if (closing && (html || markup == MARKUP_PLAIN))
            write_maths(at + 1, closing, html, out);
        else if (closing)
            writer_format(out, "$%.*s$", length, at + 1);
        else if (html && *at != '\n')
            writer_markup(out, at, 1);
        else
            writer_bytes(out, at, 1);
        at = (closing ? closing : at) + 1;
    }
}

static void write_table(const char *at, const char *end, struct writer *out) {
    writer_string(out, "<table>\n");
    for (int row = 0; at < end; row++, at += strcspn(at, "\n") + 1) {
        if (row == 1) continue;
        writer_string(out, "<tr>");
        for (const char *next; at[1] != '\n'; at = next) {
            next = strchr(at + 1, '|');
            writer_string(out, row ? "<td>" : "<th>");
            write_inline(at + 1, next, MARKUP_HTML, out);
            writer_string(out, row ? "</td>" : "</th>");
        }
        writer_string(out, "</tr>\n");
    }
    writer_string(out, "</table>\n");
}

/* `environment` is the heading of the LaTeX environment that is open, or NULL. */
static void write_heading(const char *heading, enum markup markup, const char **environment,
                          struct writer *out) {
    int length = (int)strcspn(heading, "\n");
    if (*environment)
        writer_format(out, "\\end{%.*s}\n\n", (int)strcspn(*environment, "\n"), *environment);
    bool opens = markup == MARKUP_LATEX_ENVIRONMENTS &&
                 (string_starts(heading, "Input\n") || string_starts(heading, "Output\n"));
    *environment = opens ? heading : NULL;
    writer_format(out,
                  markup == MARKUP_HTML    ? "<h2>%.*s</h2>\n"
                  : markup == MARKUP_PLAIN ? "%.*s\n"
                  : opens                  ? "\\begin{%.*s}\n"
                                           : "\\section*{%.*s}\n",
                  length, heading);
}

void markup_write(const char *source, size_t length, enum markup markup, struct writer *out) {
    const char *environment = NULL;
    for (const char *at = source, *end; at < source + length; at = end + 2) {
        end = strstr(at, "\n\n");
        if (!end || end > source + length) end = source + length - (source[length - 1] == '\n');
        if (at > source) writer_string(out, "\n");
        if (string_starts(at, "## ")) {
            write_heading(at + 3, markup, &environment, out);
        } else if (*at == '|' && markup == MARKUP_HTML) {
            write_table(at, end, out);
        } else {
            writer_string(out, markup == MARKUP_HTML ? "<p>" : "");
            write_inline(at, end, markup, out);
            writer_string(out, markup == MARKUP_HTML ? "</p>\n" : "\n");
        }
    }
}
