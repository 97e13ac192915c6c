// Neighbouring lanes are a row apart, so the accesses are not coalesced.
// Expected: more sectors loaded
__global__ void put_back(uint32_t *out, const uint32_t *in, unsigned words,
                         const uint32_t *indices, size_t rows) {
  const size_t threads = gridDim.x * blockDim.x;
  for (size_t r = blockIdx.x * blockDim.x + threadIdx.x; r < rows; r += threads)
    for (unsigned w = 0; w < words; w++)
      out[indices[r] * words + w] = in[r * words + w];
}
