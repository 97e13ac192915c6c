// Each warp takes 32 rows at a time, and its lanes share out their words.
__global__ void put_back(uint32_t *out, const uint32_t *in, unsigned words,
                         const uint32_t *indices, size_t rows) {
  const size_t warp = (blockIdx.x * blockDim.x + threadIdx.x) / 32;
  for (size_t r = 32 * warp; r < rows; r += gridDim.x * blockDim.x)
    for (unsigned j = threadIdx.x % 32; j < 32 * words; j += 32)
      if (r + j / words < rows)
        out[indices[r + j / words] * words + j % words] = in[r * words + j];
}
