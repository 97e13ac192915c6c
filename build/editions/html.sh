#!/bin/sh
# Makes out/html/.
. build/common.sh
. build/editions/run-pandoc.sh

make_scratch out
export PAGES="$scratch/html"
mkdir -p "$PAGES/figures"
run_pandoc --lua-filter build/editions/html.lua --to html >/dev/null
cp build/editions/book.css "$PAGES/"
for figure in out/figures/*.svg; do
  [ ! -f "$figure" ] || cp "$figure" "$PAGES/figures/"
done
[ ! -d out/html ] || mv out/html "$scratch/old"
mv "$PAGES" out/html
echo "wrote out/html/index.html"
