#!/bin/sh
# Compiles the student's answer into the grader of $EXERCISE, and runs it: on the model,
# and then on the GPU if there is one.
. tools/compile/building.sh
. tools/course/exercise.sh

find_exercise "${EXERCISE-}"
[ -f "$answer" ] || die "$shown is missing. Begin with: make start EXERCISE=$EXERCISE"
require_text "$answer" "$shown"
whole_number TIMEOUT "${TIMEOUT-}"
export GRADE_SECONDS="${TIMEOUT:-20}" INCLUDE="$WORK"

has_gpu() {
  command -v "$NVCC" >/dev/null &&
    build "$BIN/show_gpu" >/dev/null 2>&1 &&
    "$BIN/show_gpu" >/dev/null 2>&1
}

# Prints a verdict as its last line, and exits with 0 only if that is "ok".
grade() {
  make_scratch "$OBJ"
  with_answer "$answer" "$shown" >"$scratch/yours.cu"
  build_yours "$PWD" "$scratch/yours.cu" || {
    echo "not ok - $shown does not compile with its grader"
    exit $NOT_BUILT
  }
  {
    status=0
    run_yours "${answer%"$shown"}." 2>&1 || status=$?
    echo "$status" >"$scratch/status"
  } | STATUS=$scratch/status awk -f tools/course/verdict.awk
}

on_model() (
  echo "Grading $shown on the warp model."
  use_model
  [ "${ASAN-}" != 1 ] || ASAN_OPTIONS=$ASAN_OPTIONS:abort_on_error=1
  grade
)

on_gpu() (
  echo "Grading $shown on the GPU."
  export GRADE_SPEED=1
  grade
)

on_both() {
  on_model && status=0 || status=$?
  case $status in
    0) ;;
    "$NOT_BUILT") echo "The model could not run it, so races and counts go unchecked." ;;
    *) exit "$status" ;;
  esac
  on_gpu
}

# SEED, TRACE, ASAN and PROFILE apply only to the model, so setting one implies ON=model.
: "${TRACE=}" "${ASAN=}" "${PROFILE=}"
case ${ON-}:${SEED-}${TRACE#0}${ASAN#0}${PROFILE#0} in
  gpu:)
    has_gpu || die "ON=gpu, but this machine lacks nvcc or a usable GPU. Try ON=model."
    on_gpu
    ;;
  gpu:*) die "SEED, TRACE, ASAN and PROFILE are options of the model; leave out ON=gpu." ;;
  :) if has_gpu; then on_both; else on_model; fi ;;
  model:* | :*) on_model ;;
  *) die "ON=$ON: give ON=gpu or ON=model, or leave it out" ;;
esac
