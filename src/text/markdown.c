/* cmark-gfm knows no formulas, and would take their _ and * for emphasis. So each is set aside, a
 * placeholder with its number goes through cmark-gfm, and the formula is written in its place. */
#include "text/markdown.h"

#include "text/escape.h"
#include "text/formula.h"

#include <cmark-gfm-core-extensions.h>
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>

/* Two characters that Unicode leaves for private use. */
#define PLACEHOLDER_START "\xee\x80\x80"
#define PLACEHOLDER_END "\xee\x80\x81"

struct document {
    enum markup markup;
    struct strings formulas; /* each with its dollars */
    const char *environment; /* the LaTeX one that is open, or NULL */
    bool failed;
    struct ffwd_arena arena;
};

/* Formulas and code end with their paragraph. The bound keeps unmatched marks cheap. */
static bool is_out_of_reach(const char *start, const char *at) {
    enum { LONGEST_SPAN = 4000 };
    return !*at || string_starts(at, "\n\n") || at - start > LONGEST_SPAN;
}

static size_t code_span(const char *start) {
    size_t ticks = strspn(start, "`");
    for (const char *at = start + ticks; !is_out_of_reach(start, at);) {
        size_t found = strspn(at, "`");
        at += FFWD_MAX(found, 1);
        if (found == ticks) return (size_t)(at - start);
    }
    return ticks;
}

/* A lone dollar that a digit follows, after a blank, is the next price and not a formula's end. */
static size_t formula_span(const char *start) {
    size_t dollars = strspn(start, "$");
    for (const char *at = start + dollars; !is_out_of_reach(start, at) && *at != '`'; at++) {
        if (*at == '\\' && at[1]) {
            at++;
        } else if (*at == '$') {
            bool is_price = dollars == 1 && isdigit((unsigned char)at[1]);
            if (is_price || strspn(at, "$") < dollars) break;
            return (size_t)(at - start) + dollars;
        }
    }
    return dollars;
}

size_t markdown_span(const char *at) {
    if (*at == '\\' && at[1]) return 2;
    if (*at == '`') return code_span(at);
    return *at == '$' ? formula_span(at) : 1;
}

static void set_formulas_aside(struct document *document, const char *at, struct writer *out) {
    for (size_t length; *at; at += length) {
        length = markdown_span(at);
        if (*at != '$' || length <= strspn(at, "$")) {
            writer_bytes(out, at, length);
            continue;
        }
        writer_format(out, PLACEHOLDER_START "%zu" PLACEHOLDER_END, document->formulas.count);
        strings_add(&document->arena, &document->formulas,
                    string_format(&document->arena, "%.*s", (int)length, at));
    }
}

/* Two dollars set a formula on a line of its own. Three are Codeforces' way to write one. */
static void write_formula(struct document *document, const char *formula, struct writer *out) {
    size_t dollars = strspn(formula, "$");
    int length = (int)(strlen(formula) - 2 * dollars);
    const char *tex = string_format(&document->arena, "%.*s", length, formula + dollars);
    if (document->markup == MARKUP_PLAIN) {
        formula_write_plain(tex, out);
    } else if (document->markup == MARKUP_HTML) {
        formula_write_html(tex, out);
    } else {
        writer_string(out, dollars == 2 ? "\\[" : "$");
        formula_write_latex(tex, out);
        writer_string(out, dollars == 2 ? "\\]" : "$");
    }
}

static void put_formulas_back(struct document *document, const char *at, bool as_typed,
                              struct writer *out) {
    for (const char *mark; (mark = strstr(at, PLACEHOLDER_START));) {
        writer_bytes(out, at, (size_t)(mark - at));
        char *end;
        unsigned long number = strtoul(mark + strlen(PLACEHOLDER_START), &end, 10);
        at = end;
        if (number >= document->formulas.count || !string_starts(at, PLACEHOLDER_END)) continue;
        at += strlen(PLACEHOLDER_END);
        if (as_typed)
            writer_string(out, document->formulas.item[number]);
        else
            write_formula(document, document->formulas.item[number], out);
    }
    writer_string(out, at);
}

/* For code and addresses, where dollars are just dollars. */
static const char *as_typed(struct document *document, const char *text) {
    if (!strstr(text, PLACEHOLDER_START)) return text;
    struct buffer restored = {0};
    struct writer out;
    struct fault fault;
    writer_open_buffer(&out, &restored);
    put_formulas_back(document, text, true, &out);
    if (writer_close(&out, &fault))
        text = string_format(&document->arena, "%s", restored.bytes);
    else
        document->failed = true;
    buffer_free(&restored);
    return text;
}

static void show_html_as_text(cmark_node *html) {
    const char *source = cmark_node_get_literal(html);
    cmark_node *text = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(text, string_starts(source, "<!--") ? "" : source);
    if (cmark_node_get_type(html) == CMARK_NODE_HTML_BLOCK) {
        cmark_node *paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
        cmark_node_append_child(paragraph, text);
        text = paragraph;
    }
    cmark_node_replace(html, text);
    cmark_node_free(html);
}

/* A paragraph that LaTeX gets as it is, with the children of `inside` after `before`. */
static cmark_node *raw_latex(const char *before, cmark_node *inside, const char *after) {
    cmark_node *paragraph = cmark_node_new(CMARK_NODE_PARAGRAPH);
    cmark_node *raw = cmark_node_new(CMARK_NODE_CUSTOM_INLINE);
    cmark_node_set_on_enter(raw, before);
    cmark_node_set_on_exit(raw, after);
    for (cmark_node *child; inside && (child = cmark_node_first_child(inside));)
        cmark_node_append_child(raw, child);
    cmark_node_append_child(paragraph, raw);
    return paragraph;
}

static cmark_node *end_environment(struct document *document) {
    const char *end = string_format(&document->arena, "\\end{%s}", document->environment);
    document->environment = NULL;
    return raw_latex(end, NULL, "");
}

static const char *environment_for(const struct document *document, cmark_node *heading) {
    const char *words = cmark_node_get_literal(cmark_node_first_child(heading));
    if (document->markup != MARKUP_LATEX_ENVIRONMENTS || !words) return NULL;
    if (string_starts(words, "Input")) return "Input";
    return string_starts(words, "Output") ? "Output" : NULL;
}

/* The package formats want sections without numbers. */
static void make_latex_section(struct document *document, cmark_node *heading) {
    cmark_node *section;
    if (cmark_node_get_heading_level(heading) > 2) {
        section = raw_latex("\\subsection*{", heading, "}");
    } else {
        if (document->environment) cmark_node_insert_before(heading, end_environment(document));
        const char *name = document->environment = environment_for(document, heading);
        section = name ? raw_latex(string_format(&document->arena, "\\begin{%s}", name), NULL, "")
                       : raw_latex("\\section*{", heading, "}");
    }
    cmark_node_replace(heading, section);
    cmark_node_free(heading);
}

/* The iterator allows changes to a leaf, and to a node that it is leaving. */
static void adapt_node(struct document *document, cmark_node *node, bool is_leaving) {
    cmark_node_type type = cmark_node_get_type(node);
    bool is_latex = document->markup != MARKUP_PLAIN && document->markup != MARKUP_HTML;
    if (type == CMARK_NODE_CODE || type == CMARK_NODE_CODE_BLOCK)
        cmark_node_set_literal(node, as_typed(document, cmark_node_get_literal(node)));
    else if (type == CMARK_NODE_HTML_INLINE || type == CMARK_NODE_HTML_BLOCK)
        show_html_as_text(node);
    else if (is_leaving && (type == CMARK_NODE_LINK || type == CMARK_NODE_IMAGE))
        cmark_node_set_url(node, as_typed(document, cmark_node_get_url(node)));
    else if (is_leaving && is_latex && type == CMARK_NODE_HEADING)
        make_latex_section(document, node);
}

static void adapt_tree(struct document *document, cmark_node *root) {
    cmark_iter *nodes = cmark_iter_new(root);
    for (cmark_event_type event; (event = cmark_iter_next(nodes)) != CMARK_EVENT_DONE;)
        adapt_node(document, cmark_iter_get_node(nodes), event == CMARK_EVENT_EXIT);
    cmark_iter_free(nodes);
    if (document->environment) cmark_node_append_child(root, end_environment(document));
}

/* The caller frees the result. */
static char *render(struct document *document, const struct buffer *source) {
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser *parser = cmark_parser_new(CMARK_OPT_VALIDATE_UTF8);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, source->bytes, source->length);
    cmark_node *root = cmark_parser_finish(parser);
    adapt_tree(document, root);
    char *rendered;
    if (document->markup == MARKUP_HTML)
        rendered = cmark_render_html(root, 0, cmark_parser_get_syntax_extensions(parser));
    else if (document->markup == MARKUP_PLAIN)
        rendered = cmark_render_plaintext(root, 0, 0);
    else
        rendered = cmark_render_latex(root, 0, 0);
    cmark_node_free(root);
    cmark_parser_free(parser);
    return rendered;
}

void markdown_write(const char *source, enum markup markup, struct writer *out) {
    struct document document = {.markup = markup};
    struct buffer prose = {0};
    struct writer prose_writer;
    struct fault fault;
    writer_open_buffer(&prose_writer, &prose);
    set_formulas_aside(&document, source, &prose_writer);
    char *rendered = writer_close(&prose_writer, &fault) ? render(&document, &prose) : NULL;
    if (rendered) put_formulas_back(&document, rendered, false, out);
    if (!rendered || document.failed || document.arena.failed) out->error = ENOMEM;
    free(rendered);
    buffer_free(&prose);
    ffwd_arena_close(&document.arena);
}

void markdown_escape(const char *text, struct writer *out) {
    for (; *text; text++) {
        if (ispunct((unsigned char)*text)) writer_string(out, "\\");
        writer_bytes(out, iscntrl((unsigned char)*text) ? " " : text, 1);
    }
}

/* The length of the "- " or "12. " that starts an item of a list, or 0. */
static size_t item_mark(const char *line) {
    size_t digits = strspn(line, "0123456789");
    const char *marks = digits ? ".)" : "-*+";
    if (!line[digits] || !strchr(marks, line[digits])) return 0;
    return line[digits + 1] == ' ' ? digits + 2 : 0;
}

static const char *line_after(const char *line) {
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static bool is_blank_or_heading(const char *line) {
    char first = line[strspn(line, " \t")];
    return first == '\n' || first == '\0' || *line == '#';
}

void markdown_paragraphs(const char *source, struct ffwd_arena *arena, struct strings *paragraphs) {
    for (const char *line = source; *line;) {
        if (is_blank_or_heading(line)) {
            line = line_after(line);
            continue;
        }
        const char *start = line + item_mark(line);
        bool is_item = start > line;
        bool in_fence = false;
        do {
            in_fence ^= string_starts(line, "```");
            line = line_after(line);
            if (is_item && item_mark(line)) break;
        } while (*line && (in_fence || !is_blank_or_heading(line)));
        strings_add(arena, paragraphs, string_format(arena, "%.*s", (int)(line - start), start));
    }
}
