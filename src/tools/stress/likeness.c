/* Learns from the samples' answers and the statement, and holds an output to that. */
#include "tools/stress/likeness.h"

#include "layout/cases.h"
#include "layout/reach.h"
#include "task/inputs.h"
#include "task/suite.h"

#include <stdlib.h>

enum { LONGEST_WORD = 40, MOST_WORDS_BYTES = 200 };

static bool is_numeric(const struct tokens *token) {
    size_t digits = strspn(token->at, "+-.0123456789eE");
    return digits >= token->length && strcspn(token->at, "0123456789") < token->length;
}

static const char *word_of(struct ffwd_arena *arena, const struct tokens *token) {
    return string_lower(
        arena, string_format(arena, "%.*s", (int)FFWD_MIN(token->length, LONGEST_WORD), token->at));
}

static bool is_among(struct ffwd_arena *arena, const char *words, const char *word) {
    return strstr(words, string_format(arena, " %s ", word));
}

static bool says_any(const struct likeness *likeness, const char *const *phrases) {
    for (; *phrases; phrases++)
        if (strstr(likeness->statement, *phrases)) return true;
    return false;
}

static int64_t stated_modulus(const struct likeness *likeness) {
    static const char *const billion_and_seven[] = {"10^9+7",     "10^9 + 7",   "10^{9}+7",
                                                    "10^{9} + 7", "1000000007", NULL};
    static const char *const the_other[] = {"998244353", "998\\,244\\,353", NULL};
    if (!strstr(likeness->statement, "modulo")) return 0;
    if (says_any(likeness, billion_and_seven)) return 1000000007;
    return says_any(likeness, the_other) ? 998244353 : 0;
}

/* As many rows as a sequence has in all, or as many times as a line comes. */
static int64_t count_of(const struct input *input, const struct node *node) {
    const struct column *column = &input->column[node->id];
    wide sum = 0;
    if (!is_sequence(node) && !node->is_count) return (int64_t)column->count;
    for (size_t i = 0; i < column->count; i++) sum += column->value[i];
    return wide_clamp(sum);
}

static void learn_tokens(struct likeness *likeness, const struct buffer *answer) {
    struct ffwd_arena *arena = &likeness->arena;
    for (struct tokens token = tokens_of(answer); next_token(&token);) {
        if (is_numeric(&token)) {
            likeness->may_be_negative |= *token.at == '-' && strtod(token.at, NULL) != -1;
            if (strtod(token.at, NULL) >= (double)likeness->modulus) likeness->modulus = 0;
        }
        if (likeness->has_free_words || (is_numeric(&token) && *token.at != '-')) continue;
        const char *word = word_of(arena, &token);
        if (is_among(arena, likeness->words, word)) continue;
        likeness->words = string_format(arena, "%s%s ", likeness->words, word);
        likeness->has_free_words = !is_numeric(&token) && !strstr(likeness->statement, word);
        likeness->has_free_words |= strlen(likeness->words) > MOST_WORDS_BYTES;
    }
}

static void learn_sample(struct likeness *likeness, const struct input *input,
                         const struct buffer *answer) {
    int64_t tokens = (int64_t)count_tokens(answer);
    if (likeness->samples++ == 0) likeness->tokens = tokens;
    if (tokens != likeness->tokens) likeness->tokens = -1;
    likeness->may_be_empty |= tokens == 0;
    likeness->answers_each_case &=
        tokens >= input_cases(input) && !string_starts(answer->length ? answer->bytes : "", "Case");
    for (int id = 0; id < input->layout->nodes; id++)
        likeness->may_count[id] &= count_of(input, input->layout->node[id]) == tokens;
    learn_tokens(likeness, answer);
}

static void learn_layout(struct likeness *likeness) {
    static const char *const counting[] = {"number of", "how many", "modulo", NULL};
    const struct layout *layout = &likeness->task->layout;
    likeness->may_be_negative =
        !says_any(likeness, counting) || strstr(likeness->statement, "negative");
    likeness->modulus = stated_modulus(likeness);
    likeness->answers_each_case = layout_cases(layout);
    for (int id = 0; id < layout->nodes; id++) {
        const struct node *node = layout->node[id];
        likeness->may_count[id] = true;
        likeness->has_free_words |= node->kind == NODE_LETTER;
        if (node->kind == NODE_NUMBER)
            likeness->may_be_negative |= node_extremes(node, NULL).least < 0;
    }
}

bool likeness_learn(struct likeness *likeness, const struct task *task, struct fault *fault) {
    *likeness = (struct likeness){.task = task, .words = " "};
    if (!task_has_layout(task)) return true;
    struct suite samples = {.task = task};
    struct fault unread; /* whoever runs a sample reports what is wrong with it */
    struct stored_file file = task_file(task, "statement.md", &likeness->arena);
    const char *statement = file.path ? store_read_text(file, &likeness->arena, &unread) : NULL;
    likeness->may_count = FFWD_TAKE(&likeness->arena, bool, (size_t)task->layout.nodes);
    if (!likeness->may_count) return FAULT_NO_MEMORY(fault);
    likeness->statement = string_lower(&likeness->arena, statement ? statement : "");
    learn_layout(likeness);
    bool has_samples = suite_add_samples(&samples, &unread);
    for (size_t i = 0; has_samples && i < samples.count; i++) {
        struct input input = {0};
        const struct test *sample = &samples.test[i];
        if (sample->has_answer && task_can_read(task, &sample->input, &input))
            learn_sample(likeness, &input, &sample->answer);
        input_close(&input);
    }
    suite_close(&samples);
    likeness->answers_each_case &= likeness->samples > 0;
    return !likeness->arena.failed || FAULT_NO_MEMORY(fault);
}

/* Every count that fits all the samples must be wrong. A list that is asked for has its own. */
static bool has_wrong_count(const struct likeness *likeness, const struct buffer *text,
                            int64_t tokens, int64_t *wanted) {
    static const char *const listing[] = {"otherwise", "then print", "followed by",
                                          "all the",   "all such",   NULL};
    const char *asked = strstr(likeness->statement, "## output");
    for (const char *const *phrase = listing; asked && *phrase && tokens > 0; phrase++)
        if (strstr(asked, *phrase) && (likeness->tokens != 1 || tokens > 1)) return false;
    if (tokens == likeness->tokens) return false;
    struct input input;
    bool is_wrong = task_can_read(likeness->task, text, &input);
    *wanted = likeness->tokens;
    for (int id = 0; is_wrong && id < likeness->task->layout.nodes; id++) {
        if (!likeness->may_count[id]) continue;
        *wanted = count_of(&input, likeness->task->layout.node[id]);
        is_wrong = *wanted != tokens;
    }
    input_close(&input);
    return is_wrong;
}

static void judge_count(const struct likeness *likeness, const struct buffer *input,
                        const struct buffer *output, struct judgement *judgement) {
    int64_t tokens = (int64_t)count_tokens(output);
    int64_t wanted = -1;
    if (tokens > 0 && likeness->task->settings.comparison.has_several_answers) return;
    if ((tokens == 0 && likeness->may_be_empty) ||
        !has_wrong_count(likeness, input, tokens, &wanted))
        return;
    if (tokens == 0 && wanted != 0)
        judgement_set(judgement, SUSPECT, "it prints nothing, and every sample has an answer");
    else if (wanted >= 0)
        judgement_set(judgement, SUSPECT,
                      "it prints %" PRId64 " token%s, where the samples suggest %" PRId64, tokens,
                      plural(tokens), wanted);
}

static void judge_token(const struct likeness *likeness, const struct tokens *token,
                        struct judgement *judgement) {
    bool is_number = is_numeric(token);
    if (is_number && *token->at != '-') {
        if (likeness->modulus > 0 && strtod(token->at, NULL) >= (double)likeness->modulus)
            judgement_set(judgement, SUSPECT, "token %zu is not below the modulus %" PRId64,
                          token->number, likeness->modulus);
        return;
    }
    if (is_number ? likeness->may_be_negative : likeness->has_free_words || !*likeness->statement)
        return;
    struct ffwd_arena arena = {0};
    const char *word = word_of(&arena, token);
    bool is_known = is_among(&arena, likeness->words, word) || strstr(likeness->statement, word);
    if (!is_known && !arena.failed && (!is_number || strtod(word, NULL) != 0))
        judgement_set(judgement, SUSPECT,
                      is_number
                          ? "token %zu is negative, and the statement asks for a count"
                          : "token %zu is a word that neither the samples nor the statement have",
                      token->number);
    ffwd_arena_close(&arena);
}

void likeness_judge(const struct likeness *likeness, const struct buffer *input,
                    const struct buffer *output, struct judgement *judgement) {
    enum { MOST_TOKENS_JUDGED = 20000 };
    judge_count(likeness, input, output, judgement);
    for (struct tokens token = tokens_of(output);
         judgement->verdict == ACCEPTED && next_token(&token);) {
        if (token.number > MOST_TOKENS_JUDGED) break;
        judge_token(likeness, &token, judgement);
    }
}

void likeness_close(struct likeness *likeness) {
    ffwd_arena_close(&likeness->arena);
}
