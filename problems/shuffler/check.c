#include "lib/shuffler/key.h"
#include "problems/shuffler/input.h"
#include "text/strict.h"

static bool check_shuffler(const struct instance *instance, struct fault *fault) {
    const struct shuffler *shuffler = (const struct shuffler *)instance;
    ffwd_error error;
    ffwd_status status = ffwd_key_check(shuffler->key, shuffler->key_count, &error);
    if (fault_unless_ok(fault, BLAME_INPUT, status, &error)) return true;
    fault->at.line = 2;
    fault->at.column = 1;
    for (size_t i = 0; i < fault->element; i++) fault->at.column += strict_width(shuffler->key[i]);
    return false;
}

const struct validator shuffler_validator = {&shuffler_layout, check_shuffler};
