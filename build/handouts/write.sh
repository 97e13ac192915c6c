#!/bin/sh
# write.sh WOVEN FOLDER: turns a woven source into the LaTeX of its documents, in that folder.
. build/common.sh
. build/lib/run-pandoc.sh

make_scratch "$2"
export DOCUMENTS="$scratch"
run_edition 'pdf handouts' "$1" --lua-filter build/handouts/write.lua --to latex >/dev/null
for document in "$scratch"/*.tex; do
  replace "$document" "$2/${document##*/}"
done
