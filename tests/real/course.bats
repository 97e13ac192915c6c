#!/usr/bin/env bats
# make course, on the example in docs/courses.md, in a folder outside the checkout.
# shellcheck disable=SC2016 # $ and backticks are the text under test

load real

# Writes the manual's example into a folder: each block of code that names a file.
write_example() {
  mkdir -p "$1/graders"
  FOLDER=$1 awk '
    /^```/ { file = sub(/.* file=/, "") ? ENVIRON["FOLDER"] "/" $0 : ""; next }
    file != "" { print >file }' "$TOP/docs/courses.md"
  printf '%s\n' '# Kernels at R&D: 100% $5 a_b {date="19 January"}' '' '![](pictures/截屏 1.png)' '' '# Slides' '' \
    '## A picture {.beside minutes=1}' '' '![Its caption](pictures/截屏 1.png)' '' 'Words.' '' '# Exercises' '' '- @ex:walk-back' '' \
    '::: exercise twice 5 minutes' 'Double each word, after @ex:last-yes.' ':::' >"$1/2-kernels.md"
  mkdir "$1/pictures"
  cp "$TOP/docs/page.png" "$1/pictures/截屏 1.png"
}

setup_file() {
  export COURSE_DIR="$BATS_FILE_TMPDIR/my \$course 课程"
  write_example "$COURSE_DIR"
  # As Windows saves them.
  sed -i '1s/^/\xEF\xBB\xBF/; s/$/\r/' "$COURSE_DIR"/{course.txt,1-votes.md,graders/twice.cu}
  make -s -C "$TOP" course DIR="$COURSE_DIR" >"$BATS_FILE_TMPDIR/log" 2>&1 || { cat "$BATS_FILE_TMPDIR/log" && false; }
}

students() { echo "$COURSE_DIR/out/students/$1"; }

@test "a handout has the lecturer's name, date, site and exercises, and no hints" {
  local text
  text=$(words "$(students 1-votes-handout.pdf)")
  contains "$text" 'CS 412: Parallel Computing 并行计算' 'Your name' '12 January' 'Lecture 1' 'Bring a laptop' 'The ballot' \
    'Exercise 5.3' 'Hand this one in' 'Problem brackets' 'Problem last-yes' 'https://example.org/cs412/notebooks/1-votes.ipynb'
  lacks "$text" 'Exercise 5.2'
  lacks "$text" Hint
  lacks "$text" __clz
  lacks "$(cat "$(students notebooks/1-votes.ipynb)")" Hint
  contains "$(cat "$(students notebooks/1-votes.ipynb)")" 'Your name · 12 January'
  contains "$(words "$COURSE_DIR/out/instructor/1-votes-instructor.pdf")" '31 - __clz' 'This is your note' 'leading zeros' 'Common mistake'
  contains "$(words "$(students 2-kernels-handout.pdf)")" 'R&D: 100% $5 a_b' 'after Problem last-yes'
  contains "$(words "$(students plan.pdf)")" 'Spring 2027' '19 January' '5.1, 5.3*, brackets*, last-yes*'
}

@test "a deck has the chosen slides and the lecturer's own, in order" {
  [[ $(words "$(students 1-votes-slides.pdf)") == *'Your name'*'欢迎'*'A kernel is a loop'*Divergence*'A ballot turns'*'The last lane to say yes'* ]]
  lacks "$(words "$(students 1-votes-slides.pdf)")" 'Latency hiding'
  [ "$(pdfimages -list "$(students 2-kernels-slides.pdf)" | grep -c ' image ')" -eq 1 ]
}

@test "the house style only warns" {
  contains "$(cat "$BATS_FILE_TMPDIR/log")" "$COURSE_DIR/2-kernels.md:5: warning: in 2-kernels-slides.pdf, there are 3 slides"
}

@test "the course's kit has its exercises alone, and marks the lecturer's own" {
  tar -xzf "$(students warp-and-weave-kit.tar.gz)" -C "$BATS_TEST_TMPDIR"
  cd "$BATS_TEST_TMPDIR/warp-and-weave-kit"
  [ "$(cd starters && echo *)" = 'brackets.cu last-yes.cu split.cu twice.cu' ]
  lacks "$(cat problems/last-yes.cu)" __clz
  mkdir -p class/ann
  awk -v wanted=solution -f tools/course/parts.awk "$COURSE_DIR/graders/last-yes.cu" >class/ann/last-yes.cu
  passes make -s mark DIR=class
  contains "$(cat marks.csv)" '"ann",last-yes,200,200,right'
}

@test "a mistake is reported at its line, and nothing is written" {
  local folder=$BATS_TEST_TMPDIR/course
  # refused FILE SCRIPT MESSAGE
  refused() {
    rm -rf "$folder"
    write_example "$folder"
    [[ $1 == graders/* ]] || rm "$folder"/graders/*
    edit "$2" "$folder/$1"
    run make -s course DIR="$folder"
    [ "$status" -ne 0 ] && contains "$output" "$folder/$1:$3" && [ ! -e "$folder/out" ]
  }
  refused course.txt 's/^hints/hint/' '4: start the line with'
  refused course.txt 's/letter/a5/' '5: PAPER=a5'
  refused course.txt 's/Your name/Jos\xE9/' '2: this is not UTF-8'
  refused 1-votes.md 's/ex:split/ex:splat/' '24: no exercise is called splat'
  refused 1-votes.md 's/6-7/6-70/' '18: chapter 1 has slides 2 to'
  refused 1-votes.md 's/handout:votes/handout:vote/' "5: there is no chapter 'vote'"
  refused 1-votes.md 's/exercise last-yes/exercise split/' '27: there is another exercise called split'
  refused 1-votes.md 's/"12 January"/12 January/' '1: the braces here are not understood'
  refused 2-kernels.md '3s/1.png/2.png/' "3: the course's folder has no picture pictures/截屏 2.png"
  refused graders/twice.cu '/COUNT_COSTS/d' '1: the solution does not pass'
  contains "$output" 'lacks COUNT_COSTS(true)'
  refused graders/last-yes.cu 's/31 - /30 - /' '1: the solution does not pass'
  refused graders/last-yes.cu 's/return 0;/return zero;/' '8:'
}

@test "the plans build, within the house style" {
  local plan
  for plan in courses/*/; do
    cp -R "$plan" "$BATS_TEST_TMPDIR/"
    passes make -s course DIR="$BATS_TEST_TMPDIR/$(basename "$plan")" WERROR="$BUILT_WITH_WERROR"
  done
  contains "$(words "$BATS_TEST_TMPDIR/six-lectures/out/students/plan.pdf")" 'Lecture 6 Compaction in one pass'
}

@test "the manual names every exercise and problem, under its chapter" {
  local chapter number name row
  for chapter in $(chapters); do
    number=$(basename "$chapter" | cut -c 1-2)
    row=$(grep "^| $((10#$number)), " docs/teaching.md)
    [ "$(cut -d '|' -f 3 <<<"$row" | tr -d '`,\\*' | xargs)" = "$(awk '/^::: exercise/ { print $3 }' "$chapter" | xargs)" ]
    name=$(basename "problems/$number"-*.cu .cu)
    contains "$row" "| \`${name#*-}\` |"
  done
}
