/* Makes and removes the temporary folders, and opens and closes the pool. */
#include "run/workspace.h"

#include "os/files.h"
#include "os/system.h"
#include "text/files.h"

bool workspace_open(struct workspace *workspace, struct fault *fault) {
    int opened = workspace->workers + 1;
    if (!os_pool_open(&opened)) return FAULT_CANNOT(fault, "run programs");
    workspace->workers = opened - 1;
    return true;
}

bool workspace_reopen(struct workspace *workspace, struct fault *fault) {
    workspace_defer_interrupts(workspace);
    return workspace_open(workspace, fault);
}

void workspace_end_runs(struct workspace *workspace) {
    os_pool_close();
    memset((void *)workspace->building, 0, sizeof workspace->building);
}

void workspace_defer_interrupts(struct workspace *workspace) {
    if (!workspace->defers_interrupts) os_defer_interrupts();
    workspace->defers_interrupts = true;
}

void workspace_clear(struct workspace *workspace) {
    workspace_end_runs(workspace);
    if (workspace->folder) (void)remove_tree(workspace->folder); /* it is only temporary */
    if (workspace->defers_interrupts) os_allow_interrupts();
    workspace->folder = NULL;
    workspace->defers_interrupts = false;
}

void workspace_close(struct workspace *workspace) {
    ffwd_arena_close(&workspace->arena);
}

const char *workspace_folder(struct workspace *workspace, struct fault *fault) {
    workspace_defer_interrupts(workspace);
    if (!workspace->folder) workspace->folder = os_private_folder(&workspace->arena, NULL);
    if (workspace->folder) {
        const char *folder =
            string_format(&workspace->arena, "%s/%d", workspace->folder, workspace->folders++);
        if (os_make_folder(folder)) return folder;
    }
    fault_set_errno(fault, "make a temporary folder");
    return NULL;
}

void workspace_warn(struct workspace *workspace, const char *warning) {
    if (!strings_have(&workspace->warnings, warning))
        strings_add(&workspace->arena, &workspace->warnings, warning);
}
