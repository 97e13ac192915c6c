// Makes each word of the bitmap by shifts, and gives a warp 32 rows at a time.
static __device__ uint32_t bits_of(Sliced c, int row, int rows) {
  const int count = min(rows - row, 32), bit = c.first + row;
  const uint32_t upper = bit % 32 + count > 32 ? c.valid[bit / 32 + 1] : 0;
  return __funnelshift_r(c.valid[bit / 32], upper, bit) & lowest_lanes(count);
}

__global__ void fall_back(uint32_t *out, uint32_t *valid, Sliced a, Sliced b,
                          int rows, int words) {
  const int thread = blockIdx.x * blockDim.x + threadIdx.x;
  for (int row = thread / 32 * 32; row < rows; row += gridDim.x * blockDim.x) {
    const uint32_t in_a = bits_of(a, row, rows), in_b = bits_of(b, row, rows);
    if (lane_id() == 0)
      valid[row / 32] = in_a | in_b;
    for (int j = lane_id(); j < min(rows - row, 32) * words; j += 32) {
      uint32_t word = 0;
      if (in_a >> j / words & 1)
        word = a.values[(a.first + row) * words + j];
      else if (in_b >> j / words & 1)
        word = b.values[(b.first + row) * words + j];
      out[row * words + j] = word;
    }
  }
}
