// One thread makes a whole word, with 32 loads in turn.
// Expected: requests to load
__global__ void gather_bits(uint32_t *out, const uint32_t *in, size_t first,
                            const uint32_t *indices, size_t n) {
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (32 * i >= n)
    return;
  uint32_t word = 0;
  for (size_t k = 32 * i; k < n && k < 32 * i + 32; k++) {
    const size_t at = first + indices[k];
    word |= (in[at / 32] >> at % 32 & 1) << k % 32;
  }
  out[i] = word;
}
