#!/bin/sh
# Makes out/book.pdf. LaTeX's own files stay in out/latex/.
. build/common.sh
. build/editions/run-pandoc.sh

need xelatex
make_scratch out
work=out/latex
mkdir -p $work
run_pandoc --lua-filter build/editions/latex.lua --wrap none \
  --template build/editions/book.tex --output "$scratch/book.tex"
mv "$scratch/book.tex" $work/

# Typeset until the contents stop changing.
for _ in 1 2 3 4; do
  before=$(cat $work/book.toc 2>/dev/null || true)
  if ! xelatex -no-pdf -no-shell-escape -interaction=batchmode -halt-on-error \
    -file-line-error -output-directory=$work $work/book.tex >/dev/null; then
    rm -f $work/book.aux $work/book.toc $work/book.out
    die "$(grep -A 4 -E '^[^ ]+:[0-9]+: |^!' $work/book.log)" "See $work/book.log."
  fi
  [ "$before" != "$(cat $work/book.toc)" ] || break
done

# TeX leaves a gap, and carries on, where a font lacks a character.
missing=$(sed -n 's/^Missing character: There is no \([^ ]*\) .*/\1/p' $work/book.log | sed q)
if [ -n "$missing" ]; then
  where=$(grep -rnF -e "$missing" chapters bib "figures/data/$GPU" | cut -d: -f1,2 | sed q)
  die "${where:-$work/book.log}: the book's fonts have no '$missing'; use another character"
fi

xdvipdfmx -q -z 6 -o "$scratch/book.pdf" $work/book.xdv
mv "$scratch/book.pdf" out/book.pdf
echo "wrote out/book.pdf"
