/* Shows how each sentence was read, for someone who is changing the rules. */
#include "statement/warnings.h"

static const char *const kind_names[CLAIM_KINDS] = {
    [CLAIM_EITHER] = "one of several comparisons",
    [CLAIM_DISTINCT] = "distinct",
    [CLAIM_SORTED] = "sorted",
    [CLAIM_INCREASING] = "increasing",
    [CLAIM_NONINCREASING] = "nonincreasing",
    [CLAIM_DECREASING] = "decreasing",
    [CLAIM_PERMUTATION] = "a permutation",
    [CLAIM_PRIME] = "prime",
    [CLAIM_BALANCED] = "balanced",
    [CLAIM_HAS] = "has a given value",
    [CLAIM_AMONG] = "is in an earlier list",
    [CLAIM_SOME_CHOICE] = "a choice must come",
    [CLAIM_UNPADDED] = "no leading zeros",
    [CLAIM_DISTINCT_CASES] = "distinct cases",
    [CLAIM_DISTINCT_ROWS] = "distinct rows",
    [CLAIM_TREE] = "a tree",
    [CLAIM_CONNECTED] = "connected",
    [CLAIM_ACYCLIC] = "acyclic",
    [CLAIM_DIRECTED] = "directed",
    [CLAIM_NO_LOOPS] = "no loops",
    [CLAIM_NO_MULTIPLE_EDGES] = "no multiple edges",
};

struct tracing {
    struct ffwd_arena *arena;
    const struct facts *facts;
    struct strings lines;
};

static void add_line(struct tracing *tracing, const char *label, const char *text) {
    strings_add(tracing->arena, &tracing->lines,
                string_format(tracing->arena, "#   %-7s%s", label, text));
}

static void add_quoted(struct tracing *tracing, const char *label, const char *text) {
    add_line(tracing, label, quote_in_comment(tracing->arena, text));
}

static void trace_rules(struct tracing *tracing, const struct strings *fired) {
    const char *names = "";
    for (size_t i = 0; i < fired->count; i++)
        names = string_format(tracing->arena, "%s%s%s", names, i > 0 ? " " : "", fired->item[i]);
    if (*names) add_line(tracing, "rules", names);
}

static void trace_item(struct tracing *tracing, const struct item *item) {
    struct ffwd_arena *arena = tracing->arena;
    const char *text = string_format(arena, "%s is a %s on line %d", item->layout_name,
                                     item->is_word ? "word" : "number",
                                     (int)(item->line - tracing->facts->line) + 1);
    if (item->count) text = string_format(arena, "%s, %s times", text, item->count);
    if (item->length) text = string_format(arena, "%s, of length %s", text, item->length);
    if (item->line->rows) text = string_format(arena, "%s, in %s rows", text, item->line->rows);
    add_quoted(tracing, "fact", text);
}

static void trace_claim(struct tracing *tracing, const struct claim *claim) {
    const char *text = kind_names[claim->kind];
    if (claim->kind == CLAIM_COMPARISON)
        text = string_format(tracing->arena, "%s %s %s", claim->terms.left,
                             sign_of(claim->terms.relation), claim->terms.right);
    if (claim->item) text = string_format(tracing->arena, "%s: %s", claim->item->layout_name, text);
    const char *fate = claim->is_used ? "" : " (not in the layout)";
    add_quoted(tracing, "fact", string_format(tracing->arena, "%s%s", text, fate));
}

static void trace_sentence(struct tracing *tracing, int index) {
    const struct facts *facts = tracing->facts;
    const struct sentence *sentence = &facts->sentences->sentence[index];
    strings_add(tracing->arena, &tracing->lines,
                string_format(tracing->arena, "# %d. %s", index + 1,
                              quote_in_comment(tracing->arena, sentence->source)));
    trace_rules(tracing, &sentence->fired);
    if (*sentence->marked) add_quoted(tracing, "marks", sentence->marked);
    for (const struct item *item = facts->item; item < facts->item + facts->items; item++)
        if (item->sentence == index && is_stated(item)) trace_item(tracing, item);
    for (const struct claim *claim = facts->claim; claim < facts->claim + facts->claims; claim++)
        if (claim->terms.sentence == index) trace_claim(tracing, claim);
    if (facts->of[index].is_unused) add_line(tracing, "shown", "as unused");
}

struct strings trace_inference(struct inference *inference) {
    struct tracing tracing = {.arena = &inference->arena, .facts = inference->facts};
    for (int i = 0; tracing.facts && i < tracing.facts->sentences->count; i++)
        trace_sentence(&tracing, i);
    return tracing.lines;
}
