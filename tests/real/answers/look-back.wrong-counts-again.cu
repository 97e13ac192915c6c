// Needs no look-back, since every block counts all the earlier items again.
// Expected: items loaded
__global__ void single_pass(Task task, unsigned long long *) {
  __shared__ unsigned base;
  if (threadIdx.x == 0)
    base = 0;
  __syncthreads();
  for (size_t i = threadIdx.x; i < blockIdx.x * 256; i += 256)
    atomicAdd(&base, task.in[i] < task.limit);
  const size_t i = (size_t)blockIdx.x * 256 + threadIdx.x;
  const uint32_t item = i < task.n ? task.in[i] : task.limit;
  const unsigned votes = __ballot_sync(ALL_LANES, item < task.limit);
  const Place place = place_in_block(__popc(votes));
  if (item < task.limit)
    task.out[base + place.before + rank_among(votes)] = item;
  if (threadIdx.x == 0 && blockIdx.x == gridDim.x - 1)
    *task.count = base + place.total;
}
