/* Sockets on 127.0.0.1 and ::1, with Winsock. */
#include "os/loopback.h"

#include <errno.h>
#include <winsock2.h>
#include <ws2tcpip.h>

enum { BACKLOG = 64 };

static void note_error(void) {
    int error = WSAGetLastError();
    errno = error == WSAEADDRINUSE || error == WSAEACCES ? EADDRINUSE : EIO;
}

static intptr_t listen_at(const struct sockaddr *address, int length) {
    const BOOL yes = TRUE;
    SOCKET own = socket(address->sa_family, SOCK_STREAM, 0);
    if (own != INVALID_SOCKET &&
        setsockopt(own, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, (const char *)&yes, sizeof yes) == 0 &&
        bind(own, address, length) == 0 && listen(own, BACKLOG) == 0)
        return (intptr_t)own;
    note_error();
    if (own != INVALID_SOCKET) (void)closesocket(own);
    return OS_NO_SOCKET;
}

bool os_listen(struct os_listener *listener, int port) {
    WSADATA library;
    errno = EIO;
    if (WSAStartup(MAKEWORD(2, 2), &library) != 0) return false;
    struct sockaddr_in four = {.sin_family = AF_INET, .sin_port = htons((u_short)port)};
    struct sockaddr_in6 six = {
        .sin6_family = AF_INET6, .sin6_port = four.sin_port, .sin6_addr = in6addr_loopback};
    four.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    listener->socket[0] = listen_at((const struct sockaddr *)&four, sizeof four);
    if (listener->socket[0] == OS_NO_SOCKET) return false;
    listener->socket[1] = listen_at((const struct sockaddr *)&six, sizeof six);
    if (listener->socket[1] != OS_NO_SOCKET || errno != EADDRINUSE) return true;
    os_stop_listening(listener);
    return false;
}

void os_stop_listening(struct os_listener *listener) {
    for (size_t i = 0; i < FFWD_COUNT(listener->socket); i++) {
        if (listener->socket[i] != OS_NO_SOCKET) os_hang_up(listener->socket[i]);
        listener->socket[i] = OS_NO_SOCKET;
    }
}

bool os_accept(const struct os_listener *listener, intptr_t *connection) {
    WSAPOLLFD ready[] = {{(SOCKET)listener->socket[0], POLLRDNORM, 0},
                         {(SOCKET)listener->socket[1], POLLRDNORM, 0}};
    ULONG count = listener->socket[1] == OS_NO_SOCKET ? 1 : 2;
    do {
        bool is_ready = WSAPoll(ready, count, -1) > 0;
        *connection = is_ready ? (intptr_t)accept(ready[ready[0].revents ? 0 : 1].fd, NULL, NULL)
                               : OS_NO_SOCKET;
    } while (*connection == OS_NO_SOCKET && WSAGetLastError() == WSAECONNRESET);
    if (*connection == OS_NO_SOCKET) note_error();
    return *connection != OS_NO_SOCKET;
}

size_t os_receive(intptr_t connection, char *bytes, size_t most, double seconds) {
    WSAPOLLFD ready = {(SOCKET)connection, POLLRDNORM, 0};
    if (seconds <= 0 || WSAPoll(&ready, 1, (int)(seconds * 1000)) <= 0) return 0;
    int count = recv(ready.fd, bytes, (int)most, 0);
    return count > 0 ? (size_t)count : 0;
}

void os_send(intptr_t connection, const char *text) {
    (void)send((SOCKET)connection, text, (int)strlen(text), 0);
}

void os_hang_up(intptr_t connection) {
    (void)closesocket((SOCKET)connection);
}
