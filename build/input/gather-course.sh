#!/bin/sh
# gather-course.sh FROM TO: copies a lecturer's course, as gather.sh copies the book's inputs.
# In TO it lists the lectures' files in `lectures`, and the graders' names in `graders.list`.
. build/common.sh
. build/input/copying.sh

mkdir -p "$2/graders"
copy=$PWD/$2
gather "$1" -maxdepth 2 ! -path './out/*' \( -path ./course.txt -o -path './graders/*.cu' -o -name '[0-9]*.md' ! -path './*/*' \)
check_text "$copy" '*'

cd "$copy"
find . -maxdepth 1 -name '*.md' -printf '%f\n' | sort -n >lectures
[ -s lectures ] || die "$DIR has no lectures. Name each with its number first, as in 1-votes.md."
find graders -name '*.cu' -printf '%f\n' | sed 's/\.cu$//' >graders.list
