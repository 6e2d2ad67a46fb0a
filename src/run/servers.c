/* Works out the command that starts a program as a fork server. servers/ has their sources. */
#include "run/servers.h"

#include "base/assets.h"
#include "os/system.h"
#include "run/build.h"
#include "text/files.h"

/* Built by the program's own compiler, so that the two have the same C library. */
static struct program *begin_library(struct workspace *workspace, const struct language *language,
                                     struct fault *fault) {
    struct ffwd_arena *arena = &workspace->arena;
    for (struct program *known = workspace->libraries; known; known = known->build.next)
        if (known->language == language) return known;
    const struct asset *source = asset_named("run/servers/preload.c");
    const char *folder = workspace_folder(workspace, fault);
    if (!folder) return NULL;
    const char *ending = language->endings + 1;
    const char *words[] = {
        string_format(arena, "%s/preload.%.*s", folder, (int)strcspn(ending, " "), ending), NULL};
    struct program *library = FFWD_TAKE(arena, struct program, 1);
    if (!library) {
        (void)FAULT_NO_MEMORY(fault);
        return NULL;
    }
    if (!file_write(words[0], source->bytes, source->length, fault) ||
        !program_plan(workspace, library, words, fault))
        return NULL;
    library->is_library = true;
    library->build.next = workspace->libraries;
    workspace->libraries = library;
    return build_begin(workspace, library, fault) ? library : NULL;
}

/* The loader splits LD_PRELOAD at blanks and colons, and we would hide a user's own. */
static bool can_preload(struct workspace *workspace) {
    return !strpbrk(workspace->folder, " :") && !os_variable(&workspace->arena, "LD_PRELOAD");
}

bool server_begin(struct workspace *workspace, struct program *program, struct fault *fault) {
    struct ffwd_arena *arena = &workspace->arena;
    const struct language *language = program->language;
    struct server *server = &program->server;
    if (server->command.count > 0 || program->is_confined) return true;
    if (!os_ways.has_fork_servers || workspace->is_fresh || !language || !language->server)
        return true;
    for (size_t i = 0; i < program->environment.count; i++)
        strings_add(arena, &server->environment, program->environment.item[i]);
    if (strstr(language->server, "{program}")) {
        if (!can_preload(workspace)) return true;
        server->library = begin_library(workspace, language, fault);
        if (!server->library) return false;
        strings_add(arena, &server->environment, "LD_BIND_NOW=1"); /* once, and not in each run */
        strings_add(
            arena, &server->environment,
            string_format(arena, "LD_PRELOAD=%s", server->library->blanks.value[BLANK_PROGRAM]));
    }
    program->blanks.value[BLANK_SERVER] = asset_named("run/servers/server.py")->bytes;
    server->command = program_command(workspace, program, language->server);
    for (size_t i = program->command.count - program->arguments; i < program->command.count; i++)
        strings_add(arena, &server->command, program->command.item[i]);
    return !arena->failed || FAULT_NO_MEMORY(fault);
}

bool server_request(const struct program *program, struct os_request *request) {
    const struct server *server = &program->server;
    if (server->command.count == 0 || (server->library && server->library->state != BUILT))
        return false;
    request->command = server->command.item;
    request->settings = server->environment.item;
    return true;
}
