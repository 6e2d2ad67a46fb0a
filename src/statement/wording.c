/* Applies rules with PCRE2. A rule is compiled when it is first needed. */
#include "statement/wording.h"

#include "base/assets.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

static const char *const files[] = {
    "statement/rules/documents.rules", "statement/rules/settings.rules",
    "statement/rules/formulas.rules",  "statement/rules/bounds.rules",
    "statement/rules/claims.rules",    "statement/rules/shapes.rules",
    "statement/rules/warnings.rules"};

bool wording_open(struct wording *wording, struct ffwd_arena *arena, struct fault *fault) {
    enum { MOST_GROUPS = 24 };
    *wording = (struct wording){
        .rules.arena = arena, .arena = arena, .match = pcre2_match_data_create(MOST_GROUPS, NULL)};
    for (size_t i = 0; i < FFWD_COUNT(files); i++)
        if (!rules_read(&wording->rules, files[i], asset_named(files[i])->bytes, fault))
            return false;
    return wording->match || FAULT_NO_MEMORY(fault);
}

void wording_close(struct wording *wording) {
    for (struct wording_table *table = wording->rules.first; table; table = table->next)
        for (struct wording_rule *rule = table->first; rule; rule = rule->next)
            pcre2_code_free(rule->code);
    pcre2_match_data_free(wording->match);
}

static void note_breakage(struct wording *wording, const struct wording_rule *rule, int error) {
    PCRE2_UCHAR reason[200] = {0};
    (void)pcre2_get_error_message(error, reason, sizeof reason);
    wording->breakage = string_format(wording->arena, "%s:%d: the rule %s is broken: %s",
                                      rule->file, rule->line, rule->name, (const char *)reason);
}

static bool compile(struct wording *wording, const struct wording_table *table,
                    struct wording_rule *rule) {
    int error;
    PCRE2_SIZE offset;
    const char *pattern = rule->pattern;
    if (table->skipped)
        pattern = string_format(wording->arena, "(?:%s)|%s(*SKIP)(*F)", pattern, table->skipped);
    rule->code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED,
                               PCRE2_UTF | PCRE2_CASELESS | PCRE2_MULTILINE, &error, &offset, NULL);
    if (!rule->code) note_breakage(wording, rule, error);
    return rule->code;
}

static bool fires(struct wording *wording, const struct wording_table *table,
                  struct wording_rule *rule, const char *text) {
    if (!rule->code && !compile(wording, table, rule)) return false;
    int result = pcre2_match(rule->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0,
                             PCRE2_NO_UTF_CHECK, wording->match, NULL);
    if (result < PCRE2_ERROR_NOMATCH) wording->gave_up = true;
    if (result < 0) return false;
    rule->fired_on++;
    if (wording->fired && !strings_have(wording->fired, rule->name))
        strings_add(wording->arena, wording->fired, rule->name);
    return true;
}

static bool is_past_a_limit(int error) {
    return error == PCRE2_ERROR_MATCHLIMIT || error == PCRE2_ERROR_DEPTHLIMIT ||
           error == PCRE2_ERROR_HEAPLIMIT || error == PCRE2_ERROR_NOMEMORY;
}

/* For a rule that has just fired. The first try learns how much room the result needs. */
static const char *substitute(struct wording *wording, const struct wording_rule *rule,
                              const char *text, uint32_t options) {
    options |= PCRE2_SUBSTITUTE_EXTENDED | PCRE2_SUBSTITUTE_UNSET_EMPTY | PCRE2_NO_UTF_CHECK |
               PCRE2_SUBSTITUTE_OVERFLOW_LENGTH;
    PCRE2_SIZE room = strlen(text) + strlen(rule->replacement) + 1;
    int result = PCRE2_ERROR_NOMEMORY;
    for (int tries = 0; tries < 2 && result == PCRE2_ERROR_NOMEMORY; tries++) {
        char *changed = FFWD_TAKE(wording->arena, char, room);
        if (!changed) break;
        result = pcre2_substitute(rule->code, (PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED, 0, options,
                                  wording->match, NULL, (PCRE2_SPTR)rule->replacement,
                                  PCRE2_ZERO_TERMINATED, (PCRE2_UCHAR *)changed, &room);
        if (result >= 0) return changed;
    }
    if (is_past_a_limit(result))
        wording->gave_up = true;
    else
        note_breakage(wording, rule, result);
    return text;
}

static const struct wording_table *table_named(struct wording *wording, const char *name) {
    static const struct wording_table empty;
    for (const struct wording_table *table = wording->rules.first; table; table = table->next)
        if (string_is(table->name, name)) return table;
    wording->breakage = string_format(wording->arena, "no table of rules is named %s", name);
    return &empty;
}

const char *reword(struct wording *wording, const char *table, const char *text) {
    const struct wording_table *named = table_named(wording, table);
    for (struct wording_rule *rule = named->first; rule; rule = rule->next)
        if (fires(wording, named, rule, text))
            text = substitute(wording, rule, text, PCRE2_SUBSTITUTE_GLOBAL);
    return text;
}

const char *look_up(struct wording *wording, const char *table, const char *text) {
    const struct wording_table *named = table_named(wording, table);
    for (struct wording_rule *rule = named->first; rule; rule = rule->next)
        if (fires(wording, named, rule, text))
            return substitute(wording, rule, text, PCRE2_SUBSTITUTE_REPLACEMENT_ONLY);
    return NULL;
}
