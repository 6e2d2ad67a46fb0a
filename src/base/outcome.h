/* How a program ran, in terms that are the same on every system and in a page. */
#ifndef FFWD_BASE_OUTCOME_H
#define FFWD_BASE_OUTCOME_H

#include "base/compiler.h"

struct limits {
    double seconds; /* of CPU */
    int64_t memory; /* bytes resident */
    int64_t output; /* bytes */
};

enum verdict {
    ACCEPTED,
    WRONG_ANSWER,
    TIME_LIMIT,
    MEMORY_LIMIT,
    RUNTIME_ERROR,
    OUTPUT_LIMIT,
    COMPILE_ERROR,
    NO_VERDICT, /* the output is not the answer, but may be another right one */
    SUSPECT     /* there is no answer, and the output is unlike the samples' */
};

enum { ERRORS_HEAD = 12 << 10, ERRORS_TAIL = 1 << 10 };

/* The beginning and the end of standard error. */
struct errors {
    int64_t length;             /* of all of it */
    char head[ERRORS_HEAD + 1]; /* a NUL follows each */
    char tail[ERRORS_TAIL + 1];
};

/* What a confined program took too much of. */
enum excess { NO_EXCESS, TOO_MANY_PROCESSES, FOLDER_TOO_FULL };

struct outcome {
    int start_error; /* errno if it could not be started */
    int status;      /* its exit status, if it has no `crash` */
    char crash[80];  /* how else it ended, in words */
    double cpu_seconds;
    double own_seconds; /* by the clock on the wall, less any wait for a processor */
    int64_t peak_memory;
    int64_t output_bytes;
    enum excess excess;
    bool was_denied;    /* it was confined, and complained of it */
    bool was_cut_short; /* at the time limit, so its time tells nothing */
    bool was_forked;    /* from a server, and so not a new process */
    bool input_unread;  /* a hint, unless the input was a probe */
    char new_file[64];  /* the name of a file that it left in its folder, or "" */
    struct errors errors;
};

enum speaker { SPEAKER_PROGRAM, SPEAKER_INTERACTOR, SPEAKERS };

/* What more is known of an interactive run. */
struct dialogue {
    struct outcome interactor;
    bool ended_first; /* the interactor did, or at least before it found the end of its input */
    bool is_deadlock; /* each was waiting for the other, so both were ended */
};

/* A recorded conversation is a series of these, each followed by its bytes. */
struct utterance {
    enum speaker speaker;
    uint32_t length;
};

FFWD_INLINE bool outcome_ended_well(const struct outcome *outcome) {
    return !outcome->start_error && !*outcome->crash && outcome->status == 0;
}

FFWD_INLINE bool dialogue_is_accepted(const struct dialogue *dialogue, int accepting_status) {
    const struct outcome *outcome = &dialogue->interactor;
    return !outcome->start_error && !*outcome->crash && outcome->status == accepting_status;
}

/* When a run is ended for taking too long by the clock on the wall. */
FFWD_INLINE double limits_deadline(struct limits limits) {
    return 2 * limits.seconds + 1;
}

FFWD_INLINE bool outcome_is_within(const struct outcome *outcome, struct limits limits) {
    return outcome->excess == NO_EXCESS && outcome->cpu_seconds <= limits.seconds &&
           outcome->own_seconds <= limits_deadline(limits) &&
           outcome->peak_memory <= limits.memory && outcome->output_bytes <= limits.output;
}

FFWD_INLINE size_t errors_kept(const struct errors *errors, size_t room) {
    return (size_t)FFWD_MIN(errors->length, (int64_t)room);
}

FFWD_INLINE void errors_append(struct errors *errors, const char *bytes, size_t count) {
    size_t head = errors_kept(errors, ERRORS_HEAD);
    memcpy(errors->head + head, bytes, FFWD_MIN(count, ERRORS_HEAD - head));
    size_t tail = errors_kept(errors, ERRORS_TAIL);
    size_t fresh = FFWD_MIN(count, (size_t)ERRORS_TAIL);
    size_t kept = FFWD_MIN(tail, ERRORS_TAIL - fresh);
    memmove(errors->tail, errors->tail + tail - kept, kept);
    memcpy(errors->tail + kept, bytes + count - fresh, fresh);
    errors->length += (int64_t)count;
}

#endif
