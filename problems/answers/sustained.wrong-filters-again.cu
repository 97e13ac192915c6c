// Filters the row before every row again, in place of carrying it.
// Expected: more samples loaded
__global__ void find_sustained(uint32_t *events, const int16_t *x, int n,
                               Filter filter, int hold) {
  const int start = (blockIdx.x * blockDim.x + threadIdx.x) / 32 * SLICE;
  const int lane = lane_id();
  if (start >= n)
    return;

  for (int first = start; first < min(start + SLICE, n); first += 32) {
    const int i = first + lane;
    const unsigned carry =
        __ballot_sync(ALL_LANES, is_above(x + i - 32, &filter));
    const unsigned above =
        __ballot_sync(ALL_LANES, i < n && is_above(x + i, &filter));
    const uint64_t recent =
        ((uint64_t)above << 32 | carry) >> (32 + lane - hold);
    const uint64_t ones = (2ull << hold) - 1;
    const unsigned found =
        __ballot_sync(ALL_LANES, (recent & ones) == ones - 1);
    if (lane == 0)
      events[first / 32] = found;
  }
}
