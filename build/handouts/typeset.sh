#!/bin/sh
# typeset.sh FROM TO DOCUMENT: sets FROM/DOCUMENT.tex as TO/DOCUMENT.pdf, and lists what does
# not fit in FROM/DOCUMENT.layout.
. build/common.sh
. build/pdf/run-latex.sh

name=$3
case $name in
  *-slides) prepare_latex "$1" slides ;;
  *) prepare_latex "$1" sheet ;;
esac

# The Chinese blocks begin at U+2E80. Their fonts are slow to load, and most documents need none.
if grep -qP '[\xE3-\xF4]|\xE2[\xBA-\xBF]' "$kept/$name.tex" "$kept/course.tex"; then
  : >"$scratch/chinese.tex"
else
  printf '%s\n' '\newcommand{\nochinese}{}' >"$scratch/chinese.tex"
fi
run_latex "$name"

missing=$(missing_character "$name")
case ${missing:+${COURSE-}} in
  '') ;;
  *"$missing"*) die "COURSE: the book's fonts have no '$missing'; use another character" ;;
esac
check_characters "$name" ${COURSE_FOLDER:+"$COURSE_FOLDER"} handouts chapters "figures/data/$GPU"

case $name in
  card-start) fewest=1 most=1 ;;
  card-*) fewest=1 most=2 ;;
  *-handout) fewest=2 most=4 ;;
  *) fewest=0 most=0 ;;
esac
awk -v document="$name.pdf" -v fewest=$fewest -v most=$most \
  -f build/handouts/misfits.awk "$kept/$name.log" >"$scratch/$name.layout"
make_pdf "$name"
case $name in
  *-slides)
    need pdftohtml
    pdftohtml -xml -i -zoom 3 -stdout "$scratch/$name.pdf" |
      awk -v document="$name.pdf" -f build/handouts/small-print.awk "$kept/$name.log" - >>"$scratch/$name.layout"
    ;;
esac
mkdir -p "$2"
mv "$scratch/$name.layout" "$kept/"
mv "$scratch/$name.pdf" "$2/"
echo "wrote $2/$name.pdf"
