#!/bin/sh
# notebooks.sh WOVEN KIT FOLDER: writes the notebooks of a woven source in that folder.
. build/common.sh
. build/lib/run-pandoc.sh

need rsvg-convert
make_scratch "$3"
export KIT="$2" NOTEBOOKS="$scratch"
run_pandoc 'editions handouts' "$1" --lua-filter build/handouts/notebook.lua --to json >/dev/null
for notebook in "$scratch"/*.ipynb; do
  mv "$notebook" "$3/"
  echo "wrote $3/${notebook##*/}"
done
