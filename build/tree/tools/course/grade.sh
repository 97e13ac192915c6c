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

choose_platform
"on_$ON"
