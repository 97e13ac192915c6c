// The problem for chapter 3: scramble four channels, each with its own keys.
#include "grader/grade.h"

enum { CHANNELS = 4, ROUNDS = 8, BOX = 256 };

#ifdef STARTER
// Your part, from chapter 3. `in` holds n frames, at least 1, each of CHANNELS
// (4) words. So in[4 * f + c] is the word of channel c in frame f. Put each
// word x through ROUNDS (8) rounds, and write it to the same place in `out`.
// Round r of channel c is: x = box[(x ^ keys[8 * c + r]) % 256] + (x >> 8).
// scramble runs on the host. `out` and `in` are on the device, and the 32 keys
// and BOX (256) words of `box` are on the host. They differ from call to call.
// Declare whatever variables and kernels you need, and choose your own launch.
// Your kernel must read the keys from a __constant__ variable. A request is one
// load by one warp. Every request to constant memory must be for a single
// address, and there may be at most 512 requests for every 256 frames, rounded
// up. Coalescing is not judged.
static void scramble(uint32_t *out, const uint32_t *in, int n,
                     const uint32_t *keys, const uint32_t *box) {
  // Your code goes here.
}
#else
__constant__ static uint32_t round_keys[CHANNELS][ROUNDS];
// The box's index depends on the data, so it belongs in global memory.
__device__ static uint32_t global_box[BOX];

// A thread takes a whole frame, so that a warp is in one channel at a time.
__global__ void scramble_frames(uint32_t *out, const uint32_t *in, int n) {
  const int frame = blockIdx.x * blockDim.x + threadIdx.x;
  if (frame >= n)
    return;
  for (int c = 0; c < CHANNELS; c++) {
    uint32_t x = in[CHANNELS * frame + c];
    for (int r = 0; r < ROUNDS; r++)
      x = __ldg(&global_box[(x ^ round_keys[c][r]) % BOX]) + (x >> 8);
    out[CHANNELS * frame + c] = x;
  }
}

static void scramble(uint32_t *out, const uint32_t *in, int n,
                     const uint32_t *keys, const uint32_t *box) {
  CHECK(cudaMemcpyToSymbol(round_keys, keys, sizeof round_keys));
  CHECK(cudaMemcpyToSymbol(global_box, box, sizeof global_box));
  scramble_frames<<<(n + 255) / 256, 256>>>(out, in, n);
}
#endif

int main(void) {
  const int sizes[] = {200, 1, 7, 32, 33, 255, 256, 257, 1000, 4097};
  for (size_t k = 0; k < sizeof sizes / sizeof *sizes; k++) {
    const int n = sizes[k];
    grade_case("%d frames", n);
    uint32_t keys[CHANNELS * ROUNDS], box[BOX];
    random_words(keys, CHANNELS * ROUNDS, 1000 + k);
    random_words(box, BOX, 2000 + k);
    const Words in = grade_input("in", 'x', CHANNELS * n, 0);
    const Words out = grade_output("out", 'x', CHANNELS * n);
    for (int i = 0; i < CHANNELS * n; i++) {
      uint32_t x = in.host[i];
      for (int r = 0; r < ROUNDS; r++)
        x = box[(x ^ keys[i % CHANNELS * ROUNDS + r]) % BOX] + (x >> 8);
      out.host[i] = x;
    }
    COUNT_COSTS(true);
    GRADE(scramble(out.device, in.device, n, keys, box))
#define LOADS model_total(MODEL_CONSTANT, MODEL_LOADS)
    COSTS("extra constant addresses", LOADS.cost - LOADS.requests, 0, 0);
    COSTS("requests to constant memory", LOADS.requests, 1,
          (n + 255) / 256 * 512);
  }
  return grade_end();
}
