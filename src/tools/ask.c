/* Reads an instance, and hands it to a question or a view of the problem's. */
#include "tools/ask.h"

#include "base/strings.h"
#include "text/notation.h"

#include <stdlib.h>

bool ask(const struct problem *problem, struct source input, const char *const *words, size_t count,
         struct writer *out, struct fault *fault) {
    const struct question *question = problem->questions;
    while (question->name && !string_is(question->name, words[0])) question++;
    if (!question->name)
        return FAULT(fault, BLAME_CALL, "%s has no question '%.40s'", problem->name, words[0]);
    size_t given = count - 1;
    size_t fixed = (size_t)question->fixed_arguments;
    bool is_right_count = question->takes_list ? given > fixed : given == fixed;
    if (!is_right_count)
        return FAULT(fault, BLAME_CALL, "'%s' takes %s", question->name,
                     *question->usage ? question->usage : "no arguments");
    uint64_t *value = calloc(count, sizeof *value);
    bool well = value || FAULT_NO_MEMORY(fault);
    for (size_t i = 0; well && i < given; i++)
        well = read_whole_number("an argument", words[1 + i], 0, INT64_MAX, &value[i], fault);
    struct instance *instance =
        well ? instance_read(problem->functions.solver, input, TO_LOOK_AT, out->threads, fault)
             : NULL;
    well = instance && question->answer(instance, (struct arguments){(const int64_t *)value, given},
                                        out, fault);
    instance_free(instance);
    free(value);
    return well;
}

bool explain(const struct problem *problem, struct source input, struct picture *picture,
             struct writer *out, struct fault *fault) {
    const struct explainer *explainer = problem->functions.explainer[picture->kind];
    struct instance *instance =
        instance_read(problem->functions.solver, input, TO_LOOK_AT, out->threads, fault);
    struct view *view =
        instance ? explainer->look(instance, picture->window, picture->format, fault) : NULL;
    bool shown = view;
    if (shown) {
        view_write(problem->name, explainer, view, picture->format, out);
        picture->window = view->window;
        picture->whole = view->whole;
    }
    free(view);
    instance_free(instance);
    return shown;
}
