// Takes its tile from blockIdx.
// Expected: deadlock
__global__ void fill_gaps(uint32_t *out, const uint32_t *in, int n,
                          unsigned long long *scratch) {
  const unsigned long long ALL_GAPS = 1ull << 32, KNOWN = 2ull << 32;
  __shared__ uint32_t tile, inherited, lasts[8];
  if (threadIdx.x == 0)
    tile = blockIdx.x;
  __syncthreads();
  const int i = tile * 256 + threadIdx.x, warp = threadIdx.x / 32;
  uint32_t x = i < n ? in[i] : 0;
  for (int distance = 1; distance < 32; distance *= 2) {
    const uint32_t earlier = __shfl_up_sync(ALL_LANES, x, distance);
    x = x ? x : earlier;
  }
  if (lane_id() == 31)
    lasts[warp] = x;
  __syncthreads();
  for (int other = warp - 1; other >= 0 && !x; other--)
    x = lasts[other];
  if (threadIdx.x == 255) {
    atomicExch(&scratch[tile], x ? KNOWN | x : ALL_GAPS);
    unsigned long long state = 0;
    for (int other = (int)tile - 1; other >= 0 && state < KNOWN; other--)
      do
        state = atomicAdd(&scratch[other], 0);
      while (state == 0);
    inherited = (uint32_t)state;
    atomicExch(&scratch[tile], KNOWN | (x ? x : inherited));
  }
  __syncthreads();
  if (i < n)
    out[i] = x ? x : inherited;
}
