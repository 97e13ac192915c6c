#!/bin/sh
# Runs the tangled tree's tests from its top folder, and prints TAP.
#
#   check      every test, then the claims about listings with the local nvcc
#   sanitize   every test under each of compute-sanitizer's four tools
#   host-only  as check, but tests that need a GPU are skipped
#   model      every test that the warp model can run, as check-cpu.sh built it
. tools/common.sh

mode=$1
make_scratch "$OBJ"

# run LABEL COMMAND...: runs one test program. It also fails if it crashes, times out
# or prints no result.
run() {
  label=$1
  log=$scratch/$label.log
  shift
  status=0
  sh tools/compile/locate.sh timeout 300 "$@" >"$log" 2>&1 || status=$?
  # Tests provoke error messages on purpose, so a passing one shows only its results.
  [ "$status" -ne 0 ] || sed -Ei '/^(not )?ok/!d' "$log"
  sed -E "s/^(not )?ok - /&$label: /" "$log"
  if grep -q '^not ok' "$log"; then
    return
  elif [ "$status" -ne 0 ]; then
    echo "not ok - $label: exit status $status"
  elif ! grep -q '^ok' "$log"; then
    echo "not ok - $label: ran no test"
  fi
}

# start AT_ONCE COMMAND...: runs it in the background, in batches of that many.
# The output is kept, to be printed in order.
started=0
start() {
  started=$((started + 1))
  at_once=$1
  shift
  "$@" >"$scratch/results-$((1000 + started))" &
  batch="${batch-} $!"
  [ $((started % at_once)) -ne 0 ] || finish_batch
}

finish_batch() {
  for job in ${batch-}; do wait "$job"; done
  batch=
  for results in "$scratch"/results-*; do
    [ ! -f "$results" ] || { cat "$results" && rm "$results"; }
  done
}

# try_program NAME KIND
try_program() {
  case $mode:$2 in
    host-only:demo) echo "ok - $1 # SKIP needs a GPU" ;;
    *:demo) run "$1" sh -c '"$@" && echo "ok - its result is right"' - ${EMULATOR:+"$EMULATOR"} "$BIN/$1" ;;
    check:*) run "$1" "$BIN/$1" ;;
    host-only:grade) echo "ok - $1 # SKIP needs a GPU" ;;
    host-only:test) run "$1" "$BIN/$1" --host-only ;;
    model:*)
      sed -n "s/^$1  */ok - $1, on the model # SKIP /p" model/skipped.txt | grep . ||
        run "$1, on the model" ${EMULATOR:+"$EMULATOR"} "$BIN/$1"
      ;;
  esac
}

# Python's tests need a GPU, and libraries that the rest of the book does not.
try_python() {
  name=$(basename "$1" .py)
  if [ "$mode" != check ]; then
    echo "ok - $name # SKIP needs a GPU"
    return
  fi
  # shellcheck disable=SC2016 # this is for the inner shell to expand
  run "$name" sh -c 'sh tools/record/python.sh "$1"
    case $? in 0) echo "ok - it passes" ;; 3) echo "ok - # SKIP needs the packages that it imports" ;; *) exit 1 ;; esac' - "$1"
}

# Guard zones would hide overruns from memcheck. API errors are not reported,
# because the tests check every call themselves and provoke some errors on purpose.
sanitize() {
  run "$1 under $2" env NO_GUARDS=1 GRADE_SECONDS=200 compute-sanitizer \
    --tool "$2" --report-api-errors no --error-exitcode 1 "$BIN/$1"
}

try_claims() {
  if ! command -v nvdisasm >/dev/null || ! command -v cuobjdump >/dev/null; then
    sed "s/^/ok - claim at /; s/$tab.*/ # SKIP needs nvdisasm and cuobjdump/" claims.tsv
  elif MAKEFLAGS='' sh tools/record/listings.sh "$scratch/listings"; then
    awk -v folder="$scratch/listings" -f tools/check/claims.awk claims.tsv
  else
    echo "not ok - the listings could not be made"
  fi
}

# Under a sanitizer every test uses small sizes, so several fit on the card at once.
if [ "$mode" = sanitize ]; then
  need compute-sanitizer
  for program in $(manifest 'target == "check" && kind != "python"' program); do
    for tool in memcheck racecheck synccheck initcheck; do
      start 4 sanitize "$program" "$tool"
    done
  done
  exit
fi

# The claims need only the compiler, so they are checked while the tests run.
: >"$scratch/claims"
[ "$mode" = model ] || try_claims >"$scratch/claims" 2>&1 &

# Each test sizes itself to the free memory, so they run one at a time.
for program in $(manifest 'kind == "test"' program); do
  try_program "$program" test
done

for file in $(manifest 'kind == "python" && recording !~ /tsv$/' main); do
  try_python "$file"
done

# Graders and demos spend most of their time on the host, so run several at once.
for program in $(manifest 'kind == "demo"' program); do
  start 2 try_program "$program" demo
done
for program in $(manifest 'kind == "grade"' program); do
  start 6 try_program "$program" grade
done
finish_batch
wait
cat "$scratch/claims"
