// Each lane updates its own bit of a word that the others are updating too.
// Expected: data race
__global__ void gather_bits(uint32_t *out, const uint32_t *in, size_t first,
                            const uint32_t *indices, size_t n) {
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= n)
    return;
  const size_t at = first + indices[i];
  out[i / 32] |= (in[at / 32] >> at % 32 & 1) << i % 32;
}
