// Each thread reads its own record from global memory.
// Expected: more sectors loaded
__global__ void find_checksums(uint32_t *sums, const uint32_t *words, int n) {
  const int r = blockIdx.x * BLOCK + threadIdx.x;
  if (r >= n)
    return;
  uint32_t sum = 0;
  for (int k = 0; k < RECORD; k++)
    sum = mix(sum, words[r * RECORD + k]);
  sums[r] = sum;
}
