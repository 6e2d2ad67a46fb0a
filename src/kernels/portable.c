/* The back end that runs anywhere. */
#include "kernels/backend.h"
#include "kernels/portable/conductors.h"
#include "kernels/portable/shuffler.h"
#include "kernels/portable/tally.h"
#include "kernels/portable/text.h"

#include "kernels/generic/all.h"

const struct ffwd_text_kernels ffwd_portable_text = {read_plain, put32, put64, tally};

const struct ffwd_backend ffwd_portable = {
    .name = "portable",
    .conductors = &conductors_kernels,
    .counting = &counting_kernels,
    .shuffler = &shuffler_kernels,
    .wavelet = &wavelet_kernels,
    .text = &ffwd_portable_text,
};
