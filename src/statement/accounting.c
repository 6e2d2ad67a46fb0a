/* Holds each sentence to account. One that declares a line is shown if it has a restricting word
 * beyond its marks. Any other is shown unless it is all marks, or is of a harmless kind. */
#include "statement/claiming.h"

static bool is_in(const struct claiming *claiming, const char *table, const char *text) {
    return look_up(claiming->facts->sentences->wording, table, text);
}

static bool story_goes_unused(const struct claiming *claiming, const char *rest) {
    if (!claiming->promises)
        return claiming->asserts && is_in(claiming, "restricts in the story", claiming->marked);
    return !claiming->facts->of[claiming->sentence].gave_fact ||
           !is_in(claiming, "accounted for", rest);
}

static bool group_has_bounds(const struct facts *facts, int group) {
    for (int i = 0; group > 0 && i < facts->sentences->count; i++)
        if (facts->of[i].group == group && facts->sentences->sentence[i].has_comparison)
            return true;
    return false;
}

/* It cannot loosen the layout, but only a subtask that is written from its group. */
static bool subtask_goes_unused(const struct claiming *claiming) {
    const struct facts *facts = claiming->facts;
    if (!group_has_bounds(facts, facts->of[claiming->sentence].group)) return false;
    const char *rest = reword(facts->sentences->wording, "heading of a subtask", claiming->marked);
    return !is_in(claiming, "only bounds", rest);
}

bool goes_unused(const struct claiming *claiming) {
    struct wording *wording = claiming->facts->sentences->wording;
    const struct sentence_facts *own = &claiming->facts->of[claiming->sentence];
    enum section section = claiming->facts->sentences->sentence[claiming->sentence].section;
    if (section == OUTPUT) return true;
    if (claiming->facts->sentences->sentence[claiming->sentence].is_block) return false;
    if (section == SCORING || own->group > 0) return subtask_goes_unused(claiming);
    const char *rest = reword(wording, "glosses", claiming->marked);
    if (claiming->is_story) return story_goes_unused(claiming, rest);
    if (is_in(claiming, "restricts", rest)) return true;
    const char *promise = claiming->promises ? look_up(wording, "promised part", rest) : NULL;
    if (own->declares) return promise && !is_in(claiming, "accounted for", promise);
    if (is_in(claiming, "accounted for", rest))
        return claiming->promises && !own->gave_fact && !strstr(rest, "{allowed}");
    if (claiming->promises) return true;
    return section == CONSTRAINTS || !is_in(claiming, "harmless", claiming->marked);
}
