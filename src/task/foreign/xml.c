/* Reads XML with expat, into the same tree as a settings file. */
#include "task/foreign/foreign.h"

#include <expat.h>

enum { DEEPEST = 16, LONGEST_TEXT = 1000 };

struct xml_reading {
    struct ffwd_arena *arena;
    struct setting *open[DEEPEST];
    struct setting **last[DEEPEST + 1]; /* where the next member goes, at each depth */
    int depth;
};

static struct setting *add_member(struct xml_reading *reading, const char *key, const char *text) {
    struct setting *member = FFWD_TAKE(reading->arena, struct setting, 1);
    if (reading->arena->failed) return NULL;
    member->key = string_format(reading->arena, "%s", key);
    member->text = string_format(reading->arena, "%s", text);
    *reading->last[reading->depth] = member;
    reading->last[reading->depth] = &member->next;
    return member;
}

static void begin_element(void *context, const char *name, const char **attributes) {
    struct xml_reading *reading = context;
    struct setting *element = reading->depth < DEEPEST ? add_member(reading, name, "") : NULL;
    reading->depth++;
    if (!element) return;
    element->kind = SETTING_MAPPING;
    reading->open[reading->depth - 1] = element;
    reading->last[reading->depth] = &element->first;
    for (; *attributes; attributes += 2) add_member(reading, attributes[0], attributes[1]);
}

static void end_element(void *context, const char *name) {
    (void)name;
    ((struct xml_reading *)context)->depth--;
}

static void add_text(void *context, const char *text, int length) {
    struct xml_reading *reading = context;
    if (reading->depth > DEEPEST || reading->arena->failed) return;
    struct setting *element = reading->open[reading->depth - 1];
    if (strlen(element->text) < LONGEST_TEXT)
        element->text = string_format(reading->arena, "%s%.*s", element->text, length, text);
}

const struct setting *xml_parse(const char *text, struct ffwd_arena *arena, struct fault *fault) {
    struct setting *root = NULL;
    struct xml_reading reading = {.arena = arena, .last = {&root}};
    XML_Parser parser = XML_ParserCreate("UTF-8");
    if (!parser) {
        (void)FAULT_NO_MEMORY(fault);
        return NULL;
    }
    XML_SetUserData(parser, &reading);
    XML_SetElementHandler(parser, begin_element, end_element);
    XML_SetCharacterDataHandler(parser, add_text);
    bool is_read = XML_Parse(parser, text, (int)strlen(text), true) == XML_STATUS_OK;
    struct position at = {(int64_t)XML_GetCurrentLineNumber(parser),
                          (int64_t)XML_GetCurrentColumnNumber(parser) + 1};
    if (!is_read)
        fault_set(fault, BLAME_PROBLEM, at, "%s", XML_ErrorString(XML_GetErrorCode(parser)));
    XML_ParserFree(parser);
    if (arena->failed) is_read = FAULT_NO_MEMORY(fault);
    return is_read ? root : NULL;
}
