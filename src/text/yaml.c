/* Builds the tree of settings from libyaml's events, and reads its values. */
#include "text/yaml.h"

#include "text/escape.h"
#include "text/spelling.h"

#include <stdlib.h>
#include <strings.h>
#include <yaml.h>

enum { DEEPEST = 16, MOST_MEMBERS = 1000 };

struct yaml_reader {
    yaml_parser_t parser;
    yaml_event_t event; /* the latest */
    struct ffwd_arena *arena;
    struct fault *fault;
};

static struct position position_of(yaml_mark_t mark) {
    return (struct position){(int64_t)mark.line + 1, (int64_t)mark.column + 1};
}

static bool next_event(struct yaml_reader *in) {
    yaml_event_delete(&in->event);
    if (yaml_parser_parse(&in->parser, &in->event)) return true;
    if (in->parser.error == YAML_MEMORY_ERROR) return FAULT_NO_MEMORY(in->fault);
    return FAULT_AT(in->fault, BLAME_PROBLEM, position_of(in->parser.problem_mark),
                    "this is not YAML: %s", in->parser.problem);
}

static bool refuse_event(struct yaml_reader *in, const char *reason) {
    return FAULT_AT(in->fault, BLAME_PROBLEM, position_of(in->event.start_mark), "%s", reason);
}

static const char *scalar_of(struct yaml_reader *in) {
    return string_format(in->arena, "%s", (const char *)in->event.data.scalar.value);
}

static bool read_key(struct yaml_reader *in, const struct setting *mapping,
                     struct setting *member) {
    if (in->event.type != YAML_SCALAR_EVENT) return refuse_event(in, "expected a key");
    member->key = scalar_of(in);
    for (const struct setting *other = mapping->first; other != member; other = other->next)
        if (string_is(other->key, member->key))
            return FAULT_AT(in->fault, BLAME_PROBLEM, member->at,
                            "'%.40s' is given twice, first on line %" PRId64, member->key,
                            other->at.line);
    return next_event(in);
}

/* Reads the value that starts with the latest event. */
static bool read_value(struct yaml_reader *in, struct setting *setting, int depth) {
    if (in->event.type == YAML_SCALAR_EVENT) {
        setting->text = scalar_of(in);
        return true;
    }
    if (in->event.type == YAML_ALIAS_EVENT) return refuse_event(in, "write this alias out");
    if (depth == DEEPEST) return refuse_event(in, "this is nested too deeply");
    bool is_mapping = in->event.type == YAML_MAPPING_START_EVENT;
    yaml_event_type_t end = is_mapping ? YAML_MAPPING_END_EVENT : YAML_SEQUENCE_END_EVENT;
    setting->kind = is_mapping ? SETTING_MAPPING : SETTING_LIST;
    struct setting **link = &setting->first;
    for (int members = 0; next_event(in); members++) {
        if (in->event.type == end) return true;
        if (members == MOST_MEMBERS) return refuse_event(in, "there are too many settings");
        struct setting *member = FFWD_TAKE(in->arena, struct setting, 1);
        if (!member) return FAULT_NO_MEMORY(in->fault);
        *member = (struct setting){.key = "", .text = "", .at = position_of(in->event.start_mark)};
        *link = member;
        link = &member->next;
        if (is_mapping && !read_key(in, setting, member)) return false;
        if (!read_value(in, member, depth + 1)) return false;
    }
    return false;
}

static bool read_document(struct yaml_reader *in, struct setting *top) {
    while (in->event.type != YAML_STREAM_END_EVENT) {
        if (!next_event(in)) return false;
        if (in->event.type != YAML_DOCUMENT_START_EVENT) continue;
        if (!next_event(in)) return false;
        if (in->event.type == YAML_SCALAR_EVENT && in->event.data.scalar.length == 0) continue;
        if (in->event.type != YAML_MAPPING_START_EVENT || top->first)
            return refuse_event(in, "expected lines of the form 'key: value'");
        if (!read_value(in, top, 0)) return false;
    }
    return !in->arena->failed || FAULT_NO_MEMORY(in->fault);
}

const struct setting *settings_parse(const char *text, struct ffwd_arena *arena,
                                     struct fault *fault) {
    struct yaml_reader in = {.arena = arena, .fault = fault};
    struct setting *top = FFWD_TAKE(arena, struct setting, 1);
    if (!top || !yaml_parser_initialize(&in.parser)) {
        (void)FAULT_NO_MEMORY(fault);
        return NULL;
    }
    *top = (struct setting){.kind = SETTING_MAPPING, .key = "", .text = ""};
    yaml_parser_set_input_string(&in.parser, (const unsigned char *)text, strlen(text));
    bool read = read_document(&in, top);
    yaml_event_delete(&in.event);
    yaml_parser_delete(&in.parser);
    return read ? top : NULL;
}

static bool refuse_value(const struct setting *setting, const char *wanted, struct fault *fault) {
    if (setting->kind != SETTING_TEXT)
        return FAULT_AT(fault, BLAME_PROBLEM, setting->at, "%.40s must be %s", setting->key,
                        wanted);
    return FAULT_AT(fault, BLAME_PROBLEM, setting->at, "%.40s must be %s, not '%.40s'",
                    setting->key, wanted, setting->text);
}

const struct setting *setting_at(const struct setting *setting, const char *path) {
    size_t length = strcspn(path, "/");
    for (const struct setting *member = setting ? setting->first : NULL; member;
         member = member->next) {
        if (strlen(member->key) != length || strncmp(member->key, path, length) != 0) continue;
        return path[length] ? setting_at(member, path + length + 1) : member;
    }
    return NULL;
}

const char *setting_text_at(const struct setting *setting, const char *path) {
    const struct setting *member = setting_at(setting, path);
    return member ? member->text : "";
}

bool setting_key(const struct setting *setting, const char *const *keys, int *place,
                 struct fault *fault) {
    for (*place = 0; keys[*place]; ++*place)
        if (string_is(keys[*place], setting->key)) return true;
    return FAULT_AT(fault, BLAME_PROBLEM, setting->at,
                    "there is no key '%.40s' here; the nearest is '%s'", setting->key,
                    nearest_name(setting->key, keys));
}

bool setting_is_mapping(const struct setting *setting, struct fault *fault) {
    bool is_empty = setting->kind == SETTING_TEXT && !*setting->text;
    if (setting->kind == SETTING_MAPPING || is_empty) return true;
    return refuse_value(setting, "of the form {key: value, ...}", fault);
}

bool setting_text(const struct setting *setting, const char **text, struct fault *fault) {
    if (setting->kind != SETTING_TEXT)
        return refuse_value(setting, "text; put it in quotes", fault);
    *text = *setting->text ? setting->text : NULL;
    return true;
}

bool setting_real(const struct setting *setting, double least, double most, double *value,
                  struct fault *fault) {
    char *end;
    *value = strtod(setting->text, &end);
    bool is_number = end > setting->text && !*end;
    if (is_number && *value >= least && *value <= most) return true;
    char wanted[80];
    (void)snprintf(wanted, sizeof wanted, "a number from %g to %.10g", least, most);
    return refuse_value(setting, wanted, fault);
}

bool setting_flag(const struct setting *setting, bool *flag, struct fault *fault) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on"};
    for (size_t i = 0; i < FFWD_COUNT(words); i++) {
        *flag = i % 2 == 1;
        if (strcasecmp(setting->text, words[i]) == 0) return true;
    }
    return refuse_value(setting, "true or false", fault);
}

void write_yaml_text(struct writer *out, const char *key, const char *text) {
    writer_format(out, "%s: \"", key);
    while (*text) {
        size_t plain = strcspn(text, "\"\\");
        writer_printable(out, text, plain);
        text += plain;
        if (*text) writer_format(out, "\\%c", *text++);
    }
    writer_string(out, "\"\n");
}
