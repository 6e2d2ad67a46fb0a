/* Builds a wavelet tree. Its questions are kernels. */
#ifndef FFWD_ENGINES_STRUCTURES_WAVELET_H
#define FFWD_ENGINES_STRUCTURES_WAVELET_H

#include "base/arena.h"
#include "kernels/wavelet.h"

/* Overwrites both `value` and `spare`, an array of the same size. False if memory runs out. */
bool ffwd_wavelet_init(struct ffwd_wavelet *wavelet, uint32_t *value, uint32_t *spare,
                       uint32_t count, struct ffwd_arena *arena);

#endif
