/* A web page can make a browser post to this machine, so a request must show that it is none: it
 * has no page's origin, it names this machine, and it is JSON, which no form can send. */
#include "tools/listen/request.h"

#include "os/loopback.h"
#include "os/system.h"
#include "statement/document.h"

#include <http_parser.h>

enum { MOST_SECONDS_EACH = 3, MOST_BYTES_AROUND = 64 << 10, LONGEST_FIELD = 200 };
enum header { ORIGIN, HOST, CONTENT_TYPE, OTHER_HEADER };

struct request {
    char name[LONGEST_FIELD];
    char value[OTHER_HEADER + 1][LONGEST_FIELD];
    bool is_in_value;
    bool is_complete;
    struct buffer *body;
    struct reply refusal;
    struct ffwd_arena arena;
};

static const struct reply too_large = {"413 Content Too Large", "it has over 4 MB"};

/* A field may come in pieces. */
static void extend(char field[LONGEST_FIELD], const char *bytes, size_t count) {
    size_t used = strlen(field);
    (void)snprintf(field + used, LONGEST_FIELD - used, "%.*s", (int)count, bytes);
}

static int take_name(http_parser *parser, const char *bytes, size_t count) {
    struct request *request = parser->data;
    if (request->is_in_value) *request->name = '\0';
    request->is_in_value = false;
    extend(request->name, bytes, count);
    return 0;
}

static int take_value(http_parser *parser, const char *bytes, size_t count) {
    static const char *const names[] = {
        [ORIGIN] = "origin", [HOST] = "host", [CONTENT_TYPE] = "content-type"};
    struct request *request = parser->data;
    const char *name = string_lower(&request->arena, request->name);
    enum header header = ORIGIN;
    while (header < OTHER_HEADER && !string_is(name, names[header])) header++;
    request->is_in_value = true;
    extend(request->value[header], bytes, count);
    return request->arena.failed;
}

static bool is_from_extension(const char *origin) {
    return !*origin || string_starts(origin, "chrome-extension://") ||
           string_starts(origin, "moz-extension://") ||
           string_starts(origin, "safari-web-extension://");
}

/* A site's own name may be made to lead here. */
static bool names_this_machine(const char *host) {
    static const char *const names[] = {"localhost", "127.0.0.1", "[::1]"};
    for (size_t i = 0; i < FFWD_COUNT(names); i++)
        if (string_starts(host, names[i]) && strchr(":", host[strlen(names[i])])) return true;
    return false;
}

static int judge_headers(http_parser *parser) {
    struct request *request = parser->data;
    if (!is_from_extension(request->value[ORIGIN]) || !names_this_machine(request->value[HOST]))
        request->refusal = (struct reply){"403 Forbidden", "it comes from a web page"};
    else if (parser->method != HTTP_POST)
        request->refusal = (struct reply){"405 Method Not Allowed", "it is no POST"};
    else if (!string_starts(request->value[CONTENT_TYPE], "application/json"))
        request->refusal = (struct reply){"415 Unsupported Media Type", "it is not JSON"};
    else if ((parser->flags & F_CONTENTLENGTH) && parser->content_length > STATEMENT_MOST_BYTES)
        request->refusal = too_large;
    return request->refusal.status ? -1 : 0;
}

static int take_body(http_parser *parser, const char *bytes, size_t count) {
    struct request *request = parser->data;
    if (buffer_append(request->body, bytes, count)) return 0;
    request->refusal = (struct reply){"500 Internal Server Error", "memory ran out"};
    return -1;
}

/* Whatever follows the first request is left unread. */
static int end_request(http_parser *parser) {
    ((struct request *)parser->data)->is_complete = true;
    return -1;
}

static struct reply parse_request(intptr_t connection, struct request *request) {
    static const http_parser_settings settings = {.on_header_field = take_name,
                                                  .on_header_value = take_value,
                                                  .on_headers_complete = judge_headers,
                                                  .on_body = take_body,
                                                  .on_message_complete = end_request};
    http_parser parser;
    http_parser_init(&parser, HTTP_REQUEST);
    parser.data = request;
    double deadline = os_seconds() + (double)MOST_SECONDS_EACH;
    for (size_t received = 0; received <= STATEMENT_MOST_BYTES + MOST_BYTES_AROUND;) {
        char block[STREAM_BLOCK];
        size_t count = os_receive(connection, block, sizeof block, deadline - os_seconds());
        if (count == 0 && received == 0) return (struct reply){NULL, NULL};
        if (count == 0)
            return (struct reply){"408 Request Timeout", "it did not come whole in time"};
        received += count;
        (void)http_parser_execute(&parser, &settings, block, count);
        if (request->refusal.status) return request->refusal;
        if (request->is_complete) return (struct reply){"200 OK", NULL};
        if (parser.http_errno) return (struct reply){"400 Bad Request", "it is not HTTP"};
    }
    return too_large;
}

struct reply receive_request(intptr_t connection, struct buffer *body) {
    struct request request = {.body = body};
    body->length = 0;
    struct reply reply = parse_request(connection, &request);
    ffwd_arena_close(&request.arena);
    return reply;
}

/* To hang up on unread bytes would reset the connection, and lose the reply. */
void send_reply(intptr_t connection, struct reply reply) {
    const double lingering = 0.2;
    char block[STREAM_BLOCK];
    if (reply.status) {
        (void)snprintf(block, sizeof block,
                       "HTTP/1.1 %s\r\nContent-Length: 0\r\nConnection: close\r\n\r\n",
                       reply.status);
        os_send(connection, block);
    }
    double deadline = os_seconds() + lingering;
    while (reply.reason && os_receive(connection, block, sizeof block, deadline - os_seconds()) > 0)
        continue;
    os_hang_up(connection);
}
