#!/bin/sh
# Makes out/book.pdf and out/companion.pdf. Their LaTeX and logs stay in out/latex/.
. build/common.sh
. build/lib/run-pandoc.sh
. build/pdf/run-latex.sh

prepare_latex out/latex book

# for_both FUNCTION: calls it for the two volumes at once.
for_both() {
  "$1" companion &
  first=$!
  "$1" book &
  second=$!
  failed=0
  wait $second || failed=1
  wait "$first" || failed=1
  [ $failed -eq 0 ]
}

write_latex() {
  export VOLUME="$1"
  run_edition pdf --lua-filter build/pdf/latex-book.lua --wrap none --template build/pdf/book.tex \
    --output "$scratch/$1.tex" </dev/null
  mv "$scratch/$1.tex" out/latex/
}

finish() {
  check_characters "$1" chapters bib figures/listings "figures/data/$GPU"
  awk -f build/pdf/layout.awk "out/latex/$1.tex" "out/latex/$1.log" >"$scratch/$1.layout"
  make_pdf "$1"
}

for_both write_latex

# Each LaTeX pass uses the contents and page numbers from the pass before, so repeat until
# they stop changing. Start from those of the previous build.
for file in book.toc companion.toc known-pages.tex; do
  cat "out/latex/$file" >"$scratch/$file" 2>/dev/null || true
done
found() { cat "$scratch/book.toc" "$scratch/companion.toc" "$scratch/known-pages.tex" | cksum; }
passes=0 printed=
until [ "$printed" = "$(found)" ]; do
  [ $((passes += 1)) -le 8 ] || die "The page numbers still change after 8 passes of LaTeX; reword something and try again."
  printed=$(found)
  for_both run_latex
  cat "$scratch/book.pages" "$scratch/companion.pages" >"$scratch/known-pages.tex"
done

for_both finish
for file in book.toc companion.toc known-pages.tex book.layout companion.layout; do
  mv "$scratch/$file" out/latex/
done
mv "$scratch/companion.pdf" "$scratch/book.pdf" out/
echo "wrote out/book.pdf and out/companion.pdf"
