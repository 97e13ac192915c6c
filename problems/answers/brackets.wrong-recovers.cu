// Forgets an error once later brackets have made up for it.
// Expected: Wrong answer: levels[
static inline __device__ int level_of(unsigned mask, int symbol) {
  const unsigned opens = __ballot_sync(mask, symbol == OPEN);
  const unsigned closes = __ballot_sync(mask, symbol == CLOSE);
  const int depth = rank_among(opens) - rank_among(closes);

  if (depth - (symbol == CLOSE) < 0)
    return -1;
  return 1 + depth + (symbol == OPEN);
}
