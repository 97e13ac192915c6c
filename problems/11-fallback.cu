// The problem for chapter 11: fill a column's missing rows from another.
#include "grader/grade.h"
#include "votes/warp.h"

typedef struct {
  const uint32_t *values, *valid;
  int first;
} Sliced;

#ifdef STARTER
// Your part, from chapter 11. The grader has declared a slice of a column:
//   typedef struct { const uint32_t *values, *valid; int first; } Sliced;
// Its row r is row first + r of `values`, whose rows have `words` words each.
// The row is present if bit first + r of `valid` is set. Bit j of a bitmap is
// bit j % 32 of its word j / 32. For each r below `rows`, which is at least 1,
// set row r of `out` to row r of `a` if that is present, or else to row r of
// `b` if that is, or else to zeros. Bit r of `valid` must say whether either
// was present. Both outputs start as rubbish. Clear the rest of the bitmap's
// last word, and write nothing beyond it. There are 3 blocks of 256 threads.
// Load no more words of values than you copy. The stores to `out` may touch at
// most 8 sectors for every 32 words, rounded up. Use no atomics.
__global__ void fall_back(uint32_t *out, uint32_t *valid, Sliced a, Sliced b,
                          int rows, int words) {
  // Your code goes here.
}
#else
static __device__ bool has_row(Sliced column, int row) {
  const int bit = column.first + row;
  return column.valid[bit / 32] >> bit % 32 & 1;
}

__global__ void fall_back(uint32_t *out, uint32_t *valid, Sliced a, Sliced b,
                          int rows, int words) {
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  const int threads = gridDim.x * blockDim.x;
  // The values have a thread per word of the output, which chooses, then loads.
  for (int j = thread; j < rows * words; j += threads)
    out[j] = has_row(a, j / words)   ? a.values[a.first * words + j]
             : has_row(b, j / words) ? b.values[b.first * words + j]
                                     : 0;
  // The bitmap has a thread per row. The loop's test is the same in every lane.
  for (int r = thread; r - lane_id() < rows; r += threads) {
    const unsigned present =
        __ballot_sync(ALL_LANES, r < rows && (has_row(a, r) || has_row(b, r)));
    if (lane_id() == 0)
      valid[r / 32] = present;
  }
}
#endif

int main(void) {
  const struct {
    int rows, words, first[2];
  } tables[] = {{10, 2, {0, 0}},    {20, 1, {3, 9}},     {1, 5, {31, 32}},
                {32, 3, {1, 0}},    {33, 40, {64, 31}},  {255, 33, {13, 70}},
                {768, 1, {32, 5}},  {769, 8, {7, 7}},    {2049, 7, {100, 27}},
                {4096, 3, {45, 2}}, {25001, 1, {17, 94}}};
  for (size_t k = 0; k < sizeof tables / sizeof *tables; k++) {
    const int rows = tables[k].rows, words = tables[k].words;
    const int *first = tables[k].first;
    grade_case("rows = %d, words = %d, sliced at %d and %d", rows, words,
               first[0], first[1]);
    Words values[2], bits[2];
    for (int c = 0; c < 2; c++) {
      const int all = first[c] + rows;
      values[c] = grade_input(c ? "b" : "a", 'u', all * words, 1000);
      bits[c] = grade_input(c ? "b.valid" : "a.valid", 'x', (all + 31) / 32, 0);
    }
    const Words valid = grade_output("valid", 'x', (rows + 31) / 32);
    const Words out = grade_output("out", 'u', rows * words);
    int copied = 0;
    for (int r = 0; r < rows; r++) {
      const uint32_t *from = NULL;
      for (int c = 0; c < 2 && !from; c++)
        if (bits[c].host[(first[c] + r) / 32] >> (first[c] + r) % 32 & 1)
          from = values[c].host + (first[c] + r) * words;
      for (int w = 0; w < words; w++)
        out.host[r * words + w] = from ? from[w] : 0;
      const uint32_t lower = r % 32 ? valid.host[r / 32] : 0;
      valid.host[r / 32] = lower | (uint32_t)(from != NULL) << r % 32;
      copied += from ? words : 0;
    }
    const Sliced a = {values[0].device, bits[0].device, first[0]};
    const Sliced b = {values[1].device, bits[1].device, first[1]};
    COUNT_COSTS(true);
    GRADE(fall_back<<<3, 256>>>(out.device, valid.device, a, b, rows, words))
    COSTS("words of values loaded",
          model_total_in(a.values, MODEL_LOADS).lanes +
              model_total_in(b.values, MODEL_LOADS).lanes,
          0, copied);
    COSTS("sectors stored", model_total_in(out.device, MODEL_STORES).cost, 0,
          (rows * words + 31) / 32 * 8);
    USES("atomics", MODEL_ATOMIC, 0, 0);
  }
  return grade_end();
}
