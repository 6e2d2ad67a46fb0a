/* Fork servers, which start a program's runtime once for many runs. */
#ifndef FFWD_RUN_SERVERS_H
#define FFWD_RUN_SERVERS_H

#include "run/program.h"

/* Begins the build of whatever the program's server needs. Once the builds are over, the program is
 * forked wherever a trial allows it. If it can have no server, that is no fault. */
bool server_begin(struct workspace *workspace, struct program *program, struct fault *fault);
/* False if it has none. */
bool server_request(const struct program *program, struct os_request *request);

#endif
