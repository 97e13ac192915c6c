// The problem for chapter 8: fill gaps with the latest reading, in one pass.
#include "compaction/tile.h"
#include "grader/grade.h"

#ifdef STARTER
// Your part, from chapter 8. Each of the n words of `in` is a reading, which
// may use all 32 bits, or is 0 for a gap. Set out[i] to the latest reading at
// or before i, or to 0 if there has been none. n is at least 1, and there is a
// block of 256 threads for each tile of 256 words, rounded up. Blocks start in
// any order, and not all at once. `scratch` has gridDim.x + 1 words, all zero.
// Load each word of `in` only once, and never load from `out`. A tile must tell
// the later ones what it can before it waits for any earlier one.
// atomicExch(address, value) will serve as a relaxed store, and atomicAdd of 0
// as a relaxed load. You may use lane_id, lowest_lanes, first_lane and
// ALL_LANES.
__global__ void fill_gaps(uint32_t *out, const uint32_t *in, int n,
                          unsigned long long *scratch) {
  // Your code goes here.
}
#else
__global__ void fill_gaps(uint32_t *out, const uint32_t *in, int n,
                          unsigned long long *scratch) {
  // A state is 0 while empty, or ALL_GAPS, or KNOWN with a value below it.
  const unsigned long long ALL_GAPS = 1ull << 32, KNOWN = 2ull << 32;
  __shared__ uint32_t tile, inherited, lasts[8];
  if (threadIdx.x == 0)
    tile = atomicAdd(&scratch[gridDim.x], 1);
  __syncthreads();
  const int i = tile * 256 + threadIdx.x, warp = threadIdx.x / 32;
  uint32_t x = i < n ? in[i] : 0;
  for (int distance = 1; distance < 32; distance *= 2) { // a scan of the warp
    const uint32_t earlier = __shfl_up_sync(ALL_LANES, x, distance);
    x = x ? x : earlier;
  }
  if (lane_id() == 31)
    lasts[warp] = x;
  __syncthreads();
  for (int other = warp - 1; other >= 0 && !x; other--)
    x = lasts[other];
  if (threadIdx.x == 255) { // whose x is the tile's last reading, if it has one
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
#endif

int main(void) {
#ifdef WARP_MODEL
  model_has_straggler = true;
#endif
  // About one word in `spacing` is a reading, and none before `start`.
  const struct {
    int n, spacing, start;
  } logs[] = {{20, 4, 2},        {1, 1, 0},           {256, 50, 0},
              {257, 90, 40},     {1000, 1, 0},        {2049, 300, 0},
              {4096, 1500, 700}, {12001, 100, 11000}, {16000, 9, 0},
              {20000, 3000, 0},  {25001, 99999, 5}};
  for (size_t k = 0; k < sizeof logs / sizeof *logs; k++) {
    const int n = logs[k].n, tiles = blocks_for(n, 256);
    grade_case("n = %d, with about one reading in %d", n, logs[k].spacing);
    const Words in = grade_input("in", 'u', n, n < 300 ? 99 : 0);
    void *scratch = grade_scratch(8 * (tiles + 1));
    const Words out = grade_output("out", 'u', n);
    uint64_t seed = k + 1;
    for (int i = 0; i < n; i++) {
      const bool is_gap = random_next(&seed) % logs[k].spacing != 0;
      if (i < logs[k].start || (i > logs[k].start && is_gap))
        in.host[i] = 0;
      out.host[i] = in.host[i] || i == 0 ? in.host[i] : out.host[i - 1];
    }
    COUNT_COSTS(n <= 4096); // counting would delay the report of a deadlock
    GRADE(fill_gaps<<<tiles, 256>>>(out.device, in.device, n,
                                    (unsigned long long *)scratch))
    if (n > 4096)
      continue;
    COSTS("words loaded from in", model_total_in(in.device, MODEL_LOADS).lanes,
          0, n);
    COSTS("words loaded from out",
          model_total_in(out.device, MODEL_LOADS).lanes, 0, 0);
  }
  return grade_end();
}
