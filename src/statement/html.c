/* Walks a parsed page, and keeps what a reader would see of the statement. */
#include "statement/elements.h"

static const char *const unseen[] = {"head",
                                     "style",
                                     "script",
                                     "nav",
                                     "footer",
                                     "button",
                                     "svg",
                                     "select",
                                     "textarea",
                                     "noscript",
                                     "#sidebar",
                                     "#footer",
                                     ".sidebar",
                                     ".btn",
                                     ".div-btn-copy",
                                     ".input-output-copier",
                                     ".MathJax_Preview",
                                     NULL};
static const char *const blocks[] = {"p",       "div",    "li",         "ul", "ol", "tr", "table",
                                     "section", "center", "h1",         "h2", "h3", "h4", "h5",
                                     "h6",      "hr",     "blockquote", "dt", "dd", NULL};
static const char *const drawn_formulas[] = {".katex", "mjx-container", "math", NULL};
static const char *const bare_formulas[] = {"var", ".tex-span", ".math", NULL};
static const char *const typewriter[] = {"code", "tt", "kbd", "samp", ".tex-font-style-tt", NULL};

enum { MOST_COLUMNS = 8 };

struct walk {
    struct passages *passages;
    struct ffwd_arena *arena;
    struct buffer text; /* since the last passage */
    bool is_verbatim;
    bool is_in_formula;
    bool has_english;
    size_t formula_start; /* of the latest that MathJax drew */
    size_t formula_end;
};

static void walk_node(struct walk *walk, const GumboNode *node);

static void add(struct walk *walk, const char *text) {
    append_text(walk->arena, &walk->text, text);
}

static bool ends_in(const struct walk *walk, const char *bytes) {
    return walk->text.length == 0 || strchr(bytes, walk->text.bytes[walk->text.length - 1]);
}

static void end_line(struct walk *walk) {
    if (!ends_in(walk, "\n")) add(walk, "\n");
}

static void end_prose(struct walk *walk) {
    passages_add_lines(walk->passages, keep_text(walk->arena, &walk->text));
    walk->formula_end = 0;
}

static void walk_children(struct walk *walk, const GumboNode *node) {
    for (size_t i = 0; child_of(node, i); i++) walk_node(walk, child_of(node, i));
}

static void walk_between(struct walk *walk, const char *start, const GumboNode *node,
                         const char *end) {
    add(walk, start);
    walk_children(walk, node);
    add(walk, end);
}

/* Text in no element may be Markdown, whose lines matter. */
static void add_text(struct walk *walk, const GumboNode *node) {
    const char *text = text_of_node(node);
    if (walk->is_verbatim || is_called(node->parent, "body")) {
        add(walk, text);
        return;
    }
    for (; *text; text++) {
        bool is_blank = strchr(" \t\n", *text);
        if (!is_blank || !ends_in(walk, " \n")) add(walk, is_blank ? " " : (char[]){*text, '\0'});
    }
}

static const char *text_in(const struct walk *outer, const GumboNode *node, bool is_verbatim) {
    struct walk walk = *outer;
    walk.text = (struct buffer){0};
    walk.formula_end = 0;
    walk.is_verbatim = is_verbatim;
    walk_children(&walk, node);
    return keep_text(walk.arena, &walk.text);
}

static void add_mathml(struct walk *walk, const GumboNode *node) {
    const GumboNode *math = find_called(node, "math");
    add(walk, "$");
    if (math) append_mathml(walk->arena, &walk->text, math);
    add(walk, "$");
}

/* MathJax 2 keeps a formula's MathML in an attribute. A saved page has its TeX next. */
static void add_mathjax(struct walk *walk, const GumboNode *node) {
    GumboOutput *formula = page_parse(attribute_of(node, "data-mathml"));
    walk->formula_start = walk->text.length;
    if (formula) add_mathml(walk, formula->root);
    walk->formula_end = walk->text.length;
    page_free(formula);
}

static void add_tex_script(struct walk *walk, const GumboNode *node) {
    bool was_drawn = walk->formula_end > 0 && walk->text.length <= walk->formula_end + 1;
    if (was_drawn) walk->text.length = walk->formula_start;
    walk->formula_end = 0;
    walk_between(walk, "$", node, "$");
}

static bool holds_drawn_formula(const GumboNode *node) {
    return find_called(node, "math") || find_called(node, "script") ||
           find_called(node, ".MathJax");
}

static void add_bare_formula(struct walk *walk, const GumboNode *node) {
    bool was_in_formula = walk->is_in_formula;
    const char *text = child_of(node, 0) ? text_of_node(child_of(node, 0)) : NULL;
    bool is_delimited = text && (*text == '$' || string_starts(text, "\\("));
    const char *sign = was_in_formula || is_delimited || holds_drawn_formula(node) ? "" : "$";
    walk->is_in_formula = true;
    walk_between(walk, sign, node, sign);
    walk->is_in_formula = was_in_formula;
}

/* False if it is none. */
static bool add_formula(struct walk *walk, const GumboNode *node) {
    if (string_starts(attribute_of(node, "type"), "math/tex"))
        add_tex_script(walk, node);
    else if (*attribute_of(node, "data-mathml"))
        add_mathjax(walk, node);
    else if (is_called_any(node, drawn_formulas))
        add_mathml(walk, node);
    else if (is_called_any(node, bare_formulas))
        add_bare_formula(walk, node);
    else
        return false;
    return true;
}

static void add_block(struct walk *walk, enum passage_kind kind, const GumboNode *node) {
    end_prose(walk);
    passages_add_block(walk->passages, kind, text_in(walk, node, is_called(node, "pre")));
}

/* A table of samples has a row of headings, and then a row for each sample. */
struct columns {
    enum passage_kind kind[MOST_COLUMNS];
    bool has_headings;
    bool has_samples;
};

static void take_row(struct walk *walk, const GumboNode *row, struct columns *columns) {
    size_t column = 0;
    for (size_t i = 0; child_of(row, i) && column < MOST_COLUMNS; i++) {
        const GumboNode *cell = child_of(row, i);
        if (text_of_node(cell)) continue;
        enum passage_kind *kind = &columns->kind[column++];
        const GumboNode *block = find_called(cell, "pre");
        if (columns->has_headings && *kind != PASSAGE_LINE)
            add_block(walk, *kind, block ? block : cell);
        if (columns->has_headings || block || find_called(cell, "table")) continue;
        *kind = kind_of_column(walk->passages->wording, text_in(walk, cell, false));
        columns->has_samples |= *kind == PASSAGE_ANSWER_BLOCK && column > 1;
    }
    columns->has_headings = true;
}

/* False if it is no table of samples. */
static bool add_samples(struct walk *walk, const GumboNode *table) {
    struct columns columns = {0};
    for (size_t i = 0; child_of(table, i); i++) {
        const GumboNode *part = child_of(table, i);
        for (size_t j = 0; child_of(part, j); j++) {
            if (!is_called(child_of(part, j), "tr")) continue;
            take_row(walk, child_of(part, j), &columns);
            if (!columns.has_samples) return false;
        }
    }
    return columns.has_samples;
}

static void walk_verbatim(struct walk *walk, const GumboNode *node) {
    bool is_line = is_called(node, "div") || is_called(node, "li");
    size_t before = walk->text.length;
    walk_children(walk, node);
    if (is_line && walk->text.length == before) add(walk, "\n");
    if (is_line) end_line(walk);
}

static void walk_block(struct walk *walk, const GumboNode *node) {
    end_line(walk);
    if (is_called(node, ".input-specification")) add(walk, "Input\n");
    if (is_called(node, ".output-specification")) add(walk, "Output\n");
    walk_children(walk, node);
    end_line(walk);
    if (is_called(node, "p")) add(walk, "\n");
}

static void walk_prose(struct walk *walk, const GumboNode *node) {
    if (is_called(node, "table") && add_samples(walk, node)) return;
    if (is_called(node, "pre"))
        add_block(walk, PASSAGE_BLOCK, node);
    else if (is_called_any(node, blocks))
        walk_block(walk, node);
    else if (is_called_any(node, typewriter))
        walk_between(walk, walk->is_in_formula ? "\"" : "`", node,
                     walk->is_in_formula ? "\"" : "`");
    else if (is_called(node, "img"))
        add(walk, "(a picture)");
    else
        walk_between(walk, "", node, is_called(node, "td") || is_called(node, "th") ? " " : "");
}

static void walk_node(struct walk *walk, const GumboNode *node) {
    if (text_of_node(node)) add_text(walk, node);
    if (node->type != GUMBO_NODE_ELEMENT || add_formula(walk, node)) return;
    if (is_called_any(node, unseen) || (walk->has_english && is_called(node, ".lang-ja"))) return;
    if (is_called(node, "br"))
        add(walk, "\n");
    else if (is_called(node, "sub"))
        walk_between(walk, "_{", node, "}");
    else if (is_called(node, "sup"))
        walk_between(walk, "^{", node, "}");
    else if (walk->is_verbatim)
        walk_verbatim(walk, node);
    else
        walk_prose(walk, node);
}

bool passages_read_html(struct passages *passages, const char *html, struct fault *fault) {
    GumboOutput *page = page_parse(html);
    if (!page)
        return FAULT(fault, BLAME_INPUT, "this page's tags nest too deeply; copy just its text");
    struct walk walk = {.passages = passages,
                        .arena = passages->wording->arena,
                        .has_english = find_called(page->root, ".lang-en")};
    walk_node(&walk, page->root);
    end_prose(&walk);
    page_free(page);
    return true;
}
