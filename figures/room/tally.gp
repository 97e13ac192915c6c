# A histogram's time against the fraction of its keys that are hot, with labels on the curves.
set terminal svg size 640,220 font "Inter,17.5"
set lmargin at screen 0.17
set bmargin at screen 0.28
set tmargin at screen 0.96
set xlabel "Items with the hot key (%)" offset 0, 0.9
set ylabel "µs (log scale)" offset 1.5, 0
set xtics offset 0, 0.3
set logscale y
set ytics ("100" 100, "1,000" 1000, "10,000" 10000)
set xrange [-1:101]
set yrange [95:*] noextend
unset key
set label "An atomic per item" at graph 0.98, 0.68 right textcolor rgb indigo
set label "With a match: an atomic per set of peers" at graph 0.98, 0.12 right textcolor rgb madder
plot data using "hot":(only("way", "plain") * column("median_us")) with linespoints, \
     data using "hot":(only("way", "matched") * column("median_us")) with linespoints linewidth 2 pointsize 0.6
