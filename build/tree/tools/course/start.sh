#!/bin/sh
# Gives the student the starter file of $EXERCISE, unless they have one already.
. tools/common.sh
. tools/course/exercise.sh

find_exercise "${EXERCISE-}"
if [ -e "$answer" ] || [ -L "$answer" ]; then
  echo "$shown is there already, and was left alone. To start again, rename it."
  exit
fi
text=$(sh tools/course/starter.sh "$EXERCISE")
mkdir -p "$WORK"
set -C
printf '%s\n' "$text" >"$answer"
echo "Wrote $shown. Fill it in, and then: make grade EXERCISE=$EXERCISE"
