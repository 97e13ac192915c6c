# Where a block's life goes, as a bar for each version of the kernel, with that version's speed beside it.
set terminal svg size 640,292 font "Inter,15"
VERSIONS = "rung7 vectors staged packing spaced aligned tuned"
PHASES = "ticket load pack look_back write"
array TITLES = ["Ticket", "Load", "Pack", "Look back", "Write"]
array FILLS = [weld_wash, indigo_wash, teal, madder, indigo]
set ytics ("Rung 7" 1, "1. Vectors" 2, "2. Staging buffer" 3, "3. Packing first" 4, "4. Spaced states" 5, \
           "5. Aligned stores" 6, "6. Prefetching" 7) scale 0
set yrange [7.6:0.4]
set xrange [0:*]
set xlabel "Life of an average block (µs)" offset 0,0.9
set xtics offset 0,0.4
set grid noytics xtics
set tmargin at screen 0.85
set lmargin at screen 0.23
set rmargin at screen 0.84
set bmargin at screen 0.17
unset key
set style fill solid border linecolor rgb faint
place(list, name) = sum [i = 1:words(list)] (word(list, i) eq name) * i

# gnuplot's own key would take two rows.
array KEY_LEFTS = [0.12, 0.25, 0.37, 0.49, 0.67]
do for [p = 1:|TITLES|] {
  set object p rectangle from screen KEY_LEFTS[p], screen 0.9 to screen KEY_LEFTS[p] + 0.025, screen 0.955 \
    noclip fillcolor rgb FILLS[p] fillstyle solid border linecolor rgb faint linewidth 0.5
  set label TITLES[p] at screen KEY_LEFTS[p] + 0.033, screen 0.928 left
}

# The speed with half kept is in another experiment's file.
speed(version) = real(system("awk '$1 == \"" . version . "\" && $2 == 50 { print $7 }' " . card . "/single.tsv"))
set label "% of copy\nbandwidth" at screen 0.92, screen 0.95 center
do for [v = 1:words(VERSIONS)] {
  set label sprintf("%.0f", 100 * speed(word(VERSIONS, v))) at screen 0.92, first v center
}

# A version's phases are in consecutive rows, so a bar starts where the last ended.
start(mean) = (end = strcol("phase") eq "ticket" ? mean : end + mean, end - mean)
row(p) = only("phase", word(PHASES, p)) * place(VERSIONS, strcol("version"))

# The recording lists packing before the look-back, but step 2 does them the other way round.
staged(phase) = real(system("awk '$1 == \"staged\" && $2 == \"" . phase . "\" { print $3 }' " . data))
PACK = staged("pack")
LOOK_BACK = staged("look_back")
shift(phase) = strcol("version") ne "staged" ? 0 : phase eq "pack" ? LOOK_BACK : phase eq "look_back" ? -PACK : 0
plot for [p = 1:words(PHASES)] data using (from = start(column("mean_us")) + shift(word(PHASES, p))):(y = row(p)) \
       :(from):(from + column("mean_us")):(y - 0.35):(y + 0.35) \
       with boxxyerror linetype 1 linewidth 0.5 fillcolor rgb FILLS[p]
