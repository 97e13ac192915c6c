#!/bin/sh
# format.sh NAME: loads the class and the packages of formats/NAME.tex, and saves TeX's memory as
# out/latex/formats/NAME.fmt. Each pass of LaTeX starts from that, and need not load them again.
. build/common.sh

need xelatex
kept=out/latex/formats
make_scratch $kept
# XeTeX can't save an OpenType font. So the class starts with TeX's own, and style.tex loads fontspec.
status=0
xelatex -ini -no-shell-escape -interaction=batchmode -halt-on-error -jobname="$1" -output-directory="$scratch" \
  '&xelatex' "\\RequirePackage[OT1]{fontenc}\\input{build/pdf/formats/$1}\\dump" >/dev/null || status=$?
mv "$scratch/$1.log" $kept/
[ $status -eq 0 ] || die "$(grep -A 4 '^!' "$kept/$1.log")" "See $kept/$1.log."
# XeTeX compresses the file, but reads it faster if it need not expand it on every pass.
gzip -dcf "$scratch/$1.fmt" >"$scratch/expanded"
mv "$scratch/expanded" "$kept/$1.fmt"
