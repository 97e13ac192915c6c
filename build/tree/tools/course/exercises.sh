#!/bin/sh
# Lists the graded exercises, by chapter.
. tools/common.sh
. tools/course/exercise.sh

printf '%-8s %s\n' Chapter Exercise
exercises | while read -r chapter name _ kind; do
  notes=
  [ "$kind" != problem ] || notes="(a problem: its solution is not published) "
  [ ! -e "$WORK/$name.cu" ] || notes="${notes}started: ${WORK#../../}/$name.cu"
  printf '%7s  %-14s %s\n' "${chapter#0}" "$name" "$notes" | sed 's/ *$//'
done
echo "Begin one with: make start EXERCISE=<name>"
