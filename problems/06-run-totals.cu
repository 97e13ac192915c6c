// The problem for chapter 6: add up runs of equal keys, with an atomic per run.
#include "grader/grade.h"
#include "lanes/sums.h"

#ifdef STARTER
// Your part, from chapter 6. For each i below n, add values[i] to
// totals[keys[i]]. The totals start at zero, and sums wrap round as unsigned
// words do. There is a thread for each i, and some to spare, in blocks of 256.
// Equal keys tend to come in runs, and a key may have several runs in one warp.
// A warp may make at most one atomic for each run among its own 32 items, and
// at most 2 requests (loads by the warp) from `values`. Each lane may make at
// most 16 shuffles. Use no matches, no shared memory, and no reductions such as
// __reduce_add_sync, or group_sum, which calls it. You may use votes, lane_id,
// lowest_lanes, rank_among, first_lane and warp_scan. That is an inclusive scan
// in 5 shuffles, and all 32 lanes must call it.
__global__ void add_runs(uint32_t *totals, const uint32_t *keys,
                         const uint32_t *values, int n) {
  // Your code goes here.
}
#else
__global__ void add_runs(uint32_t *totals, const uint32_t *keys,
                         const uint32_t *values, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x, lane = lane_id();
  // Spare lanes stay for the shuffles, with nothing to add.
  const uint32_t key = i < n ? keys[i] : 0, value = i < n ? values[i] : 0;
  const uint32_t next = __shfl_down_sync(ALL_LANES, key, 1);
  const bool is_last = i < n && (lane == 31 || i == n - 1 || next != key);
  // A run starts just above the nearest lower lane that ends one.
  const unsigned ends = __ballot_sync(ALL_LANES, is_last) & lowest_lanes(lane);
  const int start = 32 - __clz(ends);
  // Its sum is the inclusive scan at its end, less the exclusive at its start.
  const uint32_t through = warp_scan(value);
  const uint32_t before = __shfl_sync(ALL_LANES, through - value, start);
  if (is_last)
    atomicAdd(&totals[key], through - before);
}
#endif

int main(void) {
  const int sizes[] = {20,  1,   31,   32,   33,   255,
                       256, 257, 1000, 2049, 4096, 9001};
  const uint32_t lengths[] = {4, 1, 2, 500, 9, 40};
  for (size_t k = 0; k < sizeof sizes / sizeof *sizes; k++) {
    const int n = sizes[k], blocks = n / 256 + 1, bins = k % 2 ? 30 : 3;
    grade_case("n = %d, in runs of about %u", n, lengths[k % 6]);
    const Words keys = grade_input("keys", 'u', n, bins);
    const Words values = grade_input("values", 'u', n, n < 100 ? 99 : 0);
    const Words totals = grade_output("totals", 'u', bins);
    for (int key = 0; key < bins; key++)
      totals.host[key] = 0;
    uint64_t seed = k + 1;
    int allowed = 0;
    for (int i = 0; i < n; i++) {
      if (i > 0 && random_next(&seed) % lengths[k % 6] != 0)
        keys.host[i] = keys.host[i - 1];
      totals.host[keys.host[i]] += ++values.host[i];
      allowed += i % 32 == 0 || keys.host[i] != keys.host[i - 1];
    }
    COUNT_COSTS(true);
    GRADE(
        CHECK(cudaMemset(totals.device, 0, 4 * bins));
        add_runs<<<blocks, 256>>>(totals.device, keys.device, values.device, n))
    USES("atomics", MODEL_ATOMIC, 0, allowed);
    USES("shuffles", MODEL_SHUFFLE, 0, 16 * 256 * blocks);
    USES("matches", MODEL_MATCH, 0, 0);
    USES("reductions", MODEL_REDUCE, 0, 0);
    COSTS("requests to load values",
          model_total_in(values.device, MODEL_LOADS).requests, 0,
          2 * 8 * blocks);
    COSTS("loads from shared memory",
          model_total(MODEL_SHARED, MODEL_LOADS).requests, 0, 0);
  }
  return grade_end();
}
