/* The back ends: the same kernels, compiled for each kind of processor. */
#ifndef FFWD_KERNELS_BACKEND_H
#define FFWD_KERNELS_BACKEND_H

#include "kernels/conductors.h"
#include "kernels/counting.h"
#include "kernels/daggers.h"
#include "kernels/shuffler.h"
#include "kernels/text.h"
#include "kernels/wavelet.h"

struct ffwd_backend {
    const char *name;
    const struct ffwd_daggers_kernels *daggers;
    const struct ffwd_conductors_kernels *conductors;
    const struct ffwd_counting_kernels *counting;
    const struct ffwd_shuffler_kernels *shuffler;
    const struct ffwd_wavelet_kernels *wavelet;
    const struct ffwd_text_kernels *text;
};

extern const struct ffwd_backend ffwd_portable, ffwd_avx2, ffwd_avx2_pdep, ffwd_vector128;

/* Those that this processor can run, from the portable one (0) to the quickest; then NULL. */
const struct ffwd_backend *ffwd_backend_at(int number);
/* For tests and benchmarks: every later call in the process uses this one. */
void ffwd_backend_force(const struct ffwd_backend *backend);

#endif
