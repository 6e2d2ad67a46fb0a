/* Reads a file of rules, an entry at a time. */
#include "statement/rules.h"

#define CONTINUATION "\n    "

struct reading {
    struct rulebook *rules;
    const char *file;
    const char *at;
    int line; /* of the present entry */
    int next_line;
    struct wording_table *table;
    struct wording_rule *rule;
    struct fault *fault;
};

static bool refuse(const struct reading *reading, int line, const char *reason) {
    return FAULT(reading->fault, BLAME_SYSTEM, "%s:%d: %s", reading->file, line, reason);
}

/* An entry is a line, and those after it that start with four blanks. */
static char *take_entry(struct reading *reading) {
    const char *entry = "";
    reading->line = reading->next_line;
    for (bool goes_on = true; goes_on; reading->next_line++) {
        const char *start = reading->at + (*entry ? strspn(reading->at, " ") : 0);
        const char *end = start + strcspn(start, "\n");
        const char *joint = string_starts(start, "=>") ? " " : "";
        entry = string_format(reading->rules->arena, "%s%s%.*s", entry, joint, (int)(end - start),
                              start);
        goes_on = string_starts(end, CONTINUATION);
        reading->at = *end ? end + 1 : end;
    }
    return (char *)entry;
}

/* What follows the keyword, or NULL if the entry starts with another. */
static const char *after_keyword(const char *entry, const char *keyword) {
    if (!string_starts(entry, keyword)) return NULL;
    entry += strlen(keyword);
    return entry + strspn(entry, " ");
}

/* NULL if it has a <NAME> that no fragment has. */
static const char *expand_fragments(const struct rulebook *rules, const char *pattern) {
    for (const char *at = pattern; (at = strchr(at, '<')); at++) {
        size_t letters = strspn(at + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
        if (letters == 0 || at[letters + 1] != '>') continue;
        size_t i = 0;
        while (i < rules->fragment_names.count && !string_starts(at, rules->fragment_names.item[i]))
            i++;
        if (i == rules->fragment_names.count) return NULL;
        const char *rest = expand_fragments(rules, at + letters + strlen("<>"));
        if (!rest) return NULL;
        return string_format(rules->arena, "%.*s(?:%s)%s", (int)(at - pattern), pattern,
                             rules->fragment_patterns.item[i], rest);
    }
    return pattern;
}

static bool add_fragment(struct reading *reading, char *entry) {
    struct rulebook *rules = reading->rules;
    char *sign = strstr(entry, " := ");
    if (!sign) return refuse(reading, reading->line, "a fragment is <NAME> := PATTERN");
    *sign = '\0';
    const char *pattern = expand_fragments(rules, sign + strlen(" := "));
    if (!pattern) return refuse(reading, reading->line, "this names no earlier fragment");
    strings_add(rules->arena, &rules->fragment_patterns, pattern);
    if (!rules->arena->failed) strings_add(rules->arena, &rules->fragment_names, entry);
    return true;
}

static bool end_rule(const struct reading *reading) {
    const struct wording_rule *rule = reading->rule;
    if (!rule || (rule->pattern && rule->takes.count > 0 && rule->leaves.count > 0)) return true;
    return refuse(reading, rule->line, "a rule needs a pattern, what it takes and what it leaves");
}

static bool begin_table(struct reading *reading, const char *name) {
    if (!end_rule(reading)) return false;
    struct wording_table *table = FFWD_TAKE(reading->rules->arena, struct wording_table, 1);
    if (!table) return FAULT_NO_MEMORY(reading->fault);
    *table = (struct wording_table){.name = name, .next = reading->rules->first};
    reading->rules->first = reading->table = table;
    reading->rule = NULL;
    return true;
}

static bool begin_rule(struct reading *reading, const char *name) {
    if (!end_rule(reading)) return false;
    struct wording_rule *rule = FFWD_TAKE(reading->rules->arena, struct wording_rule, 1);
    if (!rule) return FAULT_NO_MEMORY(reading->fault);
    *rule = (struct wording_rule){.name = name, .file = reading->file, .line = reading->line};
    if (reading->rule)
        reading->rule->next = rule;
    else
        reading->table->first = rule;
    reading->rule = rule;
    return true;
}

static bool add_to_table(struct reading *reading, const char *entry) {
    const char *skipped = after_keyword(entry, "  outside ");
    const char *within = after_keyword(entry, "  within ");
    if (skipped) reading->table->skipped = skipped;
    if (within) reading->table->within = within;
    return skipped || within || refuse(reading, reading->line, "this is in no rule");
}

static bool set_pattern(struct reading *reading, char *entry) {
    struct wording_rule *rule = reading->rule;
    if (rule->pattern) return refuse(reading, reading->line, "this rule has a pattern already");
    char *arrow = strstr(entry, " =>");
    rule->replacement = arrow ? after_keyword(arrow, " =>") : "";
    if (arrow) *arrow = '\0';
    rule->pattern = expand_fragments(reading->rules, after_keyword(entry, ""));
    return rule->pattern || refuse(reading, reading->line, "this names no earlier fragment");
}

static bool add_to_rule(struct reading *reading, char *entry) {
    const char *taken = after_keyword(entry, "  takes ");
    const char *left = after_keyword(entry, "  leaves ");
    if (taken) strings_add(reading->rules->arena, &reading->rule->takes, taken);
    if (left) strings_add(reading->rules->arena, &reading->rule->leaves, left);
    return taken || left || set_pattern(reading, entry);
}

static bool add_entry(struct reading *reading, char *entry) {
    if (!*entry || *entry == '#') return true;
    if (*entry == '<') return add_fragment(reading, entry);
    const char *table = after_keyword(entry, "table ");
    if (table) return begin_table(reading, table);
    if (!reading->table) return refuse(reading, reading->line, "this is in no table");
    const char *rule = after_keyword(entry, "rule ");
    if (rule) return begin_rule(reading, rule);
    return reading->rule ? add_to_rule(reading, entry) : add_to_table(reading, entry);
}

bool rules_read(struct rulebook *rules, const char *file, const char *text, struct fault *fault) {
    struct reading reading = {
        .rules = rules, .file = file, .at = text, .next_line = 1, .fault = fault};
    while (*reading.at) {
        char *entry = take_entry(&reading);
        if (rules->arena->failed) return FAULT_NO_MEMORY(fault);
        if (!add_entry(&reading, entry)) return false;
    }
    return end_rule(&reading);
}
