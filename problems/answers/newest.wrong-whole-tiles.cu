// Tests the room for the tile, but not for each keeper.
// Expected: Wrong answer: out[4]
__global__ void count_tiles(Task task, uint32_t *counts) {
  uint32_t items[ROWS];
  load_rows(items, task.in, task.n, task.limit);
  const Place place = count_rows(items, task.limit);
  if (threadIdx.x == 0)
    counts[gridDim.x - 1 - blockIdx.x] = place.total;
}

__global__ void write_newest(Task task, const uint32_t *bases, uint32_t room) {
  const uint32_t later = bases[gridDim.x - 1 - blockIdx.x];
  if (later >= room)
    return;
  uint32_t items[ROWS];
  load_rows(items, task.in, task.n, task.limit);
  const Place warp = count_rows(items, task.limit);
  uint32_t top = later + warp.total - 1 - warp.before;
  for (int row = 0; row < ROWS; row++) {
    const unsigned votes = __ballot_sync(ALL_LANES, items[row] < task.limit);
    const uint32_t place = top - rank_among(votes);
    if (items[row] < task.limit)
      task.out[place] = items[row];
    top -= __popc(votes);
  }
}
