#!/bin/sh
# Checks each grader in $COURSE_FOLDER on the warp model: its solution must pass, and its
# starter must compile and fail.
. build/common.sh

make_scratch out
top=$PWD

# grade FILE: FILE is relative to the course's copy, so that messages name it as the lecturer does.
grade() (
  cd out/src
  GRADE_SECONDS=20 ON=model BIN=../bin OBJ=../obj sh tools/course/run.sh "$top/$COURSE_FOLDER" "$1" >"$top/$scratch/report" 2>&1 </dev/null
)

while read -r name; do
  file=graders/$name.cu
  (cd "$COURSE_FOLDER" && awk -f "$top/build/tree/tools/course/parts.awk" "$file")
  if ! grade "$file" || ! grep -q '^ok - right in all [1-9]' "$scratch/report"; then
    die "$(cat "$scratch/report")
$file:1: the solution does not pass its own grader"
  fi
  { printf '#define STARTER\n#line 1 "%s"\n' "$file" && cat "$COURSE_FOLDER/$file"; } >"$COURSE_FOLDER/starter.cu"
  if grade starter.cu || ! grep -q '^not ok' "$scratch/report"; then
    die "$(cat "$scratch/report")
$file:1: the starter must compile, and then fail"
  fi
done <"$COURSE_FOLDER/graders.list"
