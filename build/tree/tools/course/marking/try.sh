#!/bin/sh
# try.sh EXERCISE FOLDER [unlimited]: grades FOLDER/EXERCISE.cu on the model, within limits.
# It leaves there `report`, which the compiler and the grader printed, and `ending`, how they
# ended. If every result was right it leaves `all-right`, and otherwise `tally` has a 1 or a 0 for each case.
. tools/compile/building.sh
. tools/course/exercise.sh

COMPILE_SECONDS=60
COMPILE_KIB=$((2 * 1024 * 1024))
OUTPUT_BYTES=$((16 * 1024 * 1024))
# The model reserves far more addresses than it uses. The grader itself enforces $MEMORY.
ADDRESS_KIB=$((16 * 1024 * 1024))

# shellcheck disable=SC3045 # every shell on Linux has these options
limit() {
  ulimit -c 0
  ulimit -v "$1" 2>/dev/null || true # a lower limit is already in force
  ulimit -f $((OUTPUT_BYTES / 512))
}

name=$1 scratch=$2
find_exercise "$name"
use_model
: >"$scratch/tally"

# The script calls itself to compile, so that `timeout` can stop every step of that.
if [ "${3-}" = compile ]; then
  with_answer "$scratch/$name.cu" "$name.cu" >"$scratch/yours.cu"
  INCLUDE=$scratch build_yours "$PWD" "$scratch/yours.cu"
  exit
fi

compile() (
  if [ "$1" = unlimited ]; then COMPILE_SECONDS=0; else limit $COMPILE_KIB; fi
  OBJ=${OBJ%/for-model} timeout -k 1 $COMPILE_SECONDS sh "$0" "$name" "$scratch" compile
)

# run VARIABLE=VALUE: runs the grader in an empty folder, and then kills anything that it left running.
run() (
  limit $ADDRESS_KIB
  cd "$(mktemp -d "$scratch/run.XXXXXX")"
  env "$1" GRADE_SECONDS="$TIMEOUT" GRADE_MEGABYTES="$MEMORY" timeout -k 1 $((3 * TIMEOUT)) ../yours &
  status=0
  wait $! || status=$?
  kill -9 -$! 2>/dev/null || true
  exit $status
)

status=0 step=compiler
compile "${3-}" </dev/null >"$scratch/report" 2>&1 || status=$?
if [ $status -eq 0 ]; then
  step=grader
  run GRADE_END=../all-right </dev/null >>"$scratch/report" 2>&1 || status=$?
fi
[ "$(wc -c <"$scratch/report")" -lt $OUTPUT_BYTES ] || step=output
echo "$step $status" >"$scratch/ending"

[ ! -f "$scratch/all-right" ] || exit 0

# An answer that ran into a limit is not given the chance to do so in every case.
if [ $step = grader ] && [ $status -le 1 ] && ! grep -aqE '^(Timed out|Out of memory)\.|: error: deadlock' "$scratch/report"; then
  run GRADE_TALLY=../tally </dev/null >/dev/null 2>&1 || true
fi
