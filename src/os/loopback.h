/* A server that only this machine can reach. What returns false has set errno. */
#ifndef FFWD_OS_LOOPBACK_H
#define FFWD_OS_LOOPBACK_H

#include "base/compiler.h"

enum { OS_NO_SOCKET = -1 };

/* "localhost" may be either version's address. IPv6's is OS_NO_SOCKET where there is none. */
struct os_listener {
    intptr_t socket[2];
};

/* A port that another program has on either address gives EADDRINUSE. */
bool os_listen(struct os_listener *listener, int port);
void os_stop_listening(struct os_listener *listener);
/* Waits for a connection. */
bool os_accept(const struct os_listener *listener, intptr_t *connection);
/* How many bytes came within that time; 0 if none did, or the connection has ended. */
size_t os_receive(intptr_t connection, char *bytes, size_t most, double seconds);
/* For a reply that is short enough never to wait. Whoever has gone does not get it. */
void os_send(intptr_t connection, const char *text);
void os_hang_up(intptr_t connection);

#endif
