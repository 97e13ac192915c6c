#!/usr/bin/env bats
# The exercises, as a student meets them: in the kit, with no CUDA and no noweb.

load kit

setup_file() { unpack_kit; }

setup() {
  enter_kit
  rm -rf work
}

exercises() { (cd "$TOP/out/src/grader" && printf '%s\n' grade_*.cu | sed 's/^grade_//; s/\.cu$//'); }

# solution NAME: the book's answer, as a student might have typed it in.
solution() { awk -v wanted=solution -f tools/course/parts.awk "$TOP/out/src/grader/grade_$1.cu"; }

# attempt NAME SCRIPT [OPTION...]: grades the solution, after sed has changed it.
attempt() {
  mkdir -p work
  solution "$1" >"work/$1.cu"
  [ -z "$2" ] || edit "$2" "work/$1.cu"
  run make -s -j2 grade EXERCISE="$1" "${@:3}"
}

@test "chapters 3 to 9 have two graded exercises each, and the list has their true chapters" {
  local chapter name
  run make -s exercises
  for chapter in 3 4 5 6 7 8 9; do [ "$(grep -c "^ *$chapter " <<<"$output")" -ge 2 ]; done
  [ "$(exercises | wc -l)" -ge 20 ]
  for name in $(exercises); do
    chapter=$(awk -v name="$name" '$2 == name { printf "%02d", $1 }' <<<"$output")
    grep -q "^::: exercise $name " "$TOP/chapters/$chapter"-*.nw
    grep -q "from chapter $((10#$chapter))\." "starters/$name.cu"
  done
}

@test "each starter compiles, and fails" {
  local name
  for name in $(exercises); do
    make -s start EXERCISE="$name"
    run make -s -j2 grade EXERCISE="$name"
    [ "$status" -ne 0 ]
    contains "$output" 'on the warp model' 'not ok - case '
    lacks "$output" warning
    lacks "$output" Crashed
  done
}

@test "each solution passes as a student's file" {
  local name
  for name in $(exercises); do
    attempt "$name" ''
    [ "$status" -eq 0 ] || { echo "$output" && false; }
    contains "$output" 'ok - right in all'
  done
}

@test "no solution is in the kit" {
  local name everything
  everything=$(find . -type f -not -path './obj/*' -exec cat {} + | tr -d ' \n')
  for name in $(exercises); do
    # The indented lines are the bodies; the last three of them, run together.
    lacks "$everything" "$(solution "$name" | grep '^ ' | grep -v '^ *//' | tail -n 3 | tr -d ' \n')"
  done
  [ "$(grep -c 'Your code goes here' starters/*.cu | grep -c ':0$')" -eq 0 ]
}

@test "the kit runs each chapter's experiment, and says what else it can do" {
  [ "$(find . -name 'demo_*.cu' | wc -l)" -eq "$(grep -c ^demo "$TOP/out/src/manifest.tsv")" ]
  passes make -s run FILE=votes/demo_pack.cu
  contains "$output" 'one warp kept 400'
  passes make -s help
  contains "$output" 'make view FILE=' 'make mark DIR='
}

@test "the kit shows a file's PTX and SASS" {
  needs nvdisasm
  NVCC=nvcc passes make -s view FILE=votes/demo_pack.cu KERNEL=pack ARCH=sm_75
  contains "$output" vote.sync.ballot VOTE
}

@test "start never overwrites, and clean leaves the work" {
  make -s start EXERCISE=split
  echo '// mine' >>work/split.cu
  run make -s start EXERCISE=split
  contains "$output" 'left alone'
  make -s clean BIN=bin OBJ=other
  [ "$(tail -n 1 work/split.cu)" = '// mine' ]
  contains "$(make -s exercises)" 'started: work/split.cu'
}

@test "a wrong answer shows the input, the expected lanes and the actual ones" {
  attempt nibbles 's/bit < 4/bit < 3/'
  [ "$status" -ne 0 ]
  contains "$output" $'\nvalue ' $'\nexpected ' $'\nactual ' '^' 'not ok - case 1: one warp, with mask 0xFFFFFFFF'
}

@test "a wrong mask is reported at the student's line" {
  attempt split 's/__ballot_sync(mask/__ballot_sync(ALL_LANES/'
  contains "$output" "work/split.cu:$(grep -n __ballot_sync work/split.cu | cut -d: -f1): error: the mask names a lane"
}

@test "the kit grades in a folder whose name has a quote and a backslash" {
  local folder=$BATS_TEST_TMPDIR/'a"b\c'
  mkdir "$folder"
  tar -xzf "$TOP/out/warp-and-weave-kit.tar.gz" -C "$folder"
  cd "$folder/warp-and-weave-kit"
  attempt split ''
  contains "$output" 'ok - right in all'
}

@test "a right answer that is over its budget fails" {
  attempt split 's/  return keep/  __any_sync(mask, 1);\n&/'
  [ "$status" -ne 0 ]
  contains "$output" 'more votes than the exercise asks for'
}

@test "answers that would fail on a GPU, or on sparse input, are not passed" {
  attempt ragged-sum 's/atomicAdd(total, sum)/*total += sum/'
  contains "$output" 'not ok' 'data race'
  attempt buckets 's/CHECK(cudaMemcpyToSymbol(\(.*\)));/memcpy(\1);/'
  contains "$output" 'not ok' 'the host uses a device variable directly'
  attempt positions 's/    out += /    if (!votes) break;\n&/'
  contains "$output" 'Wrong answer' 'limit = '
  attempt largest 's/uint32_t largest/int largest/; s/value == largest/(int)value == largest/'
  contains "$output" 'Wrong answer'
}

@test "a hang times out, a crash is explained, and a stray write is noticed" {
  attempt runs 's/  return lane_id/  for (volatile int k = 0; k == 0;) {}\n&/' TIMEOUT=1
  contains "$output" 'Timed out' 'not ok - case 1'
  attempt buckets 's/out\[i\] = /((volatile uint32_t *)8)[i] = /'
  contains "$output" 'a store through a null pointer' 'not ok - case 1'
  attempt buckets 's/items\[i\]/items[i + 1]/' ASAN=1
  contains "$output" 'heap-buffer-overflow' 'work/buckets.cu:' 'not ok - case 1'
  attempt buckets 's/i >= n/i > n/'
  contains "$output" 'past the end of an array'
  attempt buckets 's/out\[i\] = /((uint32_t *)items)[i] = out[i] = /'
  contains "$output" 'over an input'
}

@test "a compiler's error names the student's line, whatever their editor saved" {
  attempt split '1s/^/\xEF\xBB\xBF/; s/$/\r/'
  [ "$status" -eq 0 ]
  attempt split 's/return keep/return kep/'
  contains "$output" "work/split.cu:$(grep -n 'return kep' work/split.cu | cut -d: -f1):" 'does not compile'
}

@test "mistakes on the command line say what to do" {
  run make -s grade
  contains "$output" 'Name an exercise'
  run make -s start EXERCISE='../x; touch made'
  contains "$output" 'no graded exercise has that name'
  [ ! -e made ]
  [ ! -e work ]
  run make -s grade EXERCISE=split
  contains "$output" 'work/split.cu is missing' 'make start EXERCISE=split'
  attempt split '' ON=gpu
  contains "$output" 'lacks nvcc or a usable GPU'
  attempt split '' ON=cpu
  contains "$output" 'ON=cpu: give ON=gpu or ON=model'
}

@test "the book's own folder starts and grades in the same way" {
  cd "$TOP/out/src"
  local options=(BIN=../bin OBJ=../obj "WORK=$BATS_TEST_TMPDIR/work" LISTINGS=../../figures/listings EXERCISE=mystery)
  make -s start "${options[@]}"
  cmp "$BATS_TEST_TMPDIR/work/mystery.cu" "$OLDPWD/starters/mystery.cu"
  grep -q 'ld\.param' "$BATS_TEST_TMPDIR/work/mystery.cu"
  run make -s grade "${options[@]}"
  contains "$output" 'Wrong answer: a['
}
