// The library's kernels take turns in one workspace with kernels that were
// compiled from the device header of 1.0.0.
#include "winnow.h"
#include "winnow_device.h"
#include <stdio.h>
#include <stdlib.h>

#define NEED(fact) ((fact) ? (void)0 : (puts("failed: " #fact), exit(1)))

enum { N = 40000, THREADS = 256, WAYS = 4 };
static uint32_t items[N], seen[N];

struct From {
  uint32_t low;
  __device__ bool operator()(uint32_t item) const { return item >= low; }
};

__global__ void claim_from(uint32_t *out, uint64_t *count, const uint32_t *in,
                           uint32_t low, winnow_workspace work) {
  const winnow::Tile tile = winnow::begin_tile(work);
  const uint32_t i = tile.number * THREADS + threadIdx.x;
  const bool keep = i < N && in[i] >= low;
  const uint64_t place = winnow::claim(tile, keep, count);
  if (keep)
    out[place] = in[i];
}

// A program may have relied on either size: the library's, or its header's.
static void check_sizes(void) {
  for (size_t n = 1; n <= WINNOW_MAX_ITEMS; n *= 3)
    for (size_t width = 1; width <= 8; width *= 2)
      NEED(winnow_workspace_bytes(n, width) ==
           winnow::detail::scratch_bytes_for(n * (width > 2 ? width : 2)));
  puts("the sizes agree");
}

static void keep_from(int way, uint32_t low, uint32_t *out, uint64_t *count,
                      const uint32_t *in, winnow_workspace work) {
  if (way == 0)
    NEED(!winnow::select_if(out, N, count, in, N, From{low}, work, 0));
  else if (way == 2)
    claim_from<<<N / THREADS + 1, THREADS>>>(out, count, in, low, work);
  else
    NEED(!(way == 1 ? winnow_select : winnow_indices)(
        {out, N, 4}, count, {in, N, 4}, winnow_unsigned(low, N), work, 0));
}

int main(void) {
  check_sizes();
  uint32_t *in, *out;
  uint64_t *count, kept;
  winnow_workspace work = {NULL, winnow_workspace_bytes(N, 4)};
  if (cudaMalloc(&in, sizeof items))
    return puts("there is no GPU") == EOF;
  NEED(!cudaMalloc(&out, sizeof items) && !cudaMalloc(&count, 8));
  NEED(!cudaMalloc(&work.memory, work.bytes));
  NEED(!winnow_workspace_clear(work, 0));
  for (uint32_t i = 0; i < N; i++)
    items[i] = i;
  NEED(!cudaMemcpy(in, items, sizeof items, cudaMemcpyHostToDevice));
  for (uint32_t low = 0; low < 2 * WAYS; low++) {
    keep_from(low % WAYS, low, out, count, in, work);
    NEED(!cudaMemcpy(&kept, count, 8, cudaMemcpyDeviceToHost));
    NEED(!cudaMemcpy(seen, out, sizeof seen, cudaMemcpyDeviceToHost));
    NEED(kept == N - low && memcmp(seen, items + low, 4 * kept) == 0);
  }
  puts("the results agree");
  return 0;
}
