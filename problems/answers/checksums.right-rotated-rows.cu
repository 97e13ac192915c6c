// Rotates each record in shared memory, in place of padding.
__global__ void find_checksums(uint32_t *sums, const uint32_t *words, int n) {
  __shared__ uint32_t staged[BLOCK][RECORD];
  const int t = threadIdx.x, lane = t % 32, first = blockIdx.x * BLOCK;
  for (int r = t - lane; r < t - lane + 32 && first + r < n; r++)
    staged[r][(lane + r) % 32] = words[(first + r) * RECORD + lane];
  __syncthreads();
  if (first + t < n) {
    uint32_t sum = 0;
    for (int k = 0; k < RECORD; k++)
      sum = mix(sum, staged[t][(k + t) % 32]);
    sums[first + t] = sum;
  }
}
