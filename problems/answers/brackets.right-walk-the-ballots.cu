// Takes two ballots, and then each lane reads the text up to its own symbol.
static inline __device__ int level_of(unsigned mask, int symbol) {
  const unsigned opens = __ballot_sync(mask, symbol == OPEN);
  const unsigned closes = __ballot_sync(mask, symbol == CLOSE);
  int level = 1;
  for (int other = 0; other <= lane_id(); other++) {
    level += (int)(opens >> other & 1) - (int)(closes >> other & 1);
    if (level == 0)
      return -1;
  }
  return level + (symbol == CLOSE);
}
