/* Holds every rule to its own examples. */
#include "statement/infer.h"
#include "tests/unit.h"

/* What an example cannot have as it is. */
static const char *const stand_ins[][2] = {
    {"\u23ce", "\n"}, {"\u21e5", "\t"}, {"\u2423", " "}, {"\u2422", "\u200b"}};

static const char *replace_all(struct ffwd_arena *arena, const char *text, const char *old,
                               const char *new) {
    const char *at = strstr(text, old);
    if (!at) return text;
    return string_format(arena, "%.*s%s%s", (int)(at - text), text, new,
                         replace_all(arena, at + strlen(old), old, new));
}

static bool fires_on(struct wording *wording, const struct wording_table *table,
                     struct wording_rule *rule, const char *example) {
    const char *text =
        table->within ? replace_all(wording->arena, table->within, "%s", example) : example;
    for (size_t i = 0; i < FFWD_COUNT(stand_ins); i++)
        text = replace_all(wording->arena, text, stand_ins[i][0], stand_ins[i][1]);
    rule->fired_on = 0;
    if (table->within) {
        struct inference inference = {0};
        struct fault fault;
        struct excerpt excerpt = {.passages.wording = wording};
        if (passages_read(&excerpt.passages, text, &fault))
            (void)infer(&inference, &excerpt, NULL, &fault);
        inference_close(&inference);
    } else {
        (void)reword(wording, table->name, text);
    }
    return rule->fired_on > 0;
}

static int count_failures(struct wording *wording, const struct wording_table *table,
                          struct wording_rule *rule, bool must_fire) {
    const struct strings *examples = must_fire ? &rule->takes : &rule->leaves;
    int failures = 0;
    for (size_t i = 0; i < examples->count; i++) {
        bool is_right = fires_on(wording, table, rule, examples->item[i]) == must_fire;
        if (wording->breakage) fail_msg("%s", wording->breakage);
        if (is_right) continue;
        print_error("%s:%d: %s must %s: %s\n", rule->file, rule->line, rule->name,
                    must_fire ? "take" : "leave", examples->item[i]);
        failures++;
    }
    return failures;
}

UNIT(each_rule_has_its_own_name_and_takes_and_leaves_its_examples) {
    struct ffwd_arena arena = {0};
    struct wording wording;
    struct fault fault;
    struct strings names = {0};
    int failures = 0;
    if (!wording_open(&wording, &arena, &fault)) fail_msg("%s", fault.message);
    for (const struct wording_table *table = wording.rules.first; table; table = table->next) {
        for (struct wording_rule *rule = table->first; rule; rule = rule->next) {
            if (strings_have(&names, rule->name)) fail_msg("two rules are %s", rule->name);
            strings_add(&arena, &names, rule->name);
            failures += count_failures(&wording, table, rule, true);
            failures += count_failures(&wording, table, rule, false);
        }
    }
    assert_int_equal(failures, 0);
    assert_true(names.count > 0);
    wording_close(&wording);
    ffwd_arena_close(&arena);
}

#define EXAMPLES "  takes a\n  leaves b\n"

UNIT(a_broken_rule_is_reported_with_its_line) {
    static const char *const cases[][2] = {
        {"table t\n\nrule r\n  a\n  takes a\n", "new.rules:3: a rule needs"},
        {"table t\nrule r\n  a\n    |b\n  c\n", "new.rules:5: this rule has a pattern"},
        {"table t\nrule r\n  <NO_SUCH>\n", "new.rules:3: this names no"},
        {"rule r\n", "new.rules:1: this is in no table"},
        {"table t\nrule r\n  (a\n" EXAMPLES, "new.rules:2: the rule r is broken"},
        {"table t\nrule r\n  a => ${1\n" EXAMPLES, "new.rules:2: the rule r is broken"}};
    for (size_t i = 0; i < FFWD_COUNT(cases); i++) {
        struct ffwd_arena arena = {0};
        struct wording wording;
        struct fault fault;
        assert_true(wording_open(&wording, &arena, &fault));
        bool is_read = rules_read(&wording.rules, "new.rules", cases[i][0], &fault);
        if (is_read) (void)reword(&wording, "t", "a");
        const char *message = is_read ? wording.breakage : fault.message;
        assert_true(message && string_starts(message, cases[i][1]));
        wording_close(&wording);
        ffwd_arena_close(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rule_has_its_own_name_and_takes_and_leaves_its_examples),
        cmocka_unit_test(a_broken_rule_is_reported_with_its_line)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
