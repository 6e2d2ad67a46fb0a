/* What the views share: the window, the title and the notes. */
#include "task/picture/view.h"

#include "text/vocabulary.h"

#include <assert.h>
#include <stdarg.h>

bool view_settle_window(struct view *view, struct window asked, struct window_rules rules,
                        struct fault *fault) {
    int64_t from = asked.from == UNSPECIFIED ? rules.usual.from : asked.from;
    int64_t count = asked.count == UNSPECIFIED ? rules.usual.count : asked.count;
    ffwd_error error;
    ffwd_status status =
        ffwd_check_range(COMMAND_OR_PAGE("--from", "from"), from, rules.first, rules.last, &error);
    if (!fault_unless_ok(fault, BLAME_CALL, status, &error)) return false;
    count = FFWD_MIN(count, rules.last - from + 1);
    if (count > rules.most_count) {
        view_note(view,
                  "Left out: all but the first %" PRId64 " of the %" PRId64
                  " %s asked for, the most that this format shows.",
                  rules.most_count, count, rules.units);
        count = rules.most_count;
    }
    view->window = (struct window){from, count};
    view->whole = (struct window){rules.first, rules.last - rules.first + 1};
    return true;
}

void view_title(struct view *view, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(view->title, sizeof view->title, format, arguments);
    va_end(arguments);
}

void view_note(struct view *view, const char *format, ...) {
    assert(view->notes < VIEW_MOST_NOTES);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(view->note[view->notes++], VIEW_NOTE_ROOM, format, arguments);
    va_end(arguments);
}

static json_t *describe_view(const char *problem, const struct explainer *explainer,
                             const struct view *view) {
    json_t *notes = json_array();
    for (int i = 0; i < view->notes; i++) json_append(&notes, json_string(view->note[i]));
    json_t *whole = json_pack("{s:s, s:s, s:o, s:I, s:o}", "problem", problem, "title", view->title,
                              "from", json_big(view->window.from), "count",
                              (json_int_t)view->window.count, "notes", notes);
    json_merge(&whole, explainer->describe(view));
    return whole;
}

void view_write(const char *problem, const struct explainer *explainer, const struct view *view,
                enum format format, struct writer *out) {
    if (format == FORMAT_JSON) {
        writer_json(out, describe_view(problem, explainer, view));
    } else if (format == FORMAT_SVG) {
        explainer->draw_svg(view, out);
    } else {
        writer_wrap(out, view->title);
        explainer->draw_text(view, out);
        for (int i = 0; i < view->notes; i++) writer_wrap(out, view->note[i]);
    }
}
