// A butterfly of shuffles does the work of the ballot.
__global__ void gather_bits(uint32_t *out, const uint32_t *in, size_t first,
                            const uint32_t *indices, size_t n) {
  const size_t i = blockIdx.x * blockDim.x + threadIdx.x;
  const size_t at = i < n ? first + indices[i] : 0;
  uint32_t word = i < n ? (in[at / 32] >> at % 32 & 1) << i % 32 : 0;
  for (int distance = 16; distance > 0; distance /= 2)
    word |= __shfl_xor_sync(0xFFFFFFFF, word, distance);
  if (i % 32 == 0 && i < n)
    out[i / 32] = word;
}
