// Copies with a thread per row.
// Expected: more sectors stored
static __device__ bool has_row(Sliced column, int row) {
  const int bit = column.first + row;
  return column.valid[bit / 32] >> bit % 32 & 1;
}

__global__ void fall_back(uint32_t *out, uint32_t *valid, Sliced a, Sliced b,
                          int rows, int words) {
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  const int threads = gridDim.x * blockDim.x;
  for (int r = thread; r < rows; r += threads)
    for (int j = r * words; j < (r + 1) * words; j++)
      out[j] = has_row(a, j / words)   ? a.values[a.first * words + j]
               : has_row(b, j / words) ? b.values[b.first * words + j]
                                       : 0;
  for (int r = thread; r - lane_id() < rows; r += threads) {
    const unsigned present =
        __ballot_sync(ALL_LANES, r < rows && (has_row(a, r) || has_row(b, r)));
    if (lane_id() == 0)
      valid[r / 32] = present;
  }
}
