/* Makes a folder of one problem that Competitive Companion has sent. */
#ifndef FFWD_TOOLS_LISTEN_DELIVERY_H
#define FFWD_TOOLS_LISTEN_DELIVERY_H

#include "base/buffer.h"
#include "base/strings.h"
#include "text/fault.h"

struct delivery {
    const char *path; /* of its folder */
    bool was_there;   /* with the same name, so nothing was written */
    size_t samples;
    bool is_interactive;
    const char *batch; /* "" if it names none */
    int64_t batch_size;
};

/* A fault of the input means that it is no such problem. */
bool deliver(struct delivery *delivery, const char *folder, struct buffer *json,
             struct ffwd_arena *arena, struct fault *fault);

#endif
