// Stages the records with no padding, so all the lanes read from one bank.
// Expected: more bank passes in shared loads
__global__ void find_checksums(uint32_t *sums, const uint32_t *words, int n) {
  __shared__ uint32_t staged[BLOCK][RECORD];
  const int first = blockIdx.x * BLOCK, records = min(n - first, (int)BLOCK);
  for (int j = threadIdx.x; j < records * RECORD; j += BLOCK)
    staged[j / RECORD][j % RECORD] = words[(size_t)first * RECORD + j];
  __syncthreads();
  if ((int)threadIdx.x >= records)
    return;
  uint32_t sum = 0;
  for (int k = 0; k < RECORD; k++)
    sum = mix(sum, staged[threadIdx.x][k]);
  sums[first + threadIdx.x] = sum;
}
