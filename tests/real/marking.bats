#!/usr/bin/env bats
# make mark and make gradescope, as a lecturer meets them.
# shellcheck disable=SC2016 # $ and backticks are the text under test

load kit

ANSWERS=$BATS_TEST_DIRNAME/answers
RIGHT=$ANSWERS/split.released.cu

setup_file() { unpack_kit; }

setup() {
  enter_kit
  rm -rf class marks.csv* feedback*
}

# hand_in STUDENT [FILE]: saves standard input as that student's file.
hand_in() {
  mkdir -p "$(dirname "class/$1/${2:-split.cu}")"
  cat >"class/$1/${2:-split.cu}"
}

# with_body STUDENT CODE: hands in an answer to split.
with_body() { printf '__device__ int split_place(unsigned mask, bool keep) {\n%s\n}\n' "$2" | hand_in "$1"; }

# row STUDENT: that student's rows, as a CSV reader sees them, with | between the cells.
row() {
  python3 -c 'import csv, sys
for row in csv.reader(open("marks.csv", encoding="utf-8-sig", newline="")):
    if row[0] == sys.argv[1]: print("|".join(row[1:]))' "$1"
}

@test "each way of failing reads differently, and none stops the rest" {
  hand_in right <"$RIGHT"
  hand_in blank <<<'// to do'
  hand_in idle <starters/split.cu
  hand_in absent notes.txt </dev/null
  hand_in wrong <"$ANSWERS/split.wrong-thread-index.cu"
  with_body typo 'return kep;'
  with_body misspelt 'return __ballott_sync(mask, keep);'
  with_body racing '__shared__ int n; n = 0; return n++;'
  with_body hanging 'for (volatile int k = 0; k == 0;) {} return 0;'
  with_body crashing 'volatile int zero = 0; return 7 / zero;'
  with_body chatty 'for (;;) printf("%1000d\n", 1);'
  with_body greedy 'for (;;) memset(malloc(1 << 24), 1, 1 << 24);'
  with_body assembler 'int r; asm("prmt.b32 %0, %1, 0, 0;" : "=r"(r) : "r"(mask)); return r;'
  sed 's/__ballot_sync(mask/__ballot_sync(ALL_LANES/' "$RIGHT" | hand_in unmasked
  sed 's/  return/  __any_sync(mask, 1);\n&/' "$RIGHT" | hand_in wasteful
  passes make -s mark DIR=class TIMEOUT=5 MEMORY=100
  cat marks.csv
  [ "$(head -n 1 marks.csv)" = $'\xEF\xBB\xBFstudent,exercise,passed,cases,verdict,reason\r' ]
  [ "$(row right)" = 'split|200|200|right|right in all 200 cases' ]
  [ "$(row blank)" = 'split|0|200|blank|split.cu has no code' ]
  [ "$(row idle)" = 'split|0|200|not started|split.cu is still the starter' ]
  [ "$(row absent)" = 'split|0|200|missing|there is no split.cu' ]
  contains "$(row wrong)" '|wrong|result[' 'differs, in case '
  contains "$(row typo)" '|0|200|does not compile|split.cu:2:' "'kep'"
  contains "$(row misspelt)" '|does not compile|'
  contains "$(row racing)" '|race|split.cu:2: data race in shared memory, in case 1'
  contains "$(row hanging)" '|0|200|hang|it was still running after 5 s, in case 1'
  contains "$(row crashing)" '|crash|split.cu:2: a kernel crashed: an integer was divided by zero'
  contains "$(row chatty)" '|too much output|'
  contains "$(row greedy)" '|too much memory|it took more than 100 MiB'
  contains "$(row assembler)" '|needs a GPU|split.cu:2: the warp model lacks'
  contains "$(row unmasked)" '|fault|split.cu:' 'the mask names a lane'
  contains "$(row wasteful)" '|200|200|over limit|' 'the count of votes'
  contains "$(cat feedback/wrong/split.txt)" $'\nexpected ' $'\nactual '
  [ "$(wc -c <feedback/chatty/split.txt)" -lt 60000 ]
}

@test "the cases after a failure are counted too" {
  sed 's/  return/  if (blockDim.x == 32) return -1;\n&/' "$RIGHT" | hand_in late
  passes make -s mark DIR=class
  contains "$(row late)" 'split|100|200|wrong|' 'in case 1:'
}

@test "an answer can't pass by printing the verdict" {
  with_body forger 'printf("ok - right in all 200 cases\n"); fflush(NULL); _Exit(0);'
  passes make -s mark DIR=class
  contains "$(row forger)" '|0|200|crash|the program ended before its last case'
}

@test "names stay text, whatever is in them" {
  local name names=('Li Ming' '王小明' 'O'\''Neil, "Pat"' '$(touch ran) `touch ran`' 'a:b' '=1+1' '-2' '@x' $'Jos\xE9')
  for name in "${names[@]}"; do hand_in "$name" <<<'//'; done
  hand_in '王小明' <"$RIGHT"
  hand_in 'a:b' <"$RIGHT"
  mv class 'week $1 作业'
  passes make -s mark DIR='week $1 作业'
  mv 'week $1 作业' class
  for name in "${names[@]:0:5}" "'=1+1" "'-2" "'@x" 'Jos\351'; do contains "$(row "$name")" 'split|'; done
  contains "$(row 王小明)$(row a:b)" 'casessplit|200|200|right'
  [ -f feedback/王小明/split.txt ]
  [ ! -e ran ]
}

@test "files are found as students really hand them in" {
  sed '1s/^/\xEF\xBB\xBF/; s/$/\r/' "$RIGHT" | hand_in windows 'My Work/Split.CU'
  echo junk | hand_in windows __MACOSX/split.cu
  mkdir class/whole
  xargs cp --parents -t class/whole <.contents
  hand_in whole work/split.cu <"$RIGHT"
  hand_in header mine.h <"$RIGHT"
  hand_in header <<<'#include "mine.h"'
  iconv -t UTF-16 "$RIGHT" | hand_in wide
  hand_in notepad split.cu.txt <"$RIGHT"
  hand_in zipped answers.zip </dev/null
  hand_in .packed <"$RIGHT"
  (cd class/.packed && zip -qm answers.zip split.cu)
  tr '\n' '\r' <"$RIGHT" | hand_in classic
  sed 's/$/\r/' "$RIGHT" | hand_in whole copy/split.cu
  sed '/__ballot_sync/s/;/；/' "$RIGHT" | hand_in fullwidth
  hand_in twice <"$RIGHT"
  hand_in twice old/split.cu <<<'int x;'
  echo hello >class/loose.cu
  passes make -s mark DIR=class
  contains "$output" 'class/loose.cu: warning: this is in no student'
  lacks "$output" overriding
  for name in windows whole header .packed classic; do contains "$(row $name)" '|right|'; done
  contains "$(cat feedback/fullwidth/split.txt)" 'full-width punctuation'
  contains "$(row wide)" '|not text|' 'save it as UTF-8'
  contains "$(row notepad)" '|missing|there is no split.cu, but there is split.cu.txt'
  contains "$(row zipped)" 'but there is answers.zip'
  contains "$(row twice)" '|ambiguous|these files differ: old/split.cu, split.cu'
}

@test "there is a row for each student and exercise, and earlier marks are kept" {
  hand_in one <"$RIGHT"
  hand_in two runs.cu <"$ANSWERS/runs.released.cu"
  passes make -s mark DIR=class
  [ "$(row two | cut -d '|' -f 1,4 | xargs)" = 'runs|right split|missing' ]
  echo 'my edit' >>marks.csv
  passes make -s mark DIR=class EXERCISE=nibbles
  [ "$(row one | cut -d '|' -f 1,4)" = 'nibbles|missing' ]
  grep -q 'my edit' marks.csv.~1~
}

@test "mistakes on the command line say what to do, and write nothing" {
  refused() {
    run make -s "${@:2}"
    [ "$status" -ne 0 ] && contains "$output" "$1"
  }
  refused 'make mark DIR=submissions' mark
  refused 'DIR=class: there is no such folder' mark DIR=class
  mkdir class
  refused 'has no folders' mark DIR=class
  hand_in one answer.cu <"$RIGHT"
  refused 'no file that is named after an exercise' mark DIR=class
  refused 'EXERCISE=splat: no graded exercise' mark DIR=class EXERCISE='split splat'
  refused 'TIMEOUT=0: for marking, give at least 1' mark DIR=class TIMEOUT=0
  refused 'Name an exercise' gradescope
  [ ! -e marks.csv ]
}

@test "for every exercise, the tally has as many cases as the grader" {
  only_if_thorough
  local answer name
  for answer in "$ANSWERS"/*.released.cu "$ANSWERS"/{look-back,put-back,gather-bits,warp-sort,block-pass}.right-*.cu "$TOP"/problems/answers/*.right-*.cu; do
    name=${answer##*/}
    hand_in all "${name%%.*}.cu" <"$answer"
  done
  passes make -s mark DIR=class
  for answer in class/all/*.cu; do
    contains "$(cat "feedback/all/$(basename "$answer" .cu).txt")" \
      "ok - right in all $(row all | grep "^$(basename "$answer" .cu)|.*|right|" | cut -d '|' -f 3) cases"
  done
}

@test "the autograder has Gradescope's layout, and scores a submission in it" {
  local top=$BATS_TEST_TMPDIR/autograder
  score() {
    (cd "$top" && ./run_autograder >results/stdout 2>&1)
    python3 -c 'import json, sys
tests = json.load(sys.stdin)["tests"]
print(sum(test["score"] for test in tests), "of", sum(test["max_score"] for test in tests), *tests)' <"$top/results/results.json"
  }
  passes make -s -C "$TOP" gradescope EXERCISE=split
  mkdir -p "$top"/{submission,results}
  unzip -q "$TOP/out/gradescope-split.zip" -d "$top/source"
  [ -x "$top/source/setup.sh" ]
  cp "$top/source/run_autograder" "$top/"
  contains "$(score)" '0.0 of 100.0' 'there is no split.cu'
  cp "$RIGHT" "$top/submission/split.cu"
  contains "$(score)" '100.0 of 100.0' 'split: right'
  edit 's/  return/  if (blockDim.x == 32) return printf("<b>\\xff"), -1;\n&/' "$top/submission/split.cu"
  contains "$(score)" '25.0 of 100.0' 'split: 100 of 200 cases passed' "'output_format': 'text'"
}
