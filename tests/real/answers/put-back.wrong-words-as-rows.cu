// The index of a row is used as that of a word.
// Expected: Wrong answer
__global__ void put_back(uint32_t *out, const uint32_t *in, unsigned words,
                         const uint32_t *indices, size_t rows) {
  for (size_t j = threadIdx.x; j < rows * words && blockIdx.x == 0; j += 256)
    if (j % words == 0)
      out[indices[j / words]] = in[j];
}
