/* Finds an embedded file by its name. */
#include "base/assets.h"

#include "base/strings.h"

const struct asset *asset_named(const char *name) {
    for (const struct asset *asset = assets; asset->name; asset++)
        if (string_is(asset->name, name)) return asset;
    return NULL;
}
