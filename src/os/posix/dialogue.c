/* Joins the two by plain pipes or, to record what they say, passes it on between them.
 *
 * The launcher holds both ends of each side's input. So no write to it fails, and a side finds the
 * end of its input only once we have seen the other side end. */
#include "os/posix/dialogue.h"

#include "base/stream.h"
#include "os/posix/posix.h"
#include "os/posix/side.h"
#include "os/silence.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

struct party {
    struct side side;
    int input[2];
    int output;                /* when recording, the pipe that it writes to; else -1 */
    char unsent[STREAM_BLOCK]; /* from there, for the other's input */
    size_t unsent_from;
    size_t unsent_end;
    bool has_ended;
};

struct talk {
    struct run *run;
    struct party party[SPEAKERS];
    struct silence silence;
};

static bool start_party(struct talk *talk, enum speaker speaker) {
    struct party *party = &talk->party[speaker];
    int output[2] = {-1, talk->party[!speaker].input[1]};
    bool records = talk->run->request.records;
    if (records && fcntl(output[1], F_SETFL, O_NONBLOCK) != 0) return false;
    if (records && !open_watched_pipe(output)) return false;
    party->output = output[0];
    bool started =
        side_start(&party->side, &talk->run->request.line[speaker], party->input[0], output[1]);
    if (records) close_descriptor(&output[1]);
    return started;
}

static void pass_on(struct talk *talk, enum speaker speaker) {
    struct party *party = &talk->party[speaker];
    if (party->unsent_from == party->unsent_end) {
        ptrdiff_t count = take_block(&party->output, party->unsent, sizeof party->unsent);
        if (count == 0) return;
        struct utterance said = {speaker, (uint32_t)count};
        party->unsent_from = 0;
        party->unsent_end = (size_t)count;
        party->side.outcome->output_bytes += count;
        if (!posix_write(talk->run->launcher.output, &said, sizeof said) ||
            !posix_write(talk->run->launcher.output, party->unsent, (size_t)count))
            talk->run->reply.system_error = errno;
    }
    ssize_t sent = write(talk->party[!speaker].input[1], party->unsent + party->unsent_from,
                         party->unsent_end - party->unsent_from);
    if (sent <= 0) return;
    party->unsent_from += (size_t)sent;
    talk->silence.seconds = 0;
}

/* What is written to a side that has ended goes nowhere. */
static void discard_input(struct talk *talk, enum speaker ended) {
    char block[STREAM_BLOCK];
    ptrdiff_t count = take_block(&talk->party[ended].input[0], block, sizeof block);
    if (!talk->run->request.records) talk->party[!ended].side.outcome->output_bytes += count;
}

static bool wait_and_listen(struct talk *talk) {
    enum { ERRORS, OUTPUT, INPUT, EACH };
    struct pollfd watched[SPEAKERS * EACH + OWN_WATCHES];
    for (size_t i = 0; i < SPEAKERS; i++) {
        const struct party *party = &talk->party[i];
        struct pollfd *own = watched + i * EACH;
        own[ERRORS] = (struct pollfd){party->side.errors, POLLIN, 0};
        own[OUTPUT] = (struct pollfd){party->output, POLLIN, 0};
        if (party->unsent_from < party->unsent_end)
            own[OUTPUT] = (struct pollfd){talk->party[!i].input[1], POLLOUT, 0};
        own[INPUT] = (struct pollfd){party->has_ended ? party->input[0] : -1, POLLIN, 0};
    }
    if (!run_wait(talk->run, watched, (size_t)SPEAKERS * EACH)) return false;
    for (enum speaker i = 0; i < SPEAKERS; i++) {
        const struct pollfd *own = watched + (size_t)i * EACH;
        if (own[ERRORS].revents) side_take_errors(&talk->party[i].side);
        if (own[OUTPUT].revents) pass_on(talk, i);
        if (own[INPUT].revents) discard_input(talk, i);
    }
    return true;
}

static void keep_time(struct talk *talk) {
    double elapsed = side_tick(&talk->party[SPEAKER_PROGRAM].side);
    struct activity activity[SPEAKERS] = {{0}};
    if (elapsed == 0) return;
    for (int i = 0; i < SPEAKERS; i++) {
        struct party *party = &talk->party[i];
        activity[i].has_ended = party->has_ended;
        if (party->has_ended) continue;
        double before = party->side.outcome->cpu_seconds;
        struct usage usage = side_measure(&party->side);
        activity[i].is_busy = usage.wants_processor || usage.cpu_seconds > before;
        activity[i].is_reading = usage.reads_input;
    }
    enum speaker idle = silence_add(&talk->silence, activity, elapsed);
    if (idle < SPEAKERS) talk->party[idle].side.blocked += elapsed;
}

static bool has_more_to_say(const struct party *party) {
    return party->output >= 0 || party->unsent_from < party->unsent_end;
}

/* After a program that failed, the interactor may first finish with what it has been sent. Whether
 * it rejects that then never depends on which of the two was quicker. */
static bool may_see_the_end(const struct talk *talk, enum speaker reader) {
    const struct party *writer = &talk->party[!reader];
    if (!writer->has_ended || has_more_to_say(writer)) return false;
    if (reader == SPEAKER_PROGRAM || outcome_ended_well(writer->side.outcome)) return true;
    return talk->silence.seconds >= 2 * (double)TICK_MILLISECONDS / 1e3;
}

static void notice_ends(struct talk *talk) {
    for (enum speaker i = 0; i < SPEAKERS; i++) {
        struct party *party = &talk->party[i];
        if (may_see_the_end(talk, i)) close_descriptor(&party->input[1]);
        if (party->has_ended) continue;
        if (party->side.child.id > 0 && !child_has_ended(&party->side.child) &&
            outcome_is_within(party->side.outcome, party->side.limits))
            continue;
        side_end(&party->side);
        party->has_ended = true;
        talk->silence.seconds = 0;
        (void)fcntl(party->input[0], F_SETFL, O_NONBLOCK);
        if (i == SPEAKER_INTERACTOR) talk->run->dialogue.ended_first = party->input[1] >= 0;
        if (may_see_the_end(talk, !i)) close_descriptor(&talk->party[!i].input[1]);
    }
}

static bool is_settled(struct talk *talk) {
    struct dialogue *dialogue = &talk->run->dialogue;
    const struct party *program = &talk->party[SPEAKER_PROGRAM];
    if (talk->party[SPEAKER_INTERACTOR].has_ended)
        return program->has_ended ||
               !dialogue_is_accepted(dialogue, talk->run->request.accepting_status);
    dialogue->is_deadlock =
        !program->has_ended && silence_is_deadlock(&talk->silence, program->side.limits);
    return dialogue->is_deadlock;
}

void run_interactive(struct run *run) {
    static struct talk talk;
    struct outcome *outcomes[] = {&run->reply.outcome, &run->dialogue.interactor};
    run->dialogue = (struct dialogue){0};
    talk.run = run;
    talk.silence = (struct silence){0};
    for (int i = 0; i < SPEAKERS; i++)
        talk.party[i] = (struct party){
            .side = {.outcome = outcomes[i], .errors = -1}, .input = {-1, -1}, .output = -1};
    bool is_going = posix_pipe(talk.party[0].input) && posix_pipe(talk.party[1].input) &&
                    start_party(&talk, SPEAKER_INTERACTOR) && start_party(&talk, SPEAKER_PROGRAM);
    if (!is_going) run->reply.system_error = errno;
    for (; is_going; is_going = wait_and_listen(&talk)) {
        keep_time(&talk);
        notice_ends(&talk);
        if (is_settled(&talk)) break;
    }
    for (enum speaker i = 0; i < SPEAKERS; i++) side_end(&talk.party[i].side);
    end_orphans();
    pass_on(&talk, SPEAKER_INTERACTOR); /* its last words */
    for (int i = 0; i < SPEAKERS; i++) {
        close_descriptor(&talk.party[i].input[0]);
        close_descriptor(&talk.party[i].input[1]);
        close_descriptor(&talk.party[i].output);
    }
}
