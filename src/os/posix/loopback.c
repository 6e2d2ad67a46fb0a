/* Sockets on 127.0.0.1 and ::1. */
#include "os/loopback.h"

#include "os/posix/posix.h"

#include <errno.h>
#include <netinet/in.h>
#include <poll.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BACKLOG = 64 };

static int listen_at(const struct sockaddr *address, socklen_t length) {
    const int yes = 1;
    int file = socket(address->sa_family, SOCK_STREAM, 0);
    if (file < 0) return OS_NO_SOCKET;
    (void)setsockopt(file, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes); /* for a quick restart */
    if (bind(file, address, length) == 0 && listen(file, BACKLOG) == 0) return file;
    int error = errno;
    close_descriptor(&file);
    errno = error;
    return OS_NO_SOCKET;
}

bool os_listen(struct os_listener *listener, int port) {
    struct sockaddr_in four = {.sin_family = AF_INET,
                               .sin_port = htons((uint16_t)port),
                               .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    struct sockaddr_in6 six = {
        .sin6_family = AF_INET6, .sin6_port = four.sin_port, .sin6_addr = in6addr_loopback};
    listener->socket[1] = OS_NO_SOCKET;
    listener->socket[0] = listen_at((const struct sockaddr *)&four, sizeof four);
    if (listener->socket[0] == OS_NO_SOCKET) return false;
    listener->socket[1] = listen_at((const struct sockaddr *)&six, sizeof six);
    if (listener->socket[1] != OS_NO_SOCKET || errno != EADDRINUSE) return true;
    os_stop_listening(listener);
    errno = EADDRINUSE;
    return false;
}

void os_stop_listening(struct os_listener *listener) {
    for (size_t i = 0; i < FFWD_COUNT(listener->socket); i++) {
        if (listener->socket[i] != OS_NO_SOCKET) os_hang_up(listener->socket[i]);
        listener->socket[i] = OS_NO_SOCKET;
    }
}

bool os_accept(const struct os_listener *listener, intptr_t *connection) {
    struct pollfd ready[] = {{(int)listener->socket[0], POLLIN, 0},
                             {(int)listener->socket[1], POLLIN, 0}};
    do {
        bool is_ready = poll(ready, FFWD_COUNT(ready), -1) > 0;
        *connection =
            is_ready ? accept(ready[ready[0].revents ? 0 : 1].fd, NULL, NULL) : OS_NO_SOCKET;
    } while (*connection < 0 && (errno == EINTR || errno == ECONNABORTED));
    return *connection >= 0;
}

size_t os_receive(intptr_t connection, char *bytes, size_t most, double seconds) {
    struct pollfd ready = {(int)connection, POLLIN, 0};
    if (seconds <= 0 || poll(&ready, 1, (int)(seconds * 1000)) <= 0) return 0;
    ptrdiff_t count = posix_read(ready.fd, bytes, most);
    return count > 0 ? (size_t)count : 0;
}

void os_send(intptr_t connection, const char *text) {
    void (*handler)(int) = signal(SIGPIPE, SIG_IGN);
    (void)posix_write((int)connection, text, strlen(text));
    (void)signal(SIGPIPE, handler);
}

void os_hang_up(intptr_t connection) {
    (void)close((int)connection);
}
