# shellcheck shell=sh
# shellcheck disable=SC2154 # make_scratch sets $scratch
# Sourced by whatever makes a PDF. LaTeX works in the scratch folder, so a run that is
# killed leaves no half-written file for the next one to read.

# prepare_latex FOLDER FORMAT: the logs will be kept in that folder. See format.sh for the formats.
prepare_latex() {
  need xelatex
  kept=$1 format=out/latex/formats/$2
  make_scratch "$kept"
  palette '\definecolor{%s}{HTML}{%s}' >"$scratch/palette.tex"
}

# run_latex NAME: one pass over $kept/NAME.tex, which leaves $scratch/NAME.xdv and $kept/NAME.log.
run_latex() {
  status=0
  TEXINPUTS=$scratch:$kept: max_print_line=1000 xelatex -fmt="$format" -no-pdf -no-shell-escape \
    -interaction=batchmode -halt-on-error -file-line-error -output-directory="$scratch" "$kept/$1.tex" >/dev/null || status=$?
  mv "$scratch/$1.log" "$kept/"
  [ $status -eq 0 ] || die "$(grep -A 4 -E '^[^ ]+:[0-9]+: |^!' "$kept/$1.log")" "See $kept/$1.log."
}

# missing_character NAME: prints the first character that a font lacked. TeX only logs these.
missing_character() {
  sed -n 's/^Missing character: There is no \([^ ]*\) .*/\1/p' "$kept/$1.log" | sed q
}

# check_characters NAME SOURCE...: fails if a font lacked a character, and says which
# source file has that character.
check_characters() {
  missing=$(missing_character "$1") log=$kept/$1.log
  [ -n "$missing" ] || return 0
  shift
  where=$(grep -rnHF -e "$missing" "$@" | cut -d: -f1,2 | sed q)
  die "${where:-$log}: the book's fonts have no '$missing'; use another character"
}

# make_pdf NAME: from the last pass, as $scratch/NAME.pdf. -C keeps the names of the anchors.
make_pdf() { xdvipdfmx -q -z 6 -C 0x10 -o "$scratch/$1.pdf" "$scratch/$1.xdv"; }
