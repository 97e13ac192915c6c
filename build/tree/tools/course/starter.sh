#!/bin/sh
# starter.sh NAME: prints the starter file of an exercise, which is part of its grader.
. tools/common.sh
. tools/course/exercise.sh

WORK=work find_exercise "$1"
# The kit has them ready made.
[ ! -f "starters/$1.cu" ] || exec cat "starters/$1.cu"

echo "// Warp and Weave. Grade this with: make grade EXERCISE=$1"
echo "// The grader has included these headers for you:"
# In place of each grader/ header, list the book's headers that it includes.
part head | sed -n 's,^#include ["<]\(.*\)[">],//   \1,p' |
  sed 's,grader/grade.h,support/check.h,; s,grader/library.h,library/winnow.h,
    s,grader/lanes.h,votes/warp.h and lanes/sums.h,; s,grader/first_names.h,library/kernel/compact.h,'
echo
part starter

# If a PTX listing has the exercise's name, the exercise is about that listing.
if [ -f "${LISTINGS-}/$1.ptx" ]; then
  echo
  plain_text "$LISTINGS/$1.ptx" | sed '1d; s,^,// ,'
fi
