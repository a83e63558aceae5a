// What the inspector's page asks reaches the game's world, and only while the game polls.
#define _POSIX_C_SOURCE 200809L
#include <arpa/inet.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "expect.h"

static int post(uint16_t port, const char *body) {
    int connection = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    EXPECT(connect(connection, (struct sockaddr *)&address, sizeof address) == 0);
    const char *head = "POST /query HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json";
    EXPECT(dprintf(connection, "%s\r\nContent-Length: %zu\r\n\r\n%s", head, strlen(body), body) > 0);
    return connection;
}

int main(void) {
    WhereforeWorld *world;
    WhereforeInspector *inspector, *second;
    WhereforeEntity visitor;
    uint16_t port;
    OK(wherefore_world_new(NULL, 0, 1, &world));
    OK(wherefore_inspector_new(0, &inspector));
    OK(wherefore_inspector_port(inspector, &port));
    EXPECT(wherefore_inspector_new(port, &second) == WHEREFORE_ERROR_SYSTEM && second == NULL);

    const char *query = "{\"query\": \"run\", \"line\": \"add character visitor\"}";
    struct pollfd page = {.fd = post(port, query), .events = POLLIN};
    EXPECT(wherefore_entity(world, "visitor", &visitor) == WHEREFORE_ERROR_UNKNOWN);
    while (poll(&page, 1, 5) == 0) OK(wherefore_inspector_poll(inspector, world));
    OK(wherefore_entity(world, "visitor", &visitor));
    close(page.fd);

    OK(wherefore_world_free(world));
    EXPECT(wherefore_inspector_poll(inspector, world) == WHEREFORE_ERROR_HANDLE);
    OK(wherefore_inspector_free(inspector));
    EXPECT(wherefore_inspector_free(inspector) == WHEREFORE_ERROR_HANDLE);
    return 0;
}
