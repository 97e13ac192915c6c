#!/bin/sh
# check-cpu.sh [VARIABLE=VALUE...]: builds the tests and the graders for the warp model,
# runs them, and prints TAP.
. tools/compile/building.sh

use_model
export MODEL_STRICT=1
for program in $(manifest 'kind == "test" || kind == "grade" || kind == "demo"' program); do
  grep -q "^$program " model/skipped.txt || set -- "$@" "$BIN/$program"
done
if build "$@" >/dev/null; then
  sh tools/check/run-tests.sh model
else
  echo "not ok - the programs compile for the model"
fi
