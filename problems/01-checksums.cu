// The problem for chapter 1: a checksum for each record.
#include "grader/grade.h"

enum { RECORD = 32, BLOCK = 128 };

static inline __host__ __device__ uint32_t mix(uint32_t sum, uint32_t word) {
  return (sum ^ sum >> 7) * 33 + word;
}

#ifdef STARTER
// Your part, from chapter 1. `words` holds n records of RECORD (32) words, one
// after another. A record's checksum starts as 0, and becomes mix(sum, word)
// for each of its words in order. The grader supplies mix. Set sums[r] to the
// checksum of record r, and write nothing else. n is at least 1, and there is a
// block of BLOCK (128) threads for every 128 records, rounded up.
// A request is one load or store by one warp. Loads from `words` may touch at
// most 6 sectors per record, counted afresh for each request. A request to
// shared memory may take at most 2 cycles ("bank passes"), on average over
// the loads, and over the stores. (With no bank conflict it takes 1.)
__global__ void find_checksums(uint32_t *sums, const uint32_t *words, int n) {
  // Your code goes here.
}
#else
__global__ void find_checksums(uint32_t *sums, const uint32_t *words, int n) {
  // With a word of padding, word k of record r is in bank (r + k) % 32.
  __shared__ uint32_t staged[BLOCK][RECORD + 1];
  const int first = blockIdx.x * BLOCK, records = min(n - first, (int)BLOCK);
  // Consecutive lanes load consecutive words, whoever will use them.
  for (int j = threadIdx.x; j < records * RECORD; j += BLOCK)
    staged[j / RECORD][j % RECORD] = words[(size_t)first * RECORD + j];
  __syncthreads();
  // Spare threads leave only now, having helped to load.
  if ((int)threadIdx.x >= records)
    return;
  uint32_t sum = 0;
  for (int k = 0; k < RECORD; k++)
    sum = mix(sum, staged[threadIdx.x][k]);
  sums[first + threadIdx.x] = sum;
}
#endif

int main(void) {
  const int sizes[] = {20, 1, 31, 32, 33, 127, 128, 129, 256, 700, 2049};
  for (size_t k = 0; k < sizeof sizes / sizeof *sizes; k++) {
    const int n = sizes[k], blocks = (n + BLOCK - 1) / BLOCK;
    grade_case("n = %d", n);
    const Words words = grade_input("words", 'u', n * RECORD, k < 3 ? 100 : 0);
    const Words sums = grade_output("sums", 'u', n);
    for (int r = 0; r < n; r++) {
      grade_origin(r, r * RECORD);
      sums.host[r] = 0;
      for (int w = 0; w < RECORD; w++)
        sums.host[r] = mix(sums.host[r], words.host[r * RECORD + w]);
    }
    COUNT_COSTS(true);
    GRADE(find_checksums<<<blocks, BLOCK>>>(sums.device, words.device, n))
    COSTS("sectors loaded", model_total_in(words.device, MODEL_LOADS).cost, 0,
          6 * n);
#ifdef WARP_MODEL
    const ModelCount loads = model_total(MODEL_SHARED, MODEL_LOADS);
    const ModelCount stores = model_total(MODEL_SHARED, MODEL_STORES);
    COSTS("bank passes in shared loads", loads.cost, 0, 2 * loads.requests);
    COSTS("bank passes in shared stores", stores.cost, 0, 2 * stores.requests);
#endif
  }
  return grade_end();
}
