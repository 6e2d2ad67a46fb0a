/* Joins the two by plain pipes or, to record what they say, passes it on between them. */
#include "os/windows/dialogue.h"

static bool start_party(struct talk *talk, enum speaker speaker, const struct os_request *request) {
    struct party *party = &talk->party[speaker];
    HANDLE output = talk->party[!speaker].input[1];
    DWORD never_wait = PIPE_NOWAIT;
    if (talk->records && !windows_check(SetNamedPipeHandleState(output, &never_wait, NULL, NULL)))
        return false;
    if (talk->records && !open_pipe(&party->output, &output)) return false;
    bool started = side_start(&party->side, request, party->input[0], output);
    if (talk->records) close_handle(&output);
    return started;
}

bool talk_start(struct talk *talk, const struct os_request *request) {
    talk->records = request->records;
    talk->accepting_status = request->accepting_status;
    for (int i = 0; i < SPEAKERS; i++)
        if (!open_pipe(&talk->party[i].input[0], &talk->party[i].input[1])) return false;
    return start_party(talk, SPEAKER_INTERACTOR, request->interactor) &&
           start_party(talk, SPEAKER_PROGRAM, request);
}

static enum talk_step pass_on(struct talk *talk, enum speaker speaker,
                              struct buffer *conversation) {
    struct party *party = &talk->party[speaker];
    struct buffer *unsent = &party->unsent;
    char block[STREAM_BLOCK];
    struct utterance said = {speaker,
                             unsent->length ? 0 : take_block(party->output, block, sizeof block)};
    party->side.outcome.output_bytes += said.length;
    if (said.length > 0 && !(buffer_append(conversation, (const char *)&said, sizeof said) &&
                             buffer_append(conversation, block, said.length) &&
                             buffer_append(unsent, block, said.length)))
        return TALK_HAS_NO_MEMORY;
    DWORD sent = 0;
    if (unsent->length == 0) return TALK_IS_QUIET;
    WriteFile(talk->party[!speaker].input[1], unsent->bytes, (DWORD)unsent->length, &sent, NULL);
    memmove(unsent->bytes, unsent->bytes + sent, unsent->length -= sent);
    return sent > 0 ? TALK_GOES_ON : TALK_IS_QUIET;
}

/* What is written to a side that has ended goes nowhere. */
static bool discard_input(struct talk *talk, enum speaker ended) {
    char block[STREAM_BLOCK];
    DWORD count = take_block(talk->party[ended].input[0], block, sizeof block);
    if (!talk->records) talk->party[!ended].side.outcome.output_bytes += count;
    return count > 0;
}

static void keep_time(struct talk *talk, double elapsed) {
    struct activity activity[SPEAKERS] = {{0}};
    for (int i = 0; i < SPEAKERS; i++) {
        activity[i].has_ended = talk->party[i].has_ended;
        activity[i].is_busy = !activity[i].has_ended && side_measure(&talk->party[i].side);
    }
    enum speaker idle = silence_add(&talk->silence, activity, elapsed);
    if (idle < SPEAKERS) talk->party[idle].side.blocked += elapsed;
}

/* After a program that failed, the interactor may first finish with what it has been sent. Whether
 * it rejects that then never depends on which of the two was quicker. */
static bool may_see_the_end(const struct talk *talk, enum speaker reader) {
    const double moment = 0.25;
    const struct party *writer = &talk->party[!reader];
    if (!writer->has_ended || writer->unsent.length > 0) return false;
    if (reader == SPEAKER_PROGRAM || outcome_ended_well(&writer->side.outcome)) return true;
    return talk->silence.seconds >= moment;
}

static void notice_end(struct talk *talk, enum speaker speaker) {
    struct party *party = &talk->party[speaker];
    if (party->has_ended || !side_is_over(&party->side)) return;
    side_end(&party->side);
    party->has_ended = true;
    talk->silence.seconds = 0;
    if (speaker == SPEAKER_PROGRAM) return;
    talk->dialogue.ended_first = party->input[1];
    talk->dialogue.interactor = party->side.outcome;
}

static bool is_settled(struct talk *talk) {
    const struct party *program = &talk->party[SPEAKER_PROGRAM];
    if (talk->party[SPEAKER_INTERACTOR].has_ended)
        return program->has_ended || !dialogue_is_accepted(&talk->dialogue, talk->accepting_status);
    talk->dialogue.is_deadlock =
        !program->has_ended && silence_is_deadlock(&talk->silence, program->side.limits);
    return talk->dialogue.is_deadlock;
}

enum talk_step talk_step(struct talk *talk, double elapsed, struct buffer *conversation) {
    bool has_heard = false;
    keep_time(talk, elapsed);
    for (enum speaker i = 0; i < SPEAKERS; i++) {
        notice_end(talk, i);
        enum talk_step step = talk->records ? pass_on(talk, i, conversation) : TALK_IS_QUIET;
        if (step == TALK_HAS_NO_MEMORY) return step;
        if (step == TALK_GOES_ON) talk->silence.seconds = 0;
        if (step == TALK_IS_QUIET && may_see_the_end(talk, !i))
            close_handle(&talk->party[!i].input[1]);
        has_heard |= step == TALK_GOES_ON;
        has_heard |= side_take_errors(&talk->party[i].side);
        has_heard |= talk->party[i].has_ended && discard_input(talk, i);
    }
    if (is_settled(talk)) return TALK_IS_OVER;
    return has_heard ? TALK_GOES_ON : TALK_IS_QUIET;
}

void talk_end(struct talk *talk) {
    for (int i = 0; i < SPEAKERS; i++) {
        struct party *party = &talk->party[i];
        side_end(&party->side);
        close_handle(&party->input[0]);
        close_handle(&party->input[1]);
        close_handle(&party->output);
        buffer_free(&party->unsent);
    }
    talk->dialogue.interactor = talk->party[SPEAKER_INTERACTOR].side.outcome;
}
