/* Weighs the program's outcome against the interactor's, and splits a conversation into lines. */
#include "run/interaction.h"

#include "base/strings.h"

enum { FIRST_LINES = 12, LAST_LINES = 12, LONGEST_LINE = 4000 };

int accepting_status_of(enum protocol protocol) {
    return protocol == PROTOCOL_ICPC ? ICPC_RIGHT : TESTLIB_RIGHT;
}

/* An exception ends with the status of a rejection. It is one only if the program's text, or the
 * end of it, was the cause. */
static bool has_crashed(const struct dialogue *dialogue) {
    static const char *const misreadings[] = {"ValueError", "EOFError", "UnicodeDecodeError",
                                              "NumberFormatException", "InputMismatchException"};
    const struct errors *errors = &dialogue->interactor.errors;
    if (!dialogue->ended_first || !is_exception(errors->head)) return false;
    for (size_t i = 0; i < FFWD_COUNT(misreadings); i++)
        if (errors_mention(errors, misreadings[i])) return false;
    return true;
}

/* The order is the ICPC's: the jury's fault; a rejection that came first; the program's limits and
 * crashes; and then whatever the interactor says. */
bool judge_interaction(struct judgement *judgement, const struct interaction *interaction,
                       enum protocol protocol, struct limits interactors_limits) {
    static const struct buffer nothing;
    const struct dialogue *dialogue = &interaction->dialogue;
    if (dialogue->is_deadlock) {
        judgement_set(judgement, TIME_LIMIT,
                      "the program and the interactor are both waiting for the other; flush the "
                      "output after each line, and read only what the interactor sends");
        return true;
    }
    struct judgement heard;
    const struct buffer *said = protocol == PROTOCOL_ICPC ? &interaction->said : &nothing;
    bool has_verdict = judge_by_helper(&heard, "interactor", protocol, &dialogue->interactor,
                                       interactors_limits, said);
    if (has_verdict && has_crashed(dialogue)) {
        judgement_set(&heard, RUNTIME_ERROR, "it ends with an exception");
        mention_denial(&heard, &dialogue->interactor);
        has_verdict = false;
    }
    if (!has_verdict && judgement->verdict == OUTPUT_LIMIT) return true;
    bool rejected_first = heard.verdict != ACCEPTED && dialogue->ended_first;
    if (!has_verdict || rejected_first || judgement->verdict == ACCEPTED) *judgement = heard;
    return has_verdict;
}

/* A line may come in pieces, with the other side's in between. */
struct replay {
    conversation_listener *hear;
    void *context;
    bool is_whole;
    size_t lines; /* so far */
    size_t total; /* 0 while they are being counted */
    char line[SPEAKERS][LONGEST_LINE];
    size_t length[SPEAKERS];
};

static void end_line(struct replay *replay, enum speaker speaker) {
    size_t number = replay->lines++;
    size_t length = replay->length[speaker];
    replay->length[speaker] = 0;
    if (replay->total == 0 && !replay->is_whole) return;
    if (length > 0 && replay->line[speaker][length - 1] == '\r') length--;
    bool is_in_middle = number >= FIRST_LINES && number + LAST_LINES < replay->total;
    if (!is_in_middle)
        replay->hear(replay->context, speaker, replay->line[speaker], length);
    else if (number == FIRST_LINES)
        replay->hear(replay->context, speaker, NULL, replay->total - FIRST_LINES - LAST_LINES);
}

static void go_through(const struct buffer *conversation, struct replay *replay) {
    struct utterance said;
    for (size_t at = 0; conversation->length - at >= sizeof said; at += said.length) {
        memcpy(&said, conversation->bytes + at, sizeof said);
        at += sizeof said;
        said.length = (uint32_t)FFWD_MIN(said.length, conversation->length - at);
        size_t *length = &replay->length[said.speaker];
        for (const char *byte = conversation->bytes + at;
             byte < conversation->bytes + at + said.length; byte++) {
            if (*byte == '\n')
                end_line(replay, said.speaker);
            else if (*length < LONGEST_LINE)
                replay->line[said.speaker][(*length)++] = *byte;
        }
    }
    for (enum speaker speaker = 0; speaker < SPEAKERS; speaker++)
        if (replay->length[speaker] > 0) end_line(replay, speaker);
}

void conversation_replay(const struct buffer *conversation, conversation_listener *hear,
                         void *context) {
    struct replay replay = {.hear = hear, .context = context};
    go_through(conversation, &replay);
    replay.total = replay.lines;
    replay.lines = 0;
    go_through(conversation, &replay);
}

void conversation_replay_whole(const struct buffer *conversation, conversation_listener *hear,
                               void *context) {
    go_through(conversation, &(struct replay){.hear = hear, .context = context, .is_whole = true});
}
