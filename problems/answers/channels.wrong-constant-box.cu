// Keeps the box in constant memory too.
// Expected: more extra constant addresses
__constant__ static uint32_t round_keys[CHANNELS][ROUNDS];
__constant__ static uint32_t constant_box[BOX];

__global__ void scramble_frames(uint32_t *out, const uint32_t *in, int n) {
  const int frame = blockIdx.x * blockDim.x + threadIdx.x;
  if (frame >= n)
    return;
  for (int c = 0; c < CHANNELS; c++) {
    uint32_t x = in[CHANNELS * frame + c];
    for (int r = 0; r < ROUNDS; r++)
      x = constant_box[(x ^ round_keys[c][r]) % BOX] + (x >> 8);
    out[CHANNELS * frame + c] = x;
  }
}

static void scramble(uint32_t *out, const uint32_t *in, int n,
                     const uint32_t *keys, const uint32_t *box) {
  CHECK(cudaMemcpyToSymbol(round_keys, keys, sizeof round_keys));
  CHECK(cudaMemcpyToSymbol(constant_box, box, sizeof constant_box));
  scramble_frames<<<(n + 255) / 256, 256>>>(out, in, n);
}
