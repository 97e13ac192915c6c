// Has a thread per word, so a warp asks for four keys at once.
// Expected: more extra constant addresses
__constant__ static uint32_t my_keys[CHANNELS * ROUNDS];

__global__ void scramble_words(uint32_t *out, const uint32_t *in, int n,
                               const uint32_t *box) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x, c = i % CHANNELS;
  if (i >= n * CHANNELS)
    return;
  uint32_t x = in[i];
  for (int r = 0; r < ROUNDS; r++)
    x = box[(x ^ my_keys[c * ROUNDS + r]) % BOX] + (x >> 8);
  out[i] = x;
}

static void scramble(uint32_t *out, const uint32_t *in, int n,
                     const uint32_t *keys, const uint32_t *host_box) {
  uint32_t *box;
  CHECK(cudaMalloc(&box, 4 * BOX));
  CHECK(cudaMemcpy(box, host_box, 4 * BOX, cudaMemcpyHostToDevice));
  CHECK(cudaMemcpyToSymbol(my_keys, keys, sizeof my_keys));
  scramble_words<<<(n + 31) / 32, 128>>>(out, in, n, box);
  CHECK(cudaFree(box));
}
