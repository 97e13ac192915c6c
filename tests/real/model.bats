#!/usr/bin/env bats
# The warp model's votes, barriers, schedules and options.

load model

@test "under any seed, the model prints what the H100 and the H200 printed" {
  local seed card
  for seed in 1 2 3; do
    passes make -s model FILE=out/src/model/show_twin.cu SEED=$seed
    [ "${#lines[@]}" -gt 10 ]
    for card in h100 h200; do diff <(sed 1d figures/data/$card/twin.txt) - <<<"$output"; done
  done
}

@test "the diagnoses in the book are what the model says now" {
  local name command file argument
  cd out/src
  grep -E '^model_.* (model|traced) model/wrong.cu' model/listings.txt >"$BATS_TEST_TMPDIR/listings"
  while read -r name command file argument; do
    OBJ=../obj ARGS=$argument TRACE=$([ "$command" = model ] || echo 1) ON=model run sh tools/course/run.sh . "$file"
    diff <(sed 1d "$TOP/figures/listings/$name") <(sed -E 's,^chapters/[^ ]+ ,,' <<<"$output")
  done <"$BATS_TEST_TMPDIR/listings"
  [ "$(wc -l <"$BATS_TEST_TMPDIR/listings")" -ge 10 ]
}

@test "a diagnosis of the book's code names the chapter's line" {
  cd out/src
  OBJ=../obj ARGS=filter ON=model run sh tools/course/run.sh . model/wrong.cu
  [ "$status" -eq 1 ]
  contains "${lines[0]}" "chapters/05-votes.nw:$(grep -n '__ballot_sync(0xFFFF, items' "$TOP/chapters/05-votes.nw" | cut -d: -f1): "
}

@test "a diagnosis of your code names your file, its line and the lanes" {
  program 'if (threadIdx.x < 40) __syncthreads();'
  on_model
  [ "$status" -ne 0 ]
  contains "$output" "$MINE:3: error: only part of the block reaches a barrier" 'warp 1' 'lanes 8-31: exited'
  program 'if (threadIdx.x >= 32) return; __syncthreads();'
  on_model
  contains "$output" 'warp 1: reached no barrier or vote' 'Look for a return'
  program $'if (threadIdx.x < 32) __syncthreads();\nelse __syncthreads();'
  on_model
  contains "$output" 'only part of the block' "$MINE:3: block 0, warp 0" "$MINE:4: block 0, warp 1"
}

@test "what CUDA allows passes: exited lanes, two groups, a __syncwarp on each side" {
  program 'int t = threadIdx.x % 32; if (t >= 20) return;
    if (t & 1) __syncwarp();
    else __syncwarp();
    unsigned all = __ballot_sync(~0u, 1), mine = __ballot_sync(t < 4 ? 0xF : ~0xFu, t != 1);
    if (threadIdx.x == 0 || threadIdx.x == 4) printf("%d: %X %X\n", t, all, mine);'
  on_model
  [ "$status" -eq 0 ]
  [ "$(sort <<<"$output" | xargs)" = '0: FFFFF D 4: FFFFF FFFF0' ]
}

@test "masks that disagree are reported whatever the lanes do next" {
  local next
  for next in '' 'atomicOr(x, 1);' '__syncthreads();'; do
    program "x[1] = __ballot_sync(threadIdx.x < 16 ? 0xFFFF : ~0u, 1); $next" '1, 32'
    on_model
    contains "$output" "$MINE:3: error: lanes disagree" 'with the mask 0x0000FFFF' 'lanes 0-15'
  done
}

@test "ordinary programs are neither refused nor taken for a deadlock" {
  program 'static __shared__ int a [2][16];
    for (int k = 0; k < 20000; k++) atomicMax(x, 5);
    __syncthreads();
    if (threadIdx.x % 32 < 16) { __syncwarp(0xFFFF); return; }
    __syncwarp();
    if (threadIdx.x == 31) prefetch(&a[1][2]), printf("%d %d\n", *x, a[1][2]);'
  sed -i '1s/.*/#include <cuda_runtime.h>\n&\n__device__ void prefetch(int *p) { *p = 7; }/' "$MINE"
  on_model
  [ "$output" = '5 7' ]
}

@test "TRACE=1 prints each vote as a row of lanes" {
  program 'x[threadIdx.x] = __ballot_sync(~0u, threadIdx.x % 3 == 0);' '1, 12'
  on_model TRACE=1
  [ "$output" = "$MINE:3: block 0, warp 0: 10010010 0100.... ........ ........" ]
}

@test "blocks are interleaved, in an order that the seed fixes" {
  program 'for (int k = 0; k < 400; k++) { printf("%c", 97 + blockIdx.x); __syncwarp(); }' '3, 1'
  on_model SEED=5
  local first=$output
  [ "${#first}" -eq 1200 ]
  [ "$(fold -w 1 <<<"$first" | uniq | wc -l)" -gt 3 ]
  on_model SEED=5
  [ "$output" = "$first" ]
  on_model SEED=6
  [ "$output" != "$first" ]
}

@test "bad options are named" {
  program ''
  on_model SEED=-1
  contains "$output" 'SEED=-1: give a whole number'
  on_model TRACE=yes
  contains "$output" 'TRACE=yes: give TRACE=1'
  on_model ASAN=1 PROFILE=1
  contains "$output" 'nothing to count'
  MINE=nowhere.cu on_model
  contains "$output" 'nowhere.cu: there is no such file'
}

@test "ARCH chooses the compute capability that a kernel sees" {
  program 'if (threadIdx.x == 0) printf("%d\n", __CUDA_ARCH__);'
  on_model
  [ "$output" = 900 ]
  cd out/src
  passes make -s model FILE="$MINE" OBJ="$BATS_TEST_TMPDIR/obj" ARCH=compute_75
  [ "$output" = 750 ]
}
