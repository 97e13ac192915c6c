# shellcheck shell=sh
# shellcheck disable=SC2154 # common.sh sets $tab
# Sourced by the scripts that need an exercise's grader.

# Prints each exercise's chapter (0 if it has none), name, grader and kind.
exercises() {
  manifest 'kind == "grade" || kind == "problem"' 'chapter + 0, main, main, kind' |
    sed "s,${tab}grader/grade_,$tab,; s,${tab}problems/,$tab,; s,\\.cu$tab,$tab," | sort -n
}

# find_exercise NAME: sets $grader, and $answer, which messages call $shown.
find_exercise() {
  [ -n "$1" ] || die "Name an exercise, as in EXERCISE=split. 'make exercises' lists them."
  grader=$(exercises | NAME=$1 awk '$2 == ENVIRON["NAME"] { print $3 }')
  [ -f "$grader" ] || die "EXERCISE=$1: no graded exercise has that name. 'make exercises' lists them."
  # The book's Makefile runs this in out/src/, so drop ../../ from the path in messages.
  # shellcheck disable=SC2034 # for the scripts that source this one
  answer=$WORK/$1.cu shown=${WORK#../../}/$1.cu
}

# part NAMES: prints those parts of the grader.
part() { awk -v wanted="$1" -f tools/course/parts.awk "$grader"; }

# with_answer FILE NAME: prints the grader, with that file in place of its starter and
# solution. The compiler's messages will call the file NAME.
with_answer() {
  printf '#line 1 "%s"\n' "$grader"
  part head
  printf '#line 1 "%s"\n' "$(as_c_string "$2")"
  plain_text "$1"
  printf '\n#line %s "%s"\n' $(($(part 'head directive starter solution' | wc -l) + 1)) "$grader"
  part tail
}
