#!/bin/sh
# gather.sh KIND: makes clean copies of one kind of input, in out/input/KIND/.
. build/common.sh
. build/input/copying.sh

make_scratch out
copy=$PWD/$scratch/$1
mkdir "$copy"

case $1 in
  chapters)
    for file in chapters/*.nw; do
      case ${file#chapters/} in
        [0-9][0-9]-*) ;;
        *) die "$file:1: name a chapter NN-name.nw, in letters, digits and hyphens" ;;
      esac
    done
    gather chapters -maxdepth 1 \( -name '*.nw' -o -name landing.md \)
    check_text "$scratch" chapters
    ;;
  handouts)
    gather handouts -maxdepth 1 -name '*.md'
    check_text "$scratch" handouts
    ;;
  problems)
    gather problems -maxdepth 1 \( -name '[0-9][0-9]-*.md' -o -name '[0-9][0-9]-*.cu' \)
    check_text "$scratch" problems
    ;;
  figures)
    gather figures \( -name '*.lua' -o -name '*.dot' -o -name '*.gp' -o -name descriptions.txt \)
    check_text "$scratch" figures
    ;;
  # Recordings are validated only when read, since the book may never use that card's.
  recordings)
    gather figures \( -path './listings/*' -o -path './data/*/*.tsv' -o -path './data/*/*.txt' \) \
      ! -path '*[!A-Za-z0-9._/-]*' ! -path './*/*/*/*'
    ;;
esac
mirror "$copy" "out/input/$1"
