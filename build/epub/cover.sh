#!/bin/sh
# cover.sh write|typeset: the e-book's cover is the first page of a printed volume that has no text.
# `write` makes that volume's LaTeX, out/epub/cover.tex, and `typeset` makes cover.png from it.
. build/common.sh
. build/lib/run-pandoc.sh
. build/pdf/run-latex.sh

case $1 in
  write)
    make_scratch out/epub
    run_pandoc '' --lua-filter build/epub/title.lua --template build/pdf/book.tex --output "$scratch/cover.tex" </dev/null
    replace "$scratch/cover.tex" out/epub/cover.tex
    touch out/epub/titled
    ;;
  typeset)
    need pdftoppm
    prepare_latex out/epub book
    : >"$scratch/known-pages.tex"
    run_latex cover
    make_pdf cover
    pdftoppm -png -singlefile -scale-to 1600 "$scratch/cover.pdf" "$scratch/cover"
    mv "$scratch/cover.png" out/epub/
    ;;
esac
