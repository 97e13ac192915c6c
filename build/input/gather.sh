#!/bin/sh
# gather.sh KIND: copies one kind of input to out/input/KIND/, with LF line endings
# and no BOM, so that the steps that read the copies need not care how a file was saved.
. build/common.sh

make_scratch out
copy=$PWD/$scratch/$1
mkdir "$copy"

# gather FOLDER ARGUMENT...: copies the files that find lists in that folder.
gather() (
  cd "$1" 2>/dev/null || exit 0
  shift
  find -L . "$@" -type f -readable ! -path '*/.*' -exec cp --parents --no-preserve=mode -t "$copy" {} +
  find "$copy" -type f -exec sed -i -e '1s/^\xEF\xBB\xBF//' -e 's/\r$//' -e "\$a\\" {} +
)

# check_text FOLDER: rejects invalid UTF-8 and invisible characters. It runs in the
# scratch folder, so that the paths in its messages are those of the originals.
check_text() (
  checks=$PWD/build/input
  cd "$scratch"
  bad=$(find "$1" -type f -path '*[!A-Za-z0-9._/-]*' | sed q)
  [ -z "$bad" ] || die "$bad:1: name this file in letters, digits and hyphens"
  bad=$(LC_ALL=C.UTF-8 grep -rnaxv -m 1 '.*' "$1" | cut -d : -f 1,2 | sed q)
  [ -z "$bad" ] || die "$bad: this is not UTF-8; save the file as UTF-8"
  find "$1" -type f -exec awk -f "$checks/report.awk" -f "$checks/unseen.awk" {} +
)

case $1 in
  chapters)
    for file in chapters/*.nw; do
      case ${file#chapters/} in
        [0-9][0-9]-*) ;;
        *) die "$file:1: name a chapter NN-name.nw, in letters, digits and hyphens" ;;
      esac
    done
    gather chapters -maxdepth 1 \( -name '*.nw' -o -name landing.md \)
    check_text chapters
    ;;
  handouts)
    gather handouts -maxdepth 1 -name '*.md'
    check_text handouts
    ;;
  problems)
    gather problems -maxdepth 1 \( -name '[0-9][0-9]-*.md' -o -name '[0-9][0-9]-*.cu' \)
    check_text problems
    ;;
  figures)
    gather figures \( -name '*.lua' -o -name '*.dot' -o -name '*.gp' -o -name descriptions.txt \)
    check_text figures
    ;;
  # Recordings are validated only when read, since the book may never use that card's.
  recordings)
    gather figures \( -path './listings/*' -o -path './data/*/*.tsv' -o -path './data/*/*.txt' \) \
      ! -path '*[!A-Za-z0-9._/-]*' ! -path './*/*/*/*'
    ;;
esac
mirror "$copy" "out/input/$1"
