#!/bin/sh
# mark.sh FOLDER: grades every student's answers in $DIR on the warp model, and writes
# marks.csv and feedback/. FOLDER is the caller's: $DIR is relative to it, and the results go in it.
. tools/compile/building.sh
. tools/course/exercise.sh

folder=$(cd "$1" && pwd)
[ -n "${DIR-}" ] || die "Name the folder that holds a folder for each student: make mark DIR=submissions"
case $DIR in /*) submissions=$DIR ;; *) submissions=$folder/$DIR ;; esac
[ -d "$submissions" ] || die "DIR=$DIR: there is no such folder. If it is an archive, unpack it first."
whole_number TIMEOUT "${TIMEOUT-}"
whole_number MEMORY "${MEMORY-}"
whole_number JOBS "${JOBS-}"
for setting in "TIMEOUT=${TIMEOUT:=20}" "MEMORY=${MEMORY:=1024}" "JOBS=${JOBS:=$(nproc)}"; do
  [ "${setting#*=}" -gt 0 ] || die "$setting: for marking, give at least 1"
done
export TIMEOUT MEMORY TRACE='' ASAN='' PROFILE=''
need timeout
make_scratch "$OBJ"
export MARKING="$scratch"

# A name may hold any character, so from here on a student is a number. The link
# $MARKING/students/NUMBER leads to their folder, and $MARKING/unzipped/NUMBER has the
# code from their zip archives, such as the one that a notebook makes.
mkdir "$MARKING/students" "$MARKING/unzipped"
unzip_code() (
  mkdir "$2"
  ulimit -f 2048 # blocks, which is ample for a source file
  find "$1/" -type f -iname '*.zip' -exec timeout 20 unzip -q -n -C -P '' {} '*.cu' '*.h' '*.cuh' -d "$2" \; >/dev/null 2>&1 || true
)
students=0
for entry in "$submissions"/* "$submissions"/.[!.]*; do
  case ${entry##*/} in __MACOSX | .DS_Store | .git) continue ;; esac
  if [ -f "$entry" ]; then
    printf '%s: warning: this is in no student'\''s folder, so it is not marked\n' "$DIR/${entry##*/}" >&2
  elif [ -d "$entry" ]; then
    students=$((students + 1))
    ln -s "$entry" "$MARKING/students/$students"
    unzip_code "$entry" "$MARKING/unzipped/$students"
  fi
done
[ $students -gt 0 ] || die "DIR=$DIR has no folders. Put each student's files in a folder of their own."

# By default, mark each exercise that anybody has answered.
names=${EXERCISE-}
if [ -z "$names" ]; then
  for place in "$submissions" "$MARKING/unzipped"; do
    sh tools/course/marking/answers.sh "$place" '*.cu'
  done | sed 's,.*/,,' >"$MARKING/files"
  for name in $(exercises | cut -f 2); do
    if grep -aqixF "$name.cu" "$MARKING/files"; then names="$names $name"; fi
  done
fi
[ -n "$names" ] || die "DIR=$DIR has no file that is named after an exercise, such as split.cu."
set -f
for name in $names; do find_exercise "$name"; done

# Grading the starter builds what all the answers share, and counts the cases.
for name in $names; do
  mkdir -p "$MARKING/$name/starter"
  sh tools/course/starter.sh "$name" >"$MARKING/$name/starter/$name.cu"
  sh tools/course/marking/try.sh "$name" "$MARKING/$name/starter" unlimited
  [ -s "$MARKING/$name/starter/tally" ] ||
    die "$(cat "$MARKING/$name/starter/report")
The grader of $name does not run, even with its own starter. Nothing was marked."
done

echo "Marking, $JOBS at a time. Students: $students."
jobs() {
  for student in $(seq $students); do
    for name in $names; do echo "$student $name"; done
  done
}
jobs | MAKEFLAGS='' xargs -n 2 -P "$JOBS" sh tools/course/marking/mark-one.sh

mkdir "$MARKING/feedback"
jobs | while read -r student name; do
  theirs=$(readlink "$MARKING/students/$student")
  mkdir -p "$MARKING/feedback/${theirs##*/}"
  cp "$MARKING/$name/$student/feedback" "$MARKING/feedback/${theirs##*/}/$name.txt"
  cat "$MARKING/$name/$student/row"
done >"$MARKING/rows"
awk -F "$tab" -f tools/course/marking/csv.awk "$MARKING/rows" >"$MARKING/marks.csv"

# Earlier results may have been edited, so they are kept, as marks.csv.~1~ and so on.
for result in feedback marks.csv; do
  diff -r "$MARKING/$result" "$folder/$result" >/dev/null 2>&1 ||
    mv --backup=numbered -T "$MARKING/$result" "$folder/$result"
done
cut -f 2,5 "$MARKING/rows" | sort | uniq -c | sed "s/$tab/: /"
echo "Wrote marks.csv, and each student's reports in feedback/."
