/* What the two files of the ICPC formats share. */
#ifndef FFWD_TOOLS_PACKAGE_ICPC_H
#define FFWD_TOOLS_PACKAGE_ICPC_H

#include "tools/package/package.h"

bool icpc_write_data(struct package *package);
/* Those that make the judge's own comparison the problem's. */
struct strings icpc_comparison_flags(struct package *package);

FFWD_INLINE bool is_modern(const struct package *package) {
    return package->format == PACKAGE_2025;
}

#endif
