#!/usr/bin/env bats
# The warp model with other tools, and on another processor.

load real

# works_with VARIABLE...: a model built with those make variables agrees with an H100,
# finds a race and no false one, and counts the same costs.
works_with() {
  local model=(make -s -C out/src model "OBJ=$BATS_TEST_TMPDIR/obj" "$@")
  passes "${model[@]}" FILE=model/show_twin.cu
  diff <(sed 1d figures/data/h100/twin.txt) - <<<"$output"
  passes "${model[@]}" FILE="$TOP/tests/real/programs/synchronised.cu"
  contains "$output" 'last block 12800'
  run "${model[@]}" FILE=model/wrong.cu ARGS=mirror
  contains "$output" "$(sed -n 2p figures/listings/model_mirror.txt)"
  passes "${model[@]}" FILE=model/counted.cu
  diff <(sed 1d figures/listings/model_requests.txt) - <<<"$output"
}

@test "the model works with clang" {
  only_if_thorough
  needs clang++
  works_with CC=clang CXX=clang++
}

@test "the model works on 64-bit Arm" {
  only_if_thorough
  needs aarch64-linux-gnu-g++
  needs qemu-aarch64
  export QEMU_LD_PREFIX=/usr/aarch64-linux-gnu
  works_with CC=aarch64-linux-gnu-gcc CXX=aarch64-linux-gnu-g++ HOST_CC=cc EMULATOR=qemu-aarch64
}

@test "the model works with a compiler that links at a fixed address by default" {
  printf '#!/bin/sh\nexec g++ -no-pie "$@"\n' >"$BATS_TEST_TMPDIR/g++"
  chmod +x "$BATS_TEST_TMPDIR/g++"
  works_with CXX="$BATS_TEST_TMPDIR/g++"
}

@test "an answer is graded where awk is mawk, as it is on a bare Debian or Ubuntu" {
  needs mawk
  ln -s "$(command -v mawk)" "$BATS_TEST_TMPDIR/awk"
  cp tests/real/answers/split.released.cu "$BATS_TEST_TMPDIR/split.cu"
  PATH=$BATS_TEST_TMPDIR:$PATH passes make -s -C out/src grade OBJ=../obj WORK="$BATS_TEST_TMPDIR" EXERCISE=split ON=model
  contains "${lines[-1]}" 'ok - right in all'
}
