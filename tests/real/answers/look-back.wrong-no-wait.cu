// Takes an empty state for a tile with no keepers.
// Expected: not ok
__global__ void single_pass(Task task, unsigned long long *scratch) {
  __shared__ unsigned tile;
  __shared__ unsigned long long base;
  if (threadIdx.x == 0)
    tile = atomicAdd(scratch, 1);
  __syncthreads();
  const size_t i = (size_t)tile * 256 + threadIdx.x;
  const uint32_t item = i < task.n ? task.in[i] : task.limit;
  const unsigned votes = __ballot_sync(ALL_LANES, item < task.limit);
  const Place place = place_in_block(__popc(votes));
  if (threadIdx.x == 0) {
    unsigned long long *states = scratch + 1, before = 0, state = 1;
    atomicExch(&states[tile], place.total << 2 | 1);
    for (int other = (int)tile - 1; other >= 0 && state % 4 != 2; other--) {
      state = atomicAdd(&states[other], 0);
      before += state >> 2;
    }
    atomicExch(&states[tile], (before + place.total) << 2 | 2);
    base = before;
    if (tile == gridDim.x - 1)
      *task.count = before + place.total;
  }
  __syncthreads();
  if (item < task.limit)
    task.out[base + place.before + rank_among(votes)] = item;
}
