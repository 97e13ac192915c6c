#!/bin/sh
# weave.sh NAME: turns handouts/NAME.md into out/weave/handouts/NAME.json, which holds
# its documents, with the parts of the book that they show.
. build/common.sh
. build/weave/prepare.sh

# shellcheck disable=SC2046 # a list of words
prepare_weave "out/input/handouts/$1.md" $(sed -n 's,.*\.md$,out/input/problems/&,p' out/input/problems.list)
export SOURCE="$1"
run_pandoc 'weave weave/handouts' /dev/null --from build/weave/handouts/read-handout.lua \
  --to json --output "$scratch/$1.json"
mkdir -p out/weave/handouts
mv "$scratch/notes.tsv" "out/weave/handouts/$1.notes.tsv"
mv "$scratch/$1.json" out/weave/handouts/
