#!/bin/sh
# kit.sh ARCHIVE [CHOICE [GRADER...]]: packs what a student needs: starters, graders, the
# chapters' experiments and the model, but no solutions. For a course, the file CHOICE
# names the exercises to keep, and the lecturer's own graders follow.
. build/common.sh

make_scratch out
archive=$1 choice=${2-}
shift $(($# > 1 ? 2 : 1))
name=warp-and-weave-kit
kit=$PWD/$scratch/$name
export LISTINGS="$PWD/out/input/recordings/listings"

# Work in a copy of the tree, where the lecturer's graders become problems like the book's.
tree=$PWD/$scratch/tree
mkdir -p "$tree/problems" "$kit/starters" "$kit/tools/record"
(cd out/src && xargs cp --parents -t "$tree") <out/src.list
[ $# -eq 0 ] || cp "$@" "$tree/problems/"
[ -z "$choice" ] || cp "$choice" "$tree/.choice"
cp build/kit/* LICENSE "$kit/"

(
  cd "$tree"
  TREE=.
  . tools/course/exercise.sh
  if [ -f .choice ]; then
    exercises | while read -r _ exercise grader _; do grep -qxF "$exercise" .choice || rm "$grader"; done
    sh tools/manifest/manifest.sh
  fi
  {
    manifest 'kind == "grade" || kind == "problem" || kind == "demo" || program == "show_gpu"' sources
    sh tools/manifest/sources.sh model/*.c model/*/*.[ch] chapters.txt exercises.txt
  } | tr ' ' '\n' | sort -u | xargs cp --parents -t "$kit"
  exercises | while read -r _ exercise grader _; do
    part 'head directive starter tail' >"$kit/$grader"
    sh tools/course/starter.sh "$exercise" >"$kit/starters/$exercise.cu"
  done
  cp -R tools/common.sh tools/*.mk tools/manifest tools/compile tools/course "$kit/tools/"
  cp tools/record/view.* "$kit/tools/record/"

  cd "$kit"
  printf '%s\n' */ >.folders
  sh tools/manifest/manifest.sh
  : >.contents
  contents=$(find . -type f | cut -c 3- | sort)
  printf '%s\n' "$contents" >.contents
)
tar -czf "$scratch/archive" -C "$scratch" --owner=0 --group=0 $name
mv "$scratch/archive" "$archive"
echo "wrote ${archive#./}"
