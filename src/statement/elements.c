/* Parses a page, and finds its elements. */
#include "statement/elements.h"

#include <strings.h>

#define BLANKS " \t\n"

enum { DEEPEST = 400, MOST_ATTRIBUTES = 400 };

const GumboNode *child_of(const GumboNode *node, size_t index) {
    if (node->type != GUMBO_NODE_ELEMENT || index >= node->v.element.children.length) return NULL;
    return node->v.element.children.data[index];
}

const char *text_of_node(const GumboNode *node) {
    bool is_text = node->type == GUMBO_NODE_TEXT || node->type == GUMBO_NODE_WHITESPACE;
    return is_text ? node->v.text.text : NULL;
}

const char *attribute_of(const GumboNode *node, const char *name) {
    if (node->type != GUMBO_NODE_ELEMENT) return "";
    const GumboAttribute *attribute = gumbo_get_attribute(&node->v.element.attributes, name);
    return attribute ? attribute->value : "";
}

/* Gumbo names only the tags of HTML, and leaves the others as the page has them. */
static bool has_tag(const GumboElement *element, const char *name) {
    if (element->tag != GUMBO_TAG_UNKNOWN)
        return string_is(gumbo_normalized_tagname(element->tag), name);
    size_t length = strlen(name);
    GumboStringPiece tag = element->original_tag;
    return tag.length > length + 1 && strncasecmp(tag.data + 1, name, length) == 0 &&
           strchr(BLANKS "/>", tag.data[length + 1]);
}

static bool has_word(const char *words, const char *word) {
    while (*words) {
        size_t length = strcspn(words, BLANKS);
        if (length == strlen(word) && string_starts(words, word)) return true;
        words += length + strspn(words + length, BLANKS);
    }
    return false;
}

bool is_called(const GumboNode *node, const char *name) {
    if (node->type != GUMBO_NODE_ELEMENT) return false;
    if (*name == '.') return has_word(attribute_of(node, "class"), name + 1);
    if (*name == '#') return string_is(attribute_of(node, "id"), name + 1);
    return has_tag(&node->v.element, name);
}

bool is_called_any(const GumboNode *node, const char *const *names) {
    for (; *names; names++)
        if (is_called(node, *names)) return true;
    return false;
}

const GumboNode *find_called(const GumboNode *node, const char *name) {
    const GumboNode *found = is_called(node, name) ? node : NULL;
    for (size_t i = 0; !found && child_of(node, i); i++)
        found = find_called(child_of(node, i), name);
    return found;
}

static bool needs_no_end_tag(GumboTag tag) {
    static const GumboTag tags[] = {GUMBO_TAG_P,    GUMBO_TAG_LI,   GUMBO_TAG_BR,
                                    GUMBO_TAG_HR,   GUMBO_TAG_IMG,  GUMBO_TAG_INPUT,
                                    GUMBO_TAG_META, GUMBO_TAG_LINK, GUMBO_TAG_TR,
                                    GUMBO_TAG_TD,   GUMBO_TAG_TH,   GUMBO_TAG_OPTION};
    for (size_t i = 0; i < FFWD_COUNT(tags); i++)
        if (tag == tags[i]) return true;
    return false;
}

/* Its >, or the end of the page. NULL if it has too many attributes. */
static const char *end_of_tag(const char *at) {
    for (int attributes = 0; attributes < MOST_ATTRIBUTES; attributes++) {
        at += strcspn(at, BLANKS "\">");
        if (*at == '"') at += 1 + strcspn(at + 1, "\"");
        if (!*at || *at == '>') return at;
        at += 1 + strspn(at + 1, BLANKS);
    }
    return NULL;
}

/* An end tag counts only against its own kind, as a parser ignores the others. */
static bool nests_absurdly(const char *html) {
    int open[GUMBO_TAG_LAST] = {0};
    int depth = 0;
    for (const char *at = html; (at = strchr(at, '<'));) {
        bool is_end = *++at == '/';
        at += is_end;
        size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ123456-");
        if (length == 0) continue;
        GumboTag tag = gumbo_tagn_enum(at, (unsigned)length);
        const char *end = tag == GUMBO_TAG_SCRIPT && !is_end ? strstr(at, "</script") : NULL;
        at = end ? end + 1 : end_of_tag(at);
        if (!at) return true;
        bool is_empty = tag == GUMBO_TAG_UNKNOWN && at[-1] == '/';
        if (end || is_empty || needs_no_end_tag(tag) || (is_end && open[tag] == 0)) continue;
        open[tag] += is_end ? -1 : 1;
        depth += is_end ? -1 : 1;
        if (depth > DEEPEST) return true;
    }
    return false;
}

GumboOutput *page_parse(const char *html) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    return nests_absurdly(html) ? NULL : gumbo_parse_with_options(&options, html, strlen(html));
}

void page_free(GumboOutput *page) {
    if (page) gumbo_destroy_output(&kGumboDefaultOptions, page);
}
