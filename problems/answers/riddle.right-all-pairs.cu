// Tries every pair of rows, and keeps no running maximum.
__global__ void riddle(int *a, const void *b, int c, int d) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= c)
    return;
  const short *column = (const short *)b + i;
  int best = 0, at = -1;
  for (int late = 1; late < d; late++)
    for (int early = 0; early < late; early++) {
      const int fall = (column[early * c] - column[late * c]) / 4;
      if (fall > best)
        best = fall, at = late;
    }
  a[i] = 100 * best + at;
}
