// Stores a flag for each sample in shared memory, and counts back through them.
__global__ void find_sustained(uint32_t *events, const int16_t *x, int n,
                               Filter filter, int hold) {
  __shared__ bool flags[32 + 4 * SLICE];
  const int first = blockIdx.x * 4 * SLICE;
  for (int j = threadIdx.x; j < 32 + 4 * SLICE; j += 128)
    flags[j] = first < n && first + j - 32 < n &&
               is_above(x + first + j - 32, &filter);
  __syncthreads();
  if (threadIdx.x >= 32 || first + 32 * (int)threadIdx.x >= n)
    return;
  uint32_t word = 0;
  for (int j = 0, length = 0; j < 64; j++) {
    length = flags[32 * threadIdx.x + j] ? length + 1 : 0;
    if (j >= 32 && length == hold)
      word |= 1u << (j - 32);
  }
  events[first / 32 + threadIdx.x] = word;
}
