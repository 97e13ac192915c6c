#!/bin/sh
# draw.sh SOURCE RESULT: makes an SVG from a figure's source, or a PDF from that.
. build/common.sh

make_scratch out/figures
export LC_ALL=C.UTF-8

# copy.gp and copy-small.gp draw copy.tsv, and votes-rank.lua draws votes.txt.
name=${1##*/}
case $name in
  *.gp) data=out/input/data/${name%%[-.]*}.tsv ;;
  *-*.lua) data=out/input/data/${name%%-*}.txt ;;
  *) data=/dev/null ;;
esac
[ -e "$data" ] || name=unrecorded

case $name in
  # The weave has put a note in this figure's place.
  unrecorded) echo '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>' ;;
  *.lua)
    need pandoc
    DATA=$data LUA_PATH='build/figures/?.lua' pandoc --lua-filter "$1" --to json \
      --output /dev/null </dev/null
    ;;
  *.dot)
    need dot
    dot -Tsvg -Gbgcolor=transparent -Gfontname=Inter -Nfontname=Inter \
      -Efontname=Inter "$1" | sed 's/font-family="Inter"/font-family="Inter,sans-serif"/'
    ;;
  *.gp)
    need gnuplot
    gnuplot -e "data = '$data'" build/figures/plot.gp "$1" |
      sed 's/font-family="Inter"/font-family="Inter,sans-serif"/' >"$scratch/plot"
    grep -q '</svg>' "$scratch/plot" || die "$1:1: gnuplot failed on $data"
    cat "$scratch/plot"
    ;;
  *.svg)
    need rsvg-convert
    rsvg-convert --format pdf "$1"
    ;;
esac >"$scratch/figure"
[ -s "$scratch/figure" ] || die "$1:1: this drew nothing"
mv "$scratch/figure" "$2"
