#!/bin/sh
# draw.sh SOURCE RESULT: makes an SVG from a figure's source, or a PDF from that.
. build/common.sh

make_scratch out/figures
export LC_ALL=C.UTF-8
case $1 in
  *.lua)
    need pandoc
    LUA_PATH='build/figures/?.lua' pandoc --lua-filter "$1" --to json \
      --output /dev/null </dev/null
    ;;
  *.dot)
    need dot
    dot -Tsvg -Gbgcolor=transparent -Gfontname=Inter -Nfontname=Inter \
      -Efontname=Inter "$1" | sed 's/font-family="Inter"/font-family="Inter,sans-serif"/'
    ;;
  *.gp)
    need gnuplot
    # plots/copy.gp and plots/copy-small.gp both draw copy.tsv. The weave has
    # already put a note in place of a plot whose data a reader lacks.
    name=${1##*/}
    data=out/input/data/${name%%[-.]*}.tsv
    if [ -f "$data" ]; then
      gnuplot -e "data = '$data'" build/figures/plot.gp "$1" |
        sed 's/font-family="Inter"/font-family="Inter,sans-serif"/' >"$scratch/plot"
      grep -q '</svg>' "$scratch/plot" || die "$1:1: gnuplot failed on $data"
      cat "$scratch/plot"
    else
      echo '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'
    fi
    ;;
  *.svg)
    need rsvg-convert
    rsvg-convert --format pdf "$1"
    ;;
esac >"$scratch/figure"
[ -s "$scratch/figure" ] || die "$1:1: this drew nothing"
mv "$scratch/figure" "$2"
