#!/bin/sh
# Plants each fault of faults.txt in a copy of the tangled tree, and requires its
# test to fail on the warp model. Prints TAP. A test that fails anyway would seem to
# catch every fault, so run the suite `model` too.
. build/common.sh

make_scratch out
scratch=$PWD/$scratch
grep -v '^#' tests/real/faults.txt | grep . >"$scratch/faults"

# Start from the objects that are built already. Other suites may be adding hidden files to them.
mkdir -p "$scratch/sound" out/obj/for-model
cp -a out/src "$scratch/sound/"
(cd out && find obj/for-model -name '.?*' -prune -o -type f -exec cp -p --parents -t "$scratch/sound" {} +)
cd "$scratch/sound/src"
OBJ=../obj TREE=.
. tools/compile/building.sh
use_model
export MODEL_STRICT=1

# plant FILE OLD NEW: OLD must stand in the file exactly once. In both, \n is a line break.
plant() {
  OLD=$2 NEW=$3 awk '
    { text = text $0 "\n" }
    END {
      old = ENVIRON["OLD"]
      new = ENVIRON["NEW"]
      gsub(/\\n/, "\n", old)
      gsub(/\\n/, "\n", new)
      at = index(text, old)
      rest = substr(text, at + length(old))
      printf "%s%s%s", substr(text, 1, at - 1), new, rest
      exit !at || index(rest, old)
    }' "$1" >../planted && mv ../planted "$1"
}

program_of() { echo "$BIN/$(manifest "main == \"$1\"" program)"; }

compiles() { build WERROR= "$(program_of "$1")" >../log 2>&1; }

# Runs a test as far as its first failure. One that hangs has not caught the fault, and exits with 124.
run() {
  mkfifo ../output
  timeout 100 "$(program_of "$1")" >../output 2>&1 &
  sed '/^not ok/q' ../output >../log
  if grep -q '^not ok' ../log; then
    kill $! || true
    wait $! || true
    return 1
  fi
  wait $!
} 2>/dev/null

verdict() {
  status=0
  plant "$file" "${old#- }" "${new#+ }" || { echo "not ok - $what: $file has changed" && return; }
  compiles "$test" || { cat ../log && echo "not ok - $what: it does not compile" && return; }
  run "$test" || status=$?
  case $status in
    0 | 124) echo "not ok - $what: $test did not notice" ;;
    *) echo "ok - $what: $(sed -En 's/.*error: //p; s/^not ok - (.*)/\1 fails/p' ../log |
      sed q | grep . || echo "exit status $status")" ;;
  esac
}

# If a test does not compile, its faults will say so.
awk 'NR % 4 == 2 && !seen[$2]++ { print $2 }' "$scratch/faults" | while read -r test; do
  compiles "$test" || true
done

# A copy is made of hard links. The compilers and `plant` replace files and never write
# into them, so the sound tree stays sound, and nothing is compiled to undo a fault.
while read -r what && read -r file test && IFS= read -r old && IFS= read -r new; do
  cp -al "$scratch/sound" "$scratch/faulty"
  (cd "$scratch/faulty/src" && verdict)
  rm -rf "$scratch/faulty"
done <"$scratch/faults"
