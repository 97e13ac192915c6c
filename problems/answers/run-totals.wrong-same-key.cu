// Adds from any lane with the same key, even one in another run.
// Expected: Wrong answer: totals[
__global__ void add_runs(uint32_t *totals, const uint32_t *keys,
                         const uint32_t *values, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x, lane = lane_id();
  const uint32_t key = i < n ? keys[i] : UINT32_MAX;
  uint32_t sum = i < n ? values[i] : 0;
  const uint32_t previous = __shfl_up_sync(ALL_LANES, key, 1);
  const bool is_first = lane == 0 || previous != key;
  for (int distance = 1; distance < 32; distance *= 2) {
    const uint32_t later = __shfl_down_sync(ALL_LANES, sum, distance);
    const uint32_t theirs = __shfl_down_sync(ALL_LANES, key, distance);
    if (lane + distance < 32 && theirs == key)
      sum += later;
  }
  if (is_first && i < n)
    atomicAdd(&totals[key], sum);
}
