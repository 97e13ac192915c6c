# The time of the table walk against the distinct addresses in a warp, in two memory spaces.
set terminal svg size 640,200 font "Inter,17.5"
set margins 8.5, 3, 2.7, 0.5
set xtics offset 0, 0.4
set xlabel "Distinct addresses in a warp" offset 0, 0.9
set ylabel "Time (µs)" offset 2
set logscale x 2
set logscale y 10
set xrange [0.9:35]
set yrange [70:15000]
unset mytics
unset key
set label "Constant memory" at graph 0.55, 0.82 right textcolor rgb indigo
set label "Global memory" at graph 0.98, 0.3 right textcolor rgb madder
cost(space) = only("space", space) * only("stride", "1") * column("median_us")
plot data using "distinct":(cost("constant")) with linespoints, \
     data using "distinct":(cost("global")) with linespoints
