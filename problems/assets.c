#include "problems/assets.h"

#include <string.h>

const struct asset *asset_next(const char *problem, const char *folder,
                               const struct asset *previous) {
    for (const struct asset *asset = previous ? previous + 1 : assets; asset->problem; asset++)
        if (strcmp(asset->problem, problem) == 0 && strcmp(asset->folder, folder) == 0)
            return asset;
    return NULL;
}

const struct asset *asset_named(const char *problem, const char *name) {
    const struct asset *asset = asset_next(problem, "", NULL);
    while (strcmp(asset->name, name) != 0) asset = asset_next(problem, "", asset);
    return asset;
}
