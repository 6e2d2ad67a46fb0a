#include "problems/steps.h"

#include <stdlib.h>

struct instance *instance_read(const struct layout *layout, struct source source,
                               const struct reading *reading, enum scope scope,
                               struct fault *fault) {
    struct reader in;
    reader_open(&in, source, reading, fault);
    struct instance *instance = (struct instance *)calloc(1, layout->instance_size);
    bool well = instance ? layout->read(&in, scope, instance) : FAULT_NO_MEMORY(fault);
    if (reader_close(&in, well)) return instance;
    instance_free(instance);
    return NULL;
}

void instance_free(struct instance *instance) {
    if (instance) ffwd_arena_close(&instance->arena);
    free(instance);
}
