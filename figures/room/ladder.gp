# Each rung's percentage of copy bandwidth against the selectivity, named at the end of its line.
set terminal svg size 640,236 font "Inter,15"
RUNGS = "item warp block tile flags counts"
array NAMES = ["1. Atomic per keeper", "2. Atomic per warp", "3. Atomic per block", "4. Atomic per tile", \
               "5. Flags, scan, scatter", "6. Count, scan, write"]
array LIFTS = [0, 2, 0, 0, 4, 0] # of the names, to keep the lowest three apart
FIRST_STABLE = 5
set xlabel "Selectivity: items kept (%)" offset 0,1.3
set ylabel "% of copy bandwidth" offset 2.2,0
set xrange [0:100]
set yrange [0:102]
set xtics 25 offset 0,0.4
set ytics 25
set tmargin at screen 0.9
set bmargin at screen 0.2
set lmargin at screen 0.11
set rmargin at screen 0.72
set key samplen 3
set linetype 2 linecolor rgb madder linewidth 1.8 dashtype 2 pointtype 6 pointsize 0.7
percent(rung) = only("rung", word(RUNGS, rung)) * 100 * column("roofline")
style(rung) = rung >= FIRST_STABLE ? 1 : 2
plot keyentry with linespoints linetype 1 title "Stable" at screen 0.32, screen 0.955, \
     keyentry with linespoints linetype 2 title "Loses the order" at screen 0.56, screen 0.955, \
     for [rung = 1:|NAMES|] data using "keep":(percent(rung)) with linespoints linetype style(rung) notitle, \
     for [rung = 1:|NAMES|] data using "keep":(only("keep", "99") * percent(rung) + LIFTS[rung]):(NAMES[rung]) \
       with labels left offset 1,0 textcolor linetype style(rung) notitle
