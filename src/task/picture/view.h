/* A window on a process. Each problem works out a view once, and draws it in any format. */
#ifndef FFWD_TASK_PICTURE_VIEW_H
#define FFWD_TASK_PICTURE_VIEW_H

#include "run/solver.h"
#include "text/json.h"

enum format { FORMAT_TEXT, FORMAT_JSON, FORMAT_SVG, FORMAT_COUNT };
enum { UNSPECIFIED = -1, VIEW_MOST_NOTES = 6, VIEW_NOTE_ROOM = 240 };

struct window {
    int64_t from;
    int64_t count;
};

/* The first member of every view, which is one block for free(). */
struct view {
    struct window window;
    struct window whole; /* where a window may start */
    char title[VIEW_NOTE_ROOM];
    char note[VIEW_MOST_NOTES][VIEW_NOTE_ROOM]; /* how to read it, and what it leaves out */
    int notes;
};

struct explainer {
    const char *units; /* of the window */
    /* Either part of the window may be UNSPECIFIED. Returns NULL on a fault. */
    struct view *(*look)(const struct instance *instance, struct window asked, enum format format,
                         struct fault *fault);
    void (*draw_text)(const struct view *view, struct writer *out);
    void (*draw_svg)(const struct view *view, struct writer *out);
    /* The problem's own members, or NULL if memory runs out. */
    json_t *(*describe)(const struct view *view);
};

/* The windows that a process has in one format. */
struct window_rules {
    const char *units;
    int64_t first;
    int64_t last;
    int64_t most_count;
    struct window usual;
};

/* Fills in what was not asked, refuses a start outside the process, and cuts the count. */
bool view_settle_window(struct view *view, struct window asked, struct window_rules rules,
                        struct fault *fault);
FFWD_PRINTF(2) void view_title(struct view *view, const char *format, ...);
FFWD_PRINTF(2) void view_note(struct view *view, const char *format, ...);
void view_write(const char *problem, const struct explainer *explainer, const struct view *view,
                enum format format, struct writer *out);

FFWD_INLINE int64_t window_last(struct window window) {
    return window.from + window.count - 1;
}

#endif
