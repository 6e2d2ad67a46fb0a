/* The folder's own seed, without which nobody can make its tests again. */
#include "tools/prepare/prepare.h"

#include "os/system.h"
#include "text/files.h"
#include "text/notation.h"
#include "text/saved.h"
#include "tools/staging.h"

/* Every seed that is drawn has this bit. */
#define DRAWN_SEED (UINT64_C(1) << 63)

uint64_t generators_seed(uint64_t seed) {
    return seed & DRAWN_SEED ? seed % (1 << 30) : seed;
}

static const char *path_in_folder(struct preparation *preparation, const char *name) {
    return path_join(&preparation->suite.arena, preparation->suite.task->folder.path, name);
}

static bool read_seed(const char *path, uint64_t *seed, struct fault *fault) {
    struct buffer text = {0};
    bool is_read = file_read(path, &text, LARGEST_SOURCE, fault) && require_utf8(&text, fault);
    if (is_read) text.bytes[strcspn(text.bytes, " \r\n")] = '\0';
    is_read = is_read && read_whole_number("the seed", text.bytes, 0, UINT64_MAX, seed, fault);
    buffer_free(&text);
    if (!is_read && fault->blame != BLAME_SYSTEM) fault->blame = BLAME_PROBLEM;
    return is_read || fault_in(fault, path);
}

/* Tests that were prepared with no seed kept came from the usual one, and stay as they are. */
bool choose_seed(struct preparation *preparation) {
    const char *path = path_in_folder(preparation, ".seed");
    struct fault *fault = preparation->jury->fault;
    preparation->keeps_seed = true;
    if (preparation->has_seed) return true;
    if (os_kind_of(path, true) != OS_MISSING) return read_seed(path, &preparation->seed, fault);
    if (os_kind_of(path_in_folder(preparation, "tests/.prepared"), true) == OS_MISSING) {
        bool is_drawn = os_random(&preparation->seed) || FAULT_CANNOT(fault, "draw a seed");
        preparation->seed |= DRAWN_SEED;
        return is_drawn;
    }
    preparation->seed = DEFAULT_SEED;
    preparation->keeps_seed = false;
    warn_setter(preparation, "anyone can make these tests again, from seed 1; for secret ones, "
                             "give --seed with a large number of your own");
    return true;
}

bool save_seed(struct preparation *preparation) {
    if (!preparation->keeps_seed) return true;
    const char *line = string_format(&preparation->suite.arena, "%" PRIu64 "\n", preparation->seed);
    struct buffer text = {.bytes = (char *)line, .length = strlen(line)};
    struct destination destination = destination_at(path_in_folder(preparation, ".seed"), true);
    if (preparation->suite.arena.failed) return FAULT_NO_MEMORY(preparation->jury->fault);
    return save_whole(destination, &text, preparation->jury->fault);
}
