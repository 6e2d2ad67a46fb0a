/* One HTTP request from Competitive Companion, and from nothing else that a browser runs. */
#ifndef FFWD_TOOLS_LISTEN_REQUEST_H
#define FFWD_TOOLS_LISTEN_REQUEST_H

#include "base/buffer.h"

struct reply {
    const char *status; /* such as "403 Forbidden"; NULL if nothing at all was sent */
    const char *reason; /* NULL unless it is refused */
};

/* Reads it within the limits on its size and time. */
struct reply receive_request(intptr_t connection, struct buffer *body);
/* Also hangs up. */
void send_reply(intptr_t connection, struct reply reply);

#endif
