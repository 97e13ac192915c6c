// Finds readings by ballots, and looks back through 32 states at a time.
__global__ void fill_gaps(uint32_t *out, const uint32_t *in, int n,
                          unsigned long long *scratch) {
  __shared__ uint32_t tile, before, words[256], present[8];
  unsigned long long *states = scratch + 1;
  const int t = threadIdx.x;
  if (t == 0)
    tile = atomicAdd(scratch, 1);
  __syncthreads();
  const int i = tile * 256 + t;
  words[t] = i < n ? in[i] : 0;
  unsigned seen = __ballot_sync(ALL_LANES, words[t] != 0);
  if (lane_id() == 0)
    present[t / 32] = seen;
  __syncthreads();
  int warp = t / 32;
  for (seen &= lowest_lanes(lane_id() + 1); !seen && warp > 0;)
    seen = present[--warp];
  const uint32_t mine = seen ? words[32 * warp + 31 - __clz(seen)] : 0;
  if (t == 255)
    atomicExch(&states[tile], (unsigned long long)mine << 1 | 1);
  if (t >= 224) {
    uint32_t found = 0;
    __syncwarp();
    for (int top = (int)tile - 1; top >= 0 && !found; top -= 32) {
      unsigned long long state = 0;
      while (top >= lane_id() && state == 0)
        state = atomicAdd(&states[top - lane_id()], 0);
      const unsigned known = __ballot_sync(ALL_LANES, state > 1);
      if (known)
        found = __shfl_sync(ALL_LANES, state, first_lane(known)) >> 1;
    }
    if (t == 255)
      before = found;
    if (t == 255 && !mine)
      atomicExch(&states[tile], (unsigned long long)found << 1 | 1);
  }
  __syncthreads();
  if (i < n)
    out[i] = mine ? mine : before;
}
