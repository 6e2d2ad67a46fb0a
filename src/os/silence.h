/* Whose time it is when neither side of an interactive run does anything, on any system. */
#ifndef FFWD_OS_SILENCE_H
#define FFWD_OS_SILENCE_H

#include "base/outcome.h"

struct activity {
    bool has_ended;
    bool is_busy;
    bool is_reading; /* its standard input, as far as the system tells */
};

struct silence {
    double seconds;
    bool is_reading[SPEAKERS];
};

/* Adds a tick. Returns the side that has kept the other waiting, or SPEAKERS if none has. */
FFWD_INLINE enum speaker silence_add(struct silence *silence, const struct activity *activity,
                                     double elapsed) {
    for (int i = 0; i < SPEAKERS; i++) silence->is_reading[i] = activity[i].is_reading;
    if (activity[SPEAKER_PROGRAM].is_busy || activity[SPEAKER_INTERACTOR].is_busy) {
        silence->seconds = 0;
        return SPEAKERS;
    }
    silence->seconds += elapsed;
    if (activity[SPEAKER_INTERACTOR].has_ended) return SPEAKER_PROGRAM;
    bool awaits_interactor =
        activity[SPEAKER_PROGRAM].has_ended || activity[SPEAKER_PROGRAM].is_reading;
    return awaits_interactor ? SPEAKER_INTERACTOR : SPEAKER_PROGRAM;
}

/* Two that are both reading will never go on. Otherwise one may only be asleep, and is given time.
 */
FFWD_INLINE bool silence_is_deadlock(const struct silence *silence, struct limits limits) {
    const double moment = 0.2;
    if (!silence->is_reading[SPEAKER_PROGRAM])
        return silence->seconds > FFWD_MAX(limits.seconds, 1);
    return silence->is_reading[SPEAKER_INTERACTOR] && silence->seconds > moment;
}

#endif
