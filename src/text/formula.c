/* Translates the TeX that contest statements use, an atom at a time. */
#include "text/formula.h"

#include "base/strings.h"
#include "text/escape.h"

#include <ctype.h>

enum { DEEPEST = 32 };

enum style { PLAIN, HTML, NOTATION };

struct symbol {
    const char *command;
    const char *plain;
    const char *html;
};

static const struct symbol symbols[] = {
    {"le", "<=", "\u2264"},
    {"leq", "<=", "\u2264"},
    {"leqslant", "<=", "\u2264"},
    {"ge", ">=", "\u2265"},
    {"geq", ">=", "\u2265"},
    {"geqslant", ">=", "\u2265"},
    {"ne", "!=", "\u2260"},
    {"neq", "!=", "\u2260"},
    {"lt", "<", "&lt;"},
    {"gt", ">", "&gt;"},
    {"equiv", "==", "\u2261"},
    {"approx", "~", "\u2248"},
    {"cdot", "*", "\u00b7"},
    {"times", "x", "\u00d7"},
    {"div", "/", "\u00f7"},
    {"pm", "+-", "\u00b1"},
    {"oplus", "xor", "\u2295"},
    {"land", "and", "\u2227"},
    {"wedge", "and", "\u2227"},
    {"lor", "or", "\u2228"},
    {"vee", "or", "\u2228"},
    {"ldots", "...", "\u2026"},
    {"dots", "...", "\u2026"},
    {"cdots", "...", "\u22ef"},
    {"lfloor", "floor(", "\u230a"},
    {"rfloor", ")", "\u230b"},
    {"lceil", "ceil(", "\u2308"},
    {"rceil", ")", "\u2309"},
    {"sum", "sum", "\u2211"},
    {"prod", "product", "\u220f"},
    {"sqrt", "sqrt", "\u221a"},
    {"infty", "infinity", "\u221e"},
    {"in", "in", "\u2208"},
    {"notin", "not in", "\u2209"},
    {"cup", "union", "\u222a"},
    {"cap", "intersect", "\u2229"},
    {"subseteq", "subset of", "\u2286"},
    {"to", "->", "\u2192"},
    {"rightarrow", "->", "\u2192"},
    {"leftarrow", "<-", "\u2190"},
    {"mid", "|", "|"},
    {"lvert", "|", "|"},
    {"rvert", "|", "|"},
    {"max", "max", "max"},
    {"min", "min", "min"},
    {"gcd", "gcd", "gcd"},
    {"log", "log", "log"},
    {"ln", "ln", "ln"},
    {"bmod", "mod", "mod"},
    {"mod", "mod", "mod"},
    {"pmod", "mod ", "mod "},
    {"alpha", "alpha", "\u03b1"},
    {"beta", "beta", "\u03b2"},
    {"delta", "delta", "\u03b4"},
    {"pi", "pi", "\u03c0"},
    {"varepsilon", "epsilon", "\u03b5"},
    {"ell", "l", "\u2113"},
    {"quad", " ", "\u2003"},
    {"qquad", " ", "\u2003"},
    {"leqq", "<=", "\u2264"},
    {"geqq", ">=", "\u2265"},
    {"vdots", "...", "\u22ee"},
    {"dotsc", "...", "\u2026"},
    {"dotsb", "...", "\u22ef"},
    {"ast", "*", "\u2217"},
    {"vert", "|", "|"},
    {"lbrace", "{", "{"},
    {"rbrace", "}", "}"},
    {"Rightarrow", "implies", "\u21d2"},
    {"implies", "implies", "\u21d2"},
    {"big", "", ""},
    {"bigl", "", ""},
    {"bigr", "", ""},
    {"Big", "", ""},
    {"rm", "", ""},
    {"it", "", ""},
    {"bf", "", ""},
    {"left", "", ""},
    {"right", "", ""},
    {"limits", "", ""},
    {"displaystyle", "", ""},
};

/* Where the notation differs from plain text. Its division rounds down anyway. */
static const struct {
    const char *command;
    const char *text;
} notations[] = {{"times", "*"},       {"lfloor", ""},   {"rfloor", ""},    {"bmod", "%"},
                 {"mod", "%"},         {"in", "\u2208"}, {"sum", "\u2211"}, {"lbrace", "\u27e8"},
                 {"rbrace", "\u27e9"}, {"{", "\u27e8"},  {"}", "\u27e9"},   {"!", ""},
                 {"not", "!"},         {"lor", " or "},  {"land", " and "}, {"\\", " "}};

/* Their argument is words, in which letters are not variables. */
static const char *const upright_commands[] = {"text",   "textrm", "textbf",       "textit",
                                               "mathrm", "mathbf", "operatorname", "mathit",
                                               "mbox",   "bm",     "boldsymbol",   NULL};
/* Theirs is text as the input has it. */
static const char *const typewriter_commands[] = {"texttt", "mathtt", "tt", "t", NULL};

struct formula {
    const char *start;
    const char *at;
    enum style style;
    bool is_upright;
    int depth;
    struct writer *out;
};

static void write_atom(struct formula *formula);

static void write_either(struct formula *formula, const char *plain, const char *html) {
    writer_string(formula->out, formula->style == HTML ? html : plain);
}

static size_t letters_at(const char *at) {
    size_t count = 0;
    while (isalpha((unsigned char)at[count])) count++;
    return count;
}

static bool names_command(const char *name, size_t length, const char *command) {
    return strlen(command) == length && string_starts(name, command);
}

/* Whether the next atom is a group that holds more than one number or one character. */
static bool is_compound(const char *at) {
    if (*at != '{' || !at[1]) return false;
    size_t simple = FFWD_MAX(strspn(at + 1, "0123456789"), 1);
    return at[1 + simple] != '}';
}

static void write_argument(struct formula *formula, bool may_need_brackets) {
    formula->at += strspn(formula->at, " ");
    bool has_brackets = may_need_brackets && is_compound(formula->at);
    if (has_brackets) writer_string(formula->out, "(");
    if (*formula->at && *formula->at != '}') write_atom(formula);
    if (has_brackets) writer_string(formula->out, ")");
}

static void write_script(struct formula *formula) {
    bool is_power = *formula->at++ == '^';
    if (!is_power && formula->style == NOTATION) {
        writer_string(formula->out, "[");
        write_argument(formula, false);
        writer_string(formula->out, "]");
        return;
    }
    if (is_power)
        write_either(formula, "^", "<sup>");
    else
        write_either(formula, "_", "<sub>");
    write_argument(formula, formula->style != HTML);
    write_either(formula, "", is_power ? "</sup>" : "</sub>");
}

static void write_character(struct formula *formula) {
    const char *at = formula->at;
    size_t width = FFWD_MAX(printable_width(at, strnlen(at, 4)), 1);
    formula->at += width;
    if (strchr(" ~\n\t", *at)) {
        /* A long formula may break only after a relation, a sum or a comma. */
        bool may_break = at > formula->start && strchr("=+,", at[-1]);
        write_either(formula, " ", may_break || *at == '\n' ? " " : "\u00a0");
    } else if (formula->style != HTML) {
        writer_printable(formula->out, at, width);
    } else if (*at == '-') {
        writer_string(formula->out, "\u2212");
    } else if (isalpha((unsigned char)*at) && !formula->is_upright) {
        writer_format(formula->out, "<var>%c</var>", *at);
    } else {
        writer_markup(formula->out, at, width);
    }
}

/* False if the command is not in the table. */
static bool write_symbol(struct formula *formula, const char *name, size_t length) {
    for (size_t i = 0; i < FFWD_COUNT(symbols); i++) {
        if (!names_command(name, length, symbols[i].command)) continue;
        write_either(formula, symbols[i].plain, symbols[i].html);
        if (string_ends(symbols[i].plain, "(")) formula->at += strspn(formula->at, " ");
        if (string_is(symbols[i].command, "sqrt")) write_argument(formula, true);
        return true;
    }
    return false;
}

/* False if the notation has it as plain text does. */
static bool write_notation(struct formula *formula, const char *name, size_t length) {
    for (size_t i = 0; i < FFWD_COUNT(notations); i++) {
        if (!names_command(name, length, notations[i].command)) continue;
        writer_string(formula->out, notations[i].text);
        formula->at = name + length;
        return true;
    }
    return false;
}

static bool is_among(const char *name, size_t length, const char *const *commands) {
    for (; *commands; commands++)
        if (names_command(name, length, *commands)) return true;
    return false;
}

static void write_upright(struct formula *formula, const char *quote) {
    bool was_upright = formula->is_upright;
    formula->is_upright = true;
    writer_string(formula->out, quote);
    write_argument(formula, false);
    writer_string(formula->out, quote);
    formula->is_upright = was_upright;
}

static void write_fraction(struct formula *formula) {
    if (formula->style == NOTATION) writer_string(formula->out, "(");
    write_argument(formula, true);
    writer_string(formula->out, "/");
    write_argument(formula, true);
    if (formula->style == NOTATION) writer_string(formula->out, ")");
}

static void write_binomial(struct formula *formula) {
    writer_string(formula->out, "binom(");
    write_argument(formula, false);
    writer_string(formula->out, ",");
    write_argument(formula, false);
    writer_string(formula->out, ")");
}

static void skip_argument(struct formula *formula) {
    formula->at += strcspn(formula->at, "}");
    if (*formula->at) formula->at++;
}

static void write_command(struct formula *formula) {
    static const char *const fractions[] = {"frac", "dfrac", "tfrac", NULL};
    const char *name = formula->at + 1;
    size_t length = letters_at(name);
    formula->at = name + length;
    if (formula->style == NOTATION && write_notation(formula, name, FFWD_MAX(length, 1))) return;
    if (length == 0 && *name && strchr(",;:!\\", *name)) {
        formula->at++;
        write_either(formula, " ", "\u202f");
    } else if (length == 0 && *name) {
        write_character(formula);
    } else if (is_among(name, length, fractions)) {
        write_fraction(formula);
    } else if (names_command(name, length, "binom")) {
        write_binomial(formula);
    } else if (names_command(name, length, "hspace")) {
        skip_argument(formula);
        writer_string(formula->out, " ");
    } else if (is_among(name, length, upright_commands)) {
        write_upright(formula, "");
    } else if (is_among(name, length, typewriter_commands)) {
        write_upright(formula, formula->style == NOTATION ? "\"" : "");
    } else if (!write_symbol(formula, name, length)) {
        writer_bytes(formula->out, name - 1, length + 1);
    }
}

static void write_group(struct formula *formula) {
    formula->at++;
    while (*formula->at && *formula->at != '}') write_atom(formula);
    if (*formula->at) formula->at++;
}

static void write_atom(struct formula *formula) {
    if (string_starts(formula->at, " \\rfloor") || string_starts(formula->at, " \\rceil"))
        formula->at++;
    char first = formula->depth < DEEPEST ? *formula->at : ' ';
    formula->depth++;
    switch (first) {
    case '{': write_group(formula); break;
    case '\\': write_command(formula); break;
    case '^':
    case '_': write_script(formula); break;
    default: write_character(formula);
    }
    formula->depth--;
}

static void write_formula(const char *tex, enum style style, struct writer *out) {
    struct formula formula = {.start = tex, .at = tex, .style = style, .out = out};
    while (*formula.at) write_atom(&formula);
}

void formula_write_plain(const char *tex, struct writer *out) {
    write_formula(tex, PLAIN, out);
}

void formula_write_html(const char *tex, struct writer *out) {
    write_formula(tex, HTML, out);
}

void formula_write_notation(const char *tex, struct writer *out) {
    write_formula(tex, NOTATION, out);
}

void formula_write_latex(const char *tex, struct writer *out) {
    while (*tex) {
        size_t length = *tex == '\\' ? 1 + FFWD_MAX(letters_at(tex + 1), tex[1] != '\0') : 1;
        if (names_command(tex, length, "\\lt"))
            writer_string(out, "<");
        else if (names_command(tex, length, "\\gt"))
            writer_string(out, ">");
        else if (*tex == '%' || *tex == '#')
            writer_format(out, "\\%c", *tex);
        else
            writer_bytes(out, tex, length);
        tex += length;
    }
}
