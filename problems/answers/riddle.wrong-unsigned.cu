// Reads the numbers as unsigned.
// Expected: Wrong answer: a[
__global__ void riddle(int *a, const void *b, int c, int d) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= c)
    return;
  const uint16_t *prices = (const uint16_t *)b;
  int high = prices[i], worst = 0, when = -1;
#pragma unroll 1
  for (int day = 1; day < d; day++) {
    const int price = prices[day * c + i];
    high = max(high, price);
    const int fall = (high - price) >> 2;
    if (fall > worst)
      worst = fall, when = day;
  }
  a[i] = worst * 100 + when;
}
