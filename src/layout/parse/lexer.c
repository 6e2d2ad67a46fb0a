/* A layout's text as tokens, and the parser's steps over them. */
#include "layout/arithmetic.h"
#include "layout/parse/parser.h"
#include "text/spelling.h"

#include <ctype.h>

/* Longer ones first. What a statement's typography has stands for its ASCII twin; "" is a blank. */
static const char *const symbols[][2] = {
    {"..", ".."},     {"<=", "<="},     {">=", ">="},     {"==", "=="},     {"!=", "!="},
    {"<", "<"},       {">", ">"},       {"=", "="},       {"+", "+"},       {"-", "-"},
    {"*", "*"},       {"/", "/"},       {"%", "%"},       {"^", "^"},       {"(", "("},
    {")", ")"},       {"[", "["},       {"]", "]"},       {",", ","},       {":", ":"},
    {" ", ""},        {"\t", ""},       {"\u2264", "<="}, {"\u2a7d", "<="}, {"\u2265", ">="},
    {"\u2a7e", ">="}, {"\u2260", "!="}, {"\u2212", "-"},  {"\u2013", "-"},  {"\u00d7", "*"},
    {"\u00b7", "*"},  {"\u22c5", "*"},  {"\u2026", ".."}, {"\u00a0", ""},   {"\u2009", ""},
    {"\u202f", ""},   {"\u200b", ""},   {"\ufeff", ""},
};

static const struct token end_token = {.kind = TOKEN_END, .text = ""};

void parser_refuse(struct parser *parser, struct position at, const char *format, ...) {
    if (parser->failed) return;
    va_list arguments;
    va_start(arguments, format);
    fault_set_list(parser->fault, BLAME_LAYOUT, at, format, arguments);
    va_end(arguments);
    parser->failed = true;
    parser->token = &end_token;
}

void *parser_allocate(struct parser *parser, size_t size) {
    void *block = ffwd_arena_take(&parser->layout->arena, 1, size);
    if (!block) parser_refuse(parser, (struct position){0}, "out of memory");
    return block;
}

static bool is_name_byte(char byte) {
    return byte == '_' || isalnum((unsigned char)byte);
}

/* Appends digits to the token's number, and returns how many there were. */
static int lex_digits(struct token *token, const char **trouble) {
    int count = 0;
    for (; isdigit((unsigned char)*token->end); token->end++, count++) {
        if (!*trouble) *trouble = operate(OP_MULTIPLY, token->number, 10, &token->number);
        if (!*trouble) *trouble = operate(OP_ADD, token->number, *token->end - '0', &token->number);
    }
    return count;
}

static bool takes_mark_before_digit(struct token *token, const char *marks) {
    bool is_there =
        *token->end && strchr(marks, *token->end) && isdigit((unsigned char)token->end[1]);
    if (is_there) token->end++;
    return is_there;
}

/* Digits, and perhaps a fraction and an exponent, as in 2.5e5. */
static void lex_number(struct parser *parser, struct token *token) {
    enum { LARGEST_EXPONENT = 38 };
    const char *trouble = NULL;
    token->kind = TOKEN_NUMBER;
    token->end = token->start;
    lex_digits(token, &trouble);
    wide exponent = takes_mark_before_digit(token, ".") ? -lex_digits(token, &trouble) : 0;
    wide power = 0;
    if (takes_mark_before_digit(token, "eE"))
        for (; isdigit((unsigned char)*token->end); token->end++)
            power = FFWD_MIN(power * 10 + (*token->end - '0'), LAYOUT_MOST_BYTES);
    power += exponent;
    if (power < 0 || power > LARGEST_EXPONENT) {
        token->exponent = (int)power;
        power = 0;
    }
    if (!trouble) trouble = operate(OP_POWER, 10, power, &power);
    if (!trouble) trouble = operate(OP_MULTIPLY, token->number, power, &token->number);
    if (is_name_byte(*token->end)) trouble = "expected a number or a name; a product needs its *";
    if (trouble) parser_refuse(parser, token->at, "%s", trouble);
}

/* For a token with at least two before it. A group such as 000 can mean nothing else. */
static void look_for_thousands(struct parser *parser, struct token *token) {
    const struct token *before_comma = token - 2;
    if (token->kind != TOKEN_NUMBER || before_comma->kind != TOKEN_NUMBER) return;
    if (before_comma->end + 1 != token->start || *before_comma->end != ',') return;
    token->may_be_thousands = strlen(token->text) == 3 && strspn(token->text, "0123456789") == 3;
    if (token->may_be_thousands && *token->text == '0')
        parser_refuse(
            parser, before_comma->at,
            "a comma separates items, so write a number without any, as in 200000 or 2e5");
}

static void refuse_character(struct parser *parser, struct position where, const char *at) {
    unsigned char first = (unsigned char)*at;
    int width = 1 + (first >= 0xc0) + (first >= 0xe0) + (first >= 0xf0);
    unsigned code = width == 1 ? first : first & (0x7fU >> width);
    bool whole = first < 0x80 || (first >= 0xc2 && first < 0xf5);
    for (int i = 1; whole && i < width; i++) {
        whole = (at[i] & 0xc0) == 0x80;
        code = code << 6 | (at[i] & 0x3f);
    }
    if (!whole || first == 0)
        parser_refuse(parser, where,
                      "unexpected byte 0x%02X (the file may be UTF-16 or in an old encoding; save "
                      "it as UTF-8)",
                      first);
    else
        parser_refuse(parser, where, "unexpected character '%.*s' (U+%04X)", width, at, code);
}

/* The bytes in the straight or curly quote at the start of the text, or 0. */
static size_t quote_width(const char *text) {
    return string_starts(text, "\u201c") || string_starts(text, "\u201d") ? 3 : *text == '"';
}

static void lex_string(struct parser *parser, struct token *token) {
    const char *first = token->start + quote_width(token->start);
    const char *at = first;
    while (*at >= ' ' && *at <= '~' && *at != '"') at++;
    struct position where = {token->at.line, token->at.column + 1 + (at - first)};
    if (!quote_width(at) && *at && !isspace((unsigned char)*at))
        refuse_character(parser, where, at);
    else if (!quote_width(at) || at == first)
        parser_refuse(parser, where, "expected one or more characters, and a closing quote");
    token->kind = TOKEN_STRING;
    token->text = string_format(&parser->layout->arena, "%.*s", (int)(at - first), first);
    token->end = at + quote_width(at);
}

/* Fills in the token that has its start and place. A blank or a comment gets the text "". */
static void lex_token(struct parser *parser, struct token *token) {
    const char *at = token->start;
    token->kind = TOKEN_SYMBOL;
    if (*at == '\n' || *at == '\r') {
        token->kind = TOKEN_NEWLINE;
        token->text = "\n";
        token->end = at + 1 + string_starts(at, "\r\n");
    } else if (*at == '#') {
        token->text = "";
        token->end = at + strcspn(at, "\r\n");
    } else if (quote_width(at)) {
        lex_string(parser, token);
    } else if (isdigit((unsigned char)*at)) {
        lex_number(parser, token);
    } else if (is_name_byte(*at)) {
        token->kind = TOKEN_NAME;
        for (token->end = at; is_name_byte(*token->end);) token->end++;
    }
    for (size_t i = 0; !token->end && i < FFWD_COUNT(symbols); i++) {
        if (!string_starts(at, symbols[i][0])) continue;
        token->text = symbols[i][1];
        token->end = at + strlen(symbols[i][0]);
    }
    if (!token->end)
        refuse_character(parser, token->at, at);
    else if (!token->text)
        token->text = string_format(&parser->layout->arena, "%.*s", (int)(token->end - at), at);
}

void lex_layout(struct parser *parser, const char *text, size_t length) {
    char *source = parser_allocate(parser, length + 1);
    struct token *first = parser_allocate(parser, (length + 2) * sizeof *first);
    if (!source || !first) return;
    if (length > 0) memcpy(source, text, length);
    struct token *token = first;
    struct position where = {1, !string_starts(source, "\ufeff")};
    for (const char *at = source; at < source + length;) {
        *token = (struct token){.at = where, .start = at};
        lex_token(parser, token);
        if (token >= first + 2) look_for_thousands(parser, token);
        if (parser->failed) return;
        for (; at < token->end; at++) where.column += (*at & 0xc0) != 0x80;
        if (token->kind == TOKEN_NEWLINE) where = (struct position){where.line + 1, 1};
        if (*token->text) token++; /* the next one takes the place of a blank */
    }
    token[0] = (struct token){.kind = TOKEN_NEWLINE, .text = "\n", .at = where};
    token[1] = (struct token){.kind = TOKEN_END, .text = "", .at = where};
    parser->token = first;
}

void parser_advance(struct parser *parser) {
    if (parser->token->kind != TOKEN_END) parser->token++;
}

bool token_is(const struct token *token, const char *text) {
    return token->kind != TOKEN_STRING && string_is(token->text, text);
}

bool parser_take(struct parser *parser, const char *text) {
    bool found = token_is(parser->token, text);
    if (found) parser_advance(parser);
    return found;
}

void parser_expected(struct parser *parser, const char *what, const char *const *words) {
    const struct token *token = parser->token;
    if (token->kind == TOKEN_END || token->kind == TOKEN_NEWLINE) {
        parser_refuse(parser, token->at, "expected %s, found the end of the %s", what,
                      token->kind == TOKEN_END ? "file" : "line");
        return;
    }
    const char *hint = "";
    if (words && token->kind == TOKEN_NAME)
        hint = spelling_hint(&parser->layout->arena, token->text, words);
    parser_refuse(parser, token->at, "expected %s, found '%.40s'%s", what, token->text, hint);
}

void parser_require(struct parser *parser, const char *text) {
    if (!parser_take(parser, text))
        parser_expected(parser, string_format(&parser->layout->arena, "'%s'", text),
                        (const char *const[]){text, NULL});
}

const char *parser_text_since(struct parser *parser, const struct token *first) {
    enum { MOST_SHOWN = 200 };
    if (parser->failed) return "";
    int length = (int)(parser->token[-1].end - first->start);
    return string_format(&parser->layout->arena, "%.*s", FFWD_MIN(length, MOST_SHOWN),
                         first->start);
}
