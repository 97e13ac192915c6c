#!/bin/sh
# Makes out/src/, the tree of programs that builds without the book.
. build/common.sh

need notangle
make_scratch out
top=$PWD
tree=$top/$scratch/src
cp -R build/tree "$tree"
cp LICENSE "$tree/"

# One run of notangle expands every file; the filter shows where each begins.
(cd out/input && notangle -filter 'awk -f ../../build/tangle/annotate.awk' chapters/*.nw) >"$scratch/annotated"
awk -v tree="$scratch/src" -f build/tangle/split.awk "$scratch/annotated"

# What the tree needs to know about the prose.
(
  cd out/input
  awk -f "$top/build/tangle/claims.awk" chapters/*.nw >"$tree/claims.tsv"
  cd chapters
  printf '%s\n' *.nw | sed 's/\.nw$//' >"$tree/chapters.txt"
  awk '$1 ~ /^:::+$/ && $2 == "exercise" { print $3, substr(FILENAME, 1, length(FILENAME) - 3) }' \
    [0-9]*.nw >"$tree/exercises.txt"
)

# The tree gets each problem's grader, but never its solution.
mkdir "$tree/problems"
sed -n '/\.cu$/p' out/input/problems.list | while read -r file; do
  name=$(basename "${file#*-}" .cu)
  (cd out/input && awk -v wanted='head directive starter tail' -f "$tree/tools/course/parts.awk" "problems/$file") \
    >"$tree/problems/$name.cu"
  echo "$name $(grep "^${file%%-*}-" "$tree/chapters.txt")" >>"$tree/exercises.txt"
done
(cd "$tree" && sh tools/manifest/manifest.sh)
awk -F "$tab" -f build/input/report.awk -f build/tangle/files.awk "$tree/manifest.tsv" "$tree/.lines"

mirror "$tree" out/src
touch out/src/manifest.tsv out/tangled
