#!/usr/bin/env bats
# The warp model runs ordinary CUDA programs, as they are typed.
# shellcheck disable=SC2030,SC2031 # each test sets its own $MINE

load model

TUTORIAL=$'card 32 1024\nsum 1000 <<<4, 128>>>\nlanes 15.5'

@test "a tutorial's headers, macros, templates and strings all work" {
  MINE=tests/real/programs/tutorial.cu prints "$TUTORIAL"
}

@test "a kernel's parameters may be unnamed, qualified, arrays or a pack" {
  source_file '#include <stdio.h>' 'struct Pair { int a, b; }; template <int a, int b> struct Sum { int is = a + b; };' \
    'template <class... More> __global__ void k(const Pair, unsigned long, struct Pair, int *const __restrict__,' \
    'const Pair pair, Sum<1, 2> sum, const int none[], More... more) {' \
    'const Pair copy = pair; printf("%d", copy.b + sum.is + !none + (more + ...)); }' \
    'int main() { k<<<1, 1>>>({}, 0, {}, NULL, {0, 1000}, {}, 0, 20, 300); }'
  prints 1324
}

@test "a demonstration runs where it lies, in the tangled tree" {
  MINE=$PWD/out/src/library/demo_widths.cu passes model
  contains "$output" '1-byte items: right'
}

@test "a tutorial works with a byte-order mark and CRLF" {
  local file
  for file in tutorial.cu tutorial.cuh; do
    sed '1s/^/\xEF\xBB\xBF/; s/$/\r/' "tests/real/programs/$file" >"$BATS_TEST_TMPDIR/$file"
  done
  MINE=$BATS_TEST_TMPDIR/tutorial.cu prints "$TUTORIAL"
  MINE=$BATS_TEST_TMPDIR/wide.cu
  iconv -t UTF-16 tests/real/programs/tutorial.cu >"$MINE"
  on_model
  contains "$output" 'wide.cu:1: this is not plain text'
}

@test "INCLUDE= names folders of headers, and a report names the header" {
  MINE=$BATS_TEST_TMPDIR/tutorial.cu
  cp tests/real/programs/tutorial.cu "$MINE"
  on_model
  contains "$output" tutorial.cuh 'INCLUDE='
  prints "$TUTORIAL" INCLUDE=nowhere:tests/real/programs
  mkdir "$BATS_TEST_TMPDIR/my headers"
  sed /__syncthreads/d tests/real/programs/tutorial.cuh >"$BATS_TEST_TMPDIR/my headers/tutorial.cuh"
  on_model INCLUDE="$BATS_TEST_TMPDIR/my headers"
  contains "$output" 'my headers/tutorial.cuh:' 'data race'
}

@test "ARGS= is split as a shell would, but stays text, and the program runs in the caller's folder" {
  source_file '#include <stdio.h>' 'int main(int argc, char **argv) {' \
    'for (int k = 1; k < argc; k++) printf("[%s]", argv[k]);' 'return !fopen("README.md", "r") || !fopen("chapters", "r"); }'
  # shellcheck disable=SC2016 # the dollars are meant as text
  prints '[7][two words][$(shell][date)][;][$HOME][*]' ARGS='7 "two words" $(shell date) ; $HOME *'
  on_model ARGS='"open'
  contains "$output" 'a quote is not closed'
}

@test "events say once that they are no timings" {
  program '' '' 'cudaEvent_t a, b; float ms; cudaEventCreate(&a); cudaEventCreate(&b); cudaEventElapsedTime(&ms, a, b); cudaEventElapsedTime(&ms, a, b);'
  prints "$MINE:6: note: events are no timings on the warp model; every interval is 1 ms"
}

@test "a warp prints in the order of its lanes, even after a branch" {
  program $'if (threadIdx.x == 2) printf("lanes:");\nprintf(" %d", threadIdx.x);\nif (threadIdx.x == 0) printf(".");\nprintf("%c", 97 + threadIdx.x);' '1, 5'
  prints 'lanes: 0 1 2 3 4.abcde' SEED=3
}

@test "a lane may print while another waits for it" {
  program 'if (threadIdx.x == 1) { printf("done"); atomicExch(x, 1); } else while (atomicAdd(x, 0) == 0) {}' '1, 2'
  prints 'done'
}

@test "output appears while the program is still running" {
  program 'printf("waiting\n"); fgetc(fopen("'"$BATS_TEST_TMPDIR"'/pipe", "r"));' '1, 1'
  mkfifo "$BATS_TEST_TMPDIR/pipe"
  model | {
    read -rt 60 line || line='nothing yet'
    echo >"$BATS_TEST_TMPDIR/pipe"
    [ "$line" = waiting ]
  }
}

@test "a shuffle from two lines is allowed, with a warning" {
  program $'if (threadIdx.x % 2) n = __shfl_xor_sync(~0u, 7, 1);\nelse n = __shfl_xor_sync(~0u, 8, 1);\nif (threadIdx.x < 2) printf("%d", n);'
  passes model
  contains "$output" 'warning: lanes meet in __shfl_xor_sync from different lines' 'A GPU allows that'
  [ "${lines[-1]}" = 78 ]
}

@test "winnow's own example runs" {
  MINE=out/src/library/example.c prints $'2.5\n0\n7'
}

@test "what the model lacks is refused in one line" {
  local case
  for case in 'asm volatile("bfind.u32 %0, %0;" : "+r"(n));|this inline PTX' '*x = tex1D<int>(0, 0);|tex1D' \
    $'\n#include <cub/cub.cuh>|cub/cub.cuh' '*x = __ballot(n);|use __ballot_sync' '*x = normcdff(n);|normcdff'; do
    program "${case%|*}"
    on_model
    [ "$status" -ne 0 ]
    contains "${lines[0]}" 'kernel.cu:' "${case#*|}"
    [ "$(grep -cv '^make' <<<"$output")" -eq 1 ]
  done
}

@test "a refused launch fails the run, though the program never asks" {
  program '' '1, 1025'
  edit 's/return cuda.*;/return 0;/' "$MINE"
  on_model
  [ "$status" -ne 0 ]
  contains "$output" "$MINE:7: refused: a block may have at most 1024"
}

@test "the reduction that the docs time is right in more blocks than run at once" {
  MINE=tests/real/programs/sum.cu prints 30001 ARGS=30001
}

@test "shared variables may be declared outside any function, and are still checked" {
  local declaration
  for declaration in '__shared__ int s[64];' 'extern __shared__ int s[];'; do
    GLOBALS=$declaration program 's[threadIdx.x] = blockIdx.x; __syncthreads(); if (threadIdx.x == 0) printf("%d", s[63] == blockIdx.x);' '3, 64, 256'
    prints 111
    edit 's/__syncthreads();//' "$MINE"
    reports 3 'data race in shared memory'
  done
}

@test "conversions to an integer saturate" {
  program 'printf("%d %d %d %d", __float2int_rn(1e20f), __float2int_rz(-1e20f), __float2int_rd(NAN), __float2int_rn(2.5f));' '1, 1'
  prints '2147483647 -2147483648 0 2'
}

@test "a kernel in a C file is told to change its name" {
  program '*x = n;'
  mv "$MINE" "$BATS_TEST_TMPDIR/kernel.c"
  MINE=$BATS_TEST_TMPDIR/kernel.c reports 2 'kernels and launches need a file whose name ends in .cu'
}
