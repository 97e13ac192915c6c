#!/bin/sh
# typeset.sh DOCUMENT: makes out/handouts/DOCUMENT.pdf, and a list of what does not fit in it.
. build/common.sh
. build/pdf/run-latex.sh

prepare_latex out/latex/handouts
run_latex "$1"

missing=$(missing_character "$1")
case ${missing:+${COURSE-}} in
  '') ;;
  *"$missing"*) die "COURSE: the book's fonts have no '$missing'; use another character" ;;
esac
check_characters "$1" handouts chapters "figures/data/$GPU"

case $1 in
  card-*) fewest=1 most=2 ;;
  *-handout) fewest=2 most=4 ;;
  *) fewest=0 most=0 ;;
esac
awk -v document="$1.pdf" -v fewest=$fewest -v most=$most \
  -f build/handouts/misfits.awk "$kept/$1.log" >"$scratch/$1.layout"
make_pdf "$1"
case $1 in
  *-slides)
    need pdftohtml
    pdftohtml -xml -i -zoom 3 -stdout "$scratch/$1.pdf" |
      awk -v document="$1.pdf" -f build/handouts/small-print.awk "$kept/$1.log" - >>"$scratch/$1.layout"
    ;;
esac
mkdir -p out/handouts
mv "$scratch/$1.layout" "$kept/"
mv "$scratch/$1.pdf" out/handouts/
echo "wrote out/handouts/$1.pdf"
