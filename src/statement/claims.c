/* Reads what holds of the items, and accounts for every sentence that may restrict the input. */
#include "statement/claiming.h"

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

void claim_comparison(struct claiming *claiming, const char *left, enum relation relation,
                      const char *right) {
    add_claim(claiming, CLAIM_COMPARISON, NULL)->terms =
        (struct comparison_of_terms){left, relation, right, claiming->sentence, STANDS_ALONE};
}

static void read_sentence(struct facts *facts, int index) {
    const struct sentence *sentence = &facts->sentences->sentence[index];
    struct wording *wording = facts->sentences->wording;
    bool is_story = sentence->section == LEGEND;
    bool promises =
        look_up(wording, is_story ? "promises in the story" : "promises", sentence->source);
    promises &= !string_is(sentence->marked, "{allowed}");
    struct claiming claiming = {.facts = facts,
                                .sentence = index,
                                .marked = sentence->marked,
                                .is_story = is_story,
                                .promises = promises,
                                .is_firm = !is_story || promises || facts->of[index].declares};
    claiming.asserts = claiming.is_firm || !look_up(wording, "not of the input", sentence->marked);
    bool is_of_some_tests = facts->of[index].group > 0 || sentence->section == SCORING;
    if (!is_of_some_tests) read_guarantees(&claiming);
    read_comparisons(&claiming);
    if (!is_of_some_tests) claim_tree(&claiming);
    facts->of[index].is_unused |= goes_unused(&claiming);
}

void read_claims(struct facts *facts) {
    struct wording *wording = facts->sentences->wording;
    for (int i = 0; i < facts->sentences->count; i++) {
        wording->fired = &facts->sentences->sentence[i].fired;
        read_sentence(facts, i);
    }
    wording->fired = NULL;
    doubt_trees(facts);
}
