// Counts the tiles in their own order, and subtracts each place from the total.
__global__ void count_tiles(Task task, uint32_t *counts) {
  unsigned total = 0;
  for (int row = 0; row < ROWS; row++) {
    const size_t i = (size_t)blockIdx.x * TILE + row * THREADS + threadIdx.x;
    total += __syncthreads_count(i < task.n && task.in[i] < task.limit);
  }
  if (threadIdx.x == 0)
    counts[blockIdx.x] = total;
}

__global__ void write_newest(Task task, const uint32_t *bases, uint32_t room) {
  const uint32_t all = *task.count, base = bases[blockIdx.x];
  const uint32_t next =
      blockIdx.x + 1 < gridDim.x ? bases[blockIdx.x + 1] : all;
  if (next == base || all - next >= room)
    return;
  uint32_t items[ROWS];
  load_rows(items, task.in, task.n, task.limit);
  uint32_t before = base + count_rows(items, task.limit).before;
  for (int row = 0; row < ROWS; row++) {
    const unsigned votes = __ballot_sync(ALL_LANES, items[row] < task.limit);
    const uint32_t place = all - 1 - (before + rank_among(votes));
    if (items[row] < task.limit && place < room)
      task.out[place] = items[row];
    before += __popc(votes);
  }
}
