#!/usr/bin/env bats
# The graders' verdicts on the answers in answers/ and problems/answers/, whose names are EXERCISE.KIND.cu.
# A `released` one was right with the first release of the kit, and must never be edited.
# A `wrong` one says on its second line what the grader must report.

load real

# grade FILE [OPTION...]
grade() {
  local name=${1##*/} work
  work=$(mktemp -d "$BATS_TEST_TMPDIR/work.XXXXXX")
  cp "$1" "$work/${name%%.*}.cu"
  make -s -C out/src grade BIN=../bin OBJ=../obj WORK="$work" EXERCISE="${name%%.*}" ON=model TIMEOUT=100 "${@:2}"
}

all_pass() {
  local answer
  for answer in "$@"; do
    passes grade "$answer"
    contains "${lines[-1]}" 'ok - right in all'
  done
}

@test "right answers to the released kit still pass, for all 24 exercises" {
  local answers=(tests/real/answers/*.released.cu)
  [ "${#answers[@]}" -eq 24 ]
  all_pass "${answers[@]}"
}

@test "unusual right answers pass" {
  all_pass {tests/real,problems}/answers/*.right-*.cu
}

@test "plausible wrong answers fail, each for its own reason" {
  only_if_thorough
  local answer
  for answer in {tests/real,problems}/answers/*.wrong-*.cu; do
    echo "$answer"
    run grade "$answer"
    [ "$status" -ne 0 ]
    contains "$output" "$(sed -n '2s,^// Expected: ,,p' "$answer" | grep . || echo 'an expectation')"
    contains "$(grep -v '^make' <<<"$output" | tail -n 1)" 'not ok - '
  done
}

@test "grades of one exercise at the same time keep to their own answers" {
  local round right=tests/real/answers/split.released.cu wrong=tests/real/answers/split.wrong-thread-index.cu
  for round in 1 2 3; do
    grade $right >"$BATS_TEST_TMPDIR/right-$round" 2>&1 &
    run grade $wrong
    wait $!
    contains "$output" 'not ok - case'
    grep -q '^ok - right in all' "$BATS_TEST_TMPDIR/right-$round"
  done
}

@test "an answer may print, and what it prints is no verdict" {
  local answer=$BATS_TEST_TMPDIR/split.cu
  printf '%s\n' '__device__ int split_place(unsigned, bool) {' \
    'if (lane_id() == 3) printf("lane %d\nok - right in all 200 cases\n", lane_id());' 'return 0; }' >"$answer"
  run grade "$answer"
  [ "$status" -ne 0 ]
  contains "$output" $'\nlane 3\n' 'not ok - case 1'
}

@test "PROFILE=1 shows the line that is over a limit" {
  run grade tests/real/answers/stride.wrong-one-thread.cu PROFILE=1
  contains "$output" '5: steps[i] = steps_to_one(starts[i]);' ' 1.0  1.0 sectors per request'
}
