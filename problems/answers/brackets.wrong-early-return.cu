// A lane that finds an error returns before the last vote.
// Expected: error
static inline __device__ int level_of(unsigned mask, int symbol) {
  const unsigned opens = __ballot_sync(mask, symbol == OPEN);
  const unsigned closes = __ballot_sync(mask, symbol == CLOSE);
  const int depth = rank_among(opens) - rank_among(closes);
  if (depth < 0)
    return -1;
  const unsigned errors = __ballot_sync(mask, symbol == CLOSE && depth <= 0);
  if (errors & lowest_lanes(lane_id() + 1))
    return -1;
  return 1 + depth + (symbol == OPEN);
}
