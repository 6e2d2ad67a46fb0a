/* The kernels that are written once. A back end defines its lanes, and then includes this. */
#ifndef FFWD_KERNELS_GENERIC_ALL_H
#define FFWD_KERNELS_GENERIC_ALL_H

#include "kernels/generic/conductors.h"
#include "kernels/generic/counting.h"
#include "kernels/generic/shuffler.h"
#include "kernels/generic/wavelet.h"

#endif
