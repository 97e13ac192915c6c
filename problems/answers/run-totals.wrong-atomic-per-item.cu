// Makes an atomic for every item.
// Expected: more atomics
__global__ void add_runs(uint32_t *totals, const uint32_t *keys,
                         const uint32_t *values, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    atomicAdd(&totals[keys[i]], values[i]);
}
