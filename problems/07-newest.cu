// The problem for chapter 7: the last few keepers, in reverse order.
#include "compaction/scan.h"
#include "grader/grade.h"

#ifdef STARTER
// Your part, from chapter 7. A keeper is one of the task.n items of task.in
// that is below task.limit. Write the last `room` keepers to task.out, last
// first, or all of them if there are fewer. Write nothing else there. task.n is
// at least 1. The grader runs three steps, and gives both your kernels a block
// of THREADS (256) for each tile of TILE (4,096) items, rounded up:
//   1. count_tiles, which may put any number in each of counts[0 .. tiles - 1];
//   2. an exclusive scan of those in place, with their sum put in *task.count;
//   3. write_newest, with the scanned numbers as `bases`.
// *task.count must end as the number of all the keepers.
// A tile is "needed" if the tiles after it hold fewer than `room` keepers in
// all. For each needed tile, write_newest may load TILE items, and its loads of
// items may touch 1,024 sectors. The grader checks the totals. Use no atomics.
// You may use ROWS (16), load_rows(items, in, n, padding), count_rows(items,
// limit), Place, rank_among, lane_id, ALL_LANES and index_of(row), which is the
// index in task.in of this thread's item in that row of its block's tile.
__global__ void count_tiles(Task task, uint32_t *counts) {
  // Your code goes here.
}

__global__ void write_newest(Task task, const uint32_t *bases, uint32_t room) {
  // Your code goes here.
}
#else
// The counts are stored backwards, so the scan counts keepers in later tiles.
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
    return; // the whole block agrees, so no barrier is left waiting
  uint32_t items[ROWS];
  load_rows(items, task.in, task.n, task.limit);
  const Place warp = count_rows(items, task.limit);
  // The tile's places start at `later`, and it fills them from the top down.
  uint32_t top = later + warp.total - 1 - warp.before;
  for (int row = 0; row < ROWS; row++) {
    const unsigned votes = __ballot_sync(ALL_LANES, items[row] < task.limit);
    const uint32_t place = top - rank_among(votes);
    if (items[row] < task.limit && place < room)
      task.out[place] = items[row];
    top -= __popc(votes);
  }
}
#endif

int main(void) {
  // In a case with gaps, only every third tile has any keepers.
  const struct {
    uint32_t n, limit, room, has_gaps;
  } logs[] = {
      {20, 500, 4, 0},        {1, 1000, 1, 0},        {33, 500, 100, 0},
      {700, 300, 0, 0},       {4096, 1000, 4096, 0},  {4097, 990, 600, 0},
      {12288, 1000, 4096, 0}, {12288, 1000, 4097, 0}, {20001, 500, 10, 0},
      {20001, 10, 9000, 0},   {30000, 400, 2000, 1},  {45000, 30, 9000, 1}};
  for (size_t k = 0; k < sizeof logs / sizeof *logs; k++) {
    const uint32_t n = logs[k].n, limit = logs[k].limit, room = logs[k].room;
    const unsigned tiles = blocks_for(n, TILE);
    grade_case("n = %u, limit = %u, room = %u", n, limit, room);
    const Words in = grade_input("in", 'u', n, 1000);
    uint32_t *counts = (uint32_t *)grade_scratch(4 * (tiles + 2));
    const Words count = grade_output("count", 'c', 2);
    const Words out = grade_output("out", 'u', room + 32);
    uint32_t kept = 0, allowed = 0;
    for (uint32_t i = n; i-- > 0;) {
      if (logs[k].has_gaps && i / TILE % 3 != 0)
        in.host[i] += limit;
      if (kept < room && (i == n - 1 || i % TILE == TILE - 1))
        allowed += TILE;
      if (in.host[i] < limit && kept++ < room)
        grade_origin(kept - 1, i), out.host[kept - 1] = in.host[i];
    }
    grade_count(count, kept);
    const Task task = {out.device, (Count *)count.device, in.device, n, limit};
    GRADE({
      COUNT_COSTS(false);
      count_tiles<<<tiles, THREADS>>>(task, counts);
      scan(counts, tiles, task.count);
      COUNT_COSTS(true);
      write_newest<<<tiles, THREADS>>>(task, counts, room);
    })
#define LOADS model_total_in(in.device, MODEL_LOADS)
    COSTS("items loaded by write_newest", LOADS.lanes, 0, allowed);
    COSTS("sectors loaded by write_newest", LOADS.cost, 0, allowed / 32 * 8);
    USES("atomics", MODEL_ATOMIC, 0, 0);
  }
  return grade_end();
}
