/* Reads what holds of the items, and accounts for every sentence that may restrict the input. */
#include "statement/claiming.h"

#include <stdlib.h>

struct claim *record_claim(struct facts *facts, struct claim claim) {
    facts->is_cut |= facts->claims == MOST_CLAIMS;
    if (facts->claims < MOST_CLAIMS) facts->claims++;
    facts->claim[facts->claims - 1] = claim;
    return &facts->claim[facts->claims - 1];
}

struct claim *add_claim(struct claiming *claiming, enum claim_kind kind, struct item *item) {
    claiming->facts->of[claiming->sentence].gave_fact = true;
    return record_claim(claiming->facts,
                        (struct claim){.kind = kind,
                                       .item = item,
                                       .terms.sentence = claiming->sentence,
                                       .is_firm = claiming->is_firm && kind != CLAIM_DIRECTED});
}

/* Its points are given, or are its share of the numbered tests. */
static int points_of_subtask(const struct claiming *claiming) {
    const struct sentences *sentences = claiming->facts->sentences;
    if (!sentences->sentence[claiming->sentence].has_comparison) return 0;
    const char *points = strstr(claiming->marked, "{points ");
    const char *tests = strstr(claiming->marked, "{tests ");
    if (points) return (int)FFWD_MIN(strtol(points + strlen("{points "), NULL, 10), 100);
    for (int i = 0; tests && i < sentences->count; i++) {
        const char *last_test =
            look_up(sentences->wording, "last test", sentences->sentence[i].source);
        long all = last_test ? strtol(last_test, NULL, 10) : 0;
        char *end;
        long first = strtol(tests + strlen("{tests "), &end, 10);
        long last = strtol(end, NULL, 10);
        if (first <= last && last <= all && all > 0) return (int)((last - first + 1) * 100 / all);
    }
    return 0;
}

static bool goes_unused(const struct claiming *claiming) {
    struct wording *wording = claiming->facts->sentences->wording;
    const struct sentence_facts *own = &claiming->facts->of[claiming->sentence];
    bool gave_fact = own->gave_fact || (own->is_descriptive && !claiming->promises);
    if (claiming->is_story) return claiming->promises && !gave_fact;
    if (look_up(wording, "restricts", reword(wording, "glosses", claiming->marked))) return true;
    if (gave_fact) return look_up(wording, "part without a mark", claiming->marked);
    return claiming->promises || !look_up(wording, "harmless", claiming->marked);
}

void read_claims(struct facts *facts) {
    const struct sentences *sentences = facts->sentences;
    for (int i = 0; i < sentences->count; i++) {
        const struct sentence *sentence = &sentences->sentence[i];
        bool is_story = sentence->section == LEGEND;
        bool promises =
            look_up(sentences->wording, is_story ? "guarantees" : "promises", sentence->marked);
        struct claiming claiming = {.facts = facts,
                                    .sentence = i,
                                    .marked = sentence->marked,
                                    .is_story = is_story,
                                    .promises = promises,
                                    .is_firm = !is_story || promises};
        if (!is_story) facts->of[i].points = points_of_subtask(&claiming);
        bool is_of_some_tests = facts->of[i].points > 0 || sentence->section == SCORING;
        if (!is_of_some_tests) read_guarantees(&claiming);
        if (!is_of_some_tests || facts->of[i].points > 0) read_comparisons(&claiming);
        claim_tree(&claiming);
        facts->of[i].is_unused |= goes_unused(&claiming);
    }
}
