// The problem for chapter 5: how deeply each lane's symbol is nested.
#include "grader/grade.h"
#include "votes/warp.h"

enum { LETTER, OPEN, CLOSE };

#ifdef STARTER
// Your part, from chapter 5. The lanes of `mask` call this together. It may be
// any set of lanes, and the others have not exited. Each holds a symbol: LETTER
// (0), OPEN (1) or CLOSE (2). Read from the lowest lane up, they are a text.
// Return the level of this lane's symbol. The text starts at level 1. An OPEN
// starts the next level and a CLOSE ends it, and both belong to that inner
// level. An OPEN need never be closed. A CLOSE with nothing to close is an
// error: its lane, and every later one, must return -1.
// Use at most 4 votes, and no shuffles, matches, reductions, atomics, barriers
// or shared memory. You may use lane_id, lowest_lanes, rank_among and
// first_lane.
static inline __device__ int level_of(unsigned mask, int symbol) {
  // Your code goes here.
  return {}; // all zeros, for now
}
#else
static inline __device__ int level_of(unsigned mask, int symbol) {
  const unsigned opens = __ballot_sync(mask, symbol == OPEN);
  const unsigned closes = __ballot_sync(mask, symbol == CLOSE);
  // The brackets left open by lower lanes: right as far as the first error.
  const int depth = rank_among(opens) - rank_among(closes);
  // Nobody has returned yet, so the mask's promise still holds.
  const unsigned errors = __ballot_sync(mask, symbol == CLOSE && depth <= 0);
  if (errors & lowest_lanes(lane_id() + 1))
    return -1;
  return 1 + depth + (symbol == OPEN);
}
#endif

static __global__ void ask_for_levels(uint32_t *levels, const uint32_t *symbols,
                                      unsigned mask) {
  if (mask >> lane_id() & 1)
    levels[threadIdx.x] = level_of(mask, symbols[threadIdx.x]);
  __syncthreads();
}

// Turns a warp's random numbers into symbols, and notes their levels. An error
// is allowed only from lane `lax` on.
static void make_up_text(uint32_t *symbols, uint32_t *levels, unsigned mask,
                         int lax) {
  for (int lane = 0, level = 1; lane < 32; lane++) {
    if (!(mask >> lane & 1))
      continue;
    if (level == 1 && lane < lax && symbols[lane] == CLOSE)
      symbols[lane] = OPEN;
    else if (level == 1 && lane >= lax)
      symbols[lane] = CLOSE;
    if (level == 1 && symbols[lane] == CLOSE)
      level = -1;
    if (level > 0 && symbols[lane] == OPEN)
      level++;
    levels[lane] = level;
    if (level > 0 && symbols[lane] == CLOSE)
      level--;
  }
}

int main(void) {
  const unsigned masks[] = {ALL_LANES,  0x0000FFFF, 0xAAAAAAAA, 0x80000001,
                            0xFFFFFFFE, 0x7FFFFFFF, 0x9D3B60E6, 0xF00FF0F0};
  const int laxes[] = {32, 0, 9};
  for (int k = 0; k < 24; k++) {
    const unsigned mask = masks[k / 3];
    const int n = k == 0 ? 32 : 256;
    grade_case("%s, with mask 0x%08X", n > 32 ? "8 warps" : "one warp", mask);
    const Words symbols = grade_input("symbols", 'u', n, 3);
    const Words levels = grade_output("levels", 'd', n);
    for (int i = 0; i < n; i += 32) {
      // One warp has nothing but OPEN, and one has letters until lane 31.
      for (int lane = 0; lane < 32 && i >= 192; lane++)
        symbols.host[i + lane] = i == 192 ? OPEN : LETTER;
      make_up_text(symbols.host + i, levels.host + i, mask,
                   i == 192   ? 32
                   : i == 224 ? 31
                              : laxes[k % 3]);
    }
    COUNT_COSTS(true);
    GRADE(ask_for_levels<<<1, n>>>(levels.device, symbols.device, mask))
    USES("votes", MODEL_VOTE, 0, 4 * n / 32 * __builtin_popcount(mask));
    USES("shuffles", MODEL_SHUFFLE, 0, 0);
    USES("matches", MODEL_MATCH, 0, 0);
    USES("reductions", MODEL_REDUCE, 0, 0);
    USES("atomics", MODEL_ATOMIC, 0, 0);
    USES("calls of __syncwarp", MODEL_SYNC, 0, 0);
    COSTS("stores to shared memory",
          model_total(MODEL_SHARED, MODEL_STORES).requests, 0, 0);
  }
  return grade_end();
}
