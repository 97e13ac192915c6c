// The problem for chapter 10: a trigger that ignores short pulses.
#include "grader/grade.h"
#include "votes/warp.h"
extern "C" {
#include "trigger/events.h"
}

enum { SLICE = 256 };

static inline __device__ bool is_above(const int16_t *x, const Filter *filter) {
  float y = 0;
  for (int k = 0; k < filter->length; k++)
    y = fmaf(filter->taps[k], x[-k], y);
  return y > filter->threshold;
}

#ifdef STARTER
// Your part, from chapter 10. The grader supplies is_above(x + i, &filter),
// which filters sample i and compares it with the threshold. Sample i is an
// event if it and the hold - 1 samples before it are all above, and the one
// before those is not. `hold` is from 1 to 32. Set bit i % 32 of events[i / 32]
// if sample i is an event, and clear it if not, for each i below n, which is at
// least 1. The words start as rubbish. Clear the rest of the last one, and
// write no more. There is history before x[0], so is_above is valid for i from
// -64 to n - 1. There is a warp for each slice of SLICE (256) samples, and some
// to spare, in blocks of 128 threads. If the samples make s slices, counting a
// short last one, all your threads together may call is_above at most 384 * s
// times: the grader counts the samples that you load. Use no atomics. You may
// use lane_id, lowest_lanes and ALL_LANES.
__global__ void find_sustained(uint32_t *events, const int16_t *x, int n,
                               Filter filter, int hold) {
  // Your code goes here.
}
#else
__global__ void find_sustained(uint32_t *events, const int16_t *x, int n,
                               Filter filter, int hold) {
  const int start = (blockIdx.x * blockDim.x + threadIdx.x) / 32 * SLICE;
  const int lane = lane_id();
  if (start >= n)
    return; // the whole warp agrees
  // The row before the slice belongs to another warp, so filter it again.
  unsigned carry =
      __ballot_sync(ALL_LANES, is_above(x + start - 32 + lane, &filter));
  for (int first = start; first < min(start + SLICE, n); first += 32) {
    const int i = first + lane;
    const unsigned above =
        __ballot_sync(ALL_LANES, i < n && is_above(x + i, &filter));
    // Bring the bit of sample i - hold down to bit 0. We want a 0 there, and
    // then `hold` ones, which is 33 bits at most.
    const uint64_t recent =
        ((uint64_t)above << 32 | carry) >> (32 + lane - hold);
    const uint64_t ones = (2ull << hold) - 1;
    const unsigned found =
        __ballot_sync(ALL_LANES, (recent & ones) == ones - 1);
    if (lane == 0)
      events[first / 32] = found;
    carry = above;
  }
}
#endif

// Pulses and pauses of up to about twice `hold`, with a little noise.
static void make_up_signal(int16_t *x, int n, int hold, uint64_t seed) {
  for (int i = 0, left = 0, level = 0; i < n; i++, left--) {
    if (left == 0)
      level = 100 - level, left = 3 + random_next(&seed) % (2 * hold + 6);
    x[i] = (int16_t)(level + (int)(random_next(&seed) % 21) - 10);
  }
}

int main(void) {
  enum { MOST = 9001, AFTER = 32 };
  const struct {
    int n, hold;
  } runs[] = {{100, 3},  {1, 1},    {32, 2},    {255, 1},
              {256, 8},  {257, 5},  {1025, 2},  {2047, 16},
              {4100, 1}, {5003, 7}, {8192, 31}, {MOST, 32}};
  for (size_t k = 0; k < sizeof runs / sizeof *runs; k++) {
    const int n = runs[k].n, hold = runs[k].hold, all = HISTORY + n + AFTER;
    const int slices = (n + SLICE - 1) / SLICE;
    grade_case("n = %d, hold = %d", n, hold);
    Filter filter = {{}, 6 + (int)k % 3, 50};
    for (int tap = 0; tap < filter.length; tap++)
      filter.taps[tap] = tap == 0 ? 0.4f : 0.6f / (filter.length - 1);
    static int16_t samples[HISTORY + MOST + AFTER];
    make_up_signal(samples, all, hold, k + 1);
    int16_t *on_device = (int16_t *)grade_scratch(2 * all);
    const Words above = grade_input("above", 'u', n, 1); // for the report
    const Words events = grade_output("events", 'x', (n + 31) / 32);
    for (int i = -64, length = 0; i < n; i++) {
      const float y = filter_in_c(samples + HISTORY + i, &filter);
      length = y > filter.threshold ? length + 1 : 0;
      if (i < 0)
        continue;
      if (i % 32 == 0)
        grade_origin(i / 32, i), events.host[i / 32] = 0;
      above.host[i] = length > 0;
      events.host[i / 32] |= (uint32_t)(length == hold) << i % 32;
    }
    COUNT_COSTS(true);
    GRADE(CHECK(cudaMemcpy(on_device, samples, 2 * all, cudaMemcpyDefault));
          find_sustained<<<slices / 4 + 1, 128>>>(
              events.device, on_device + HISTORY, n, filter, hold))
    COSTS("samples loaded", model_total_in(on_device, MODEL_LOADS).lanes, 0,
          384 * slices * filter.length);
    USES("atomics", MODEL_ATOMIC, 0, 0);
  }
  return grade_end();
}
