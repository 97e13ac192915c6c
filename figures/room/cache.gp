# The latency of a load against the size of the table, with each line named where it runs.
set terminal svg size 640,200 font "Inter,17.5"
set margins 8, 3, 2.7, 0.5
set xtics offset 0, 0.4
set xlabel "Size of the table (KiB)" offset 0, 0.9
set ylabel "Cycles per hop" offset 1
set logscale x 2
set xrange [0.45:70]
set yrange [0:*]
set ytics 40
unset key
set label "Constant memory" at graph 0.98, 0.73 right textcolor rgb indigo
set label "Global memory" at graph 0.98, 0.18 right textcolor rgb madder
mhz = machine("clock_mhz")
cycles(space) = only("space", space) * column("median_us") / column("hops") * mhz
plot data using (column("bytes") / 1024):(cycles("constant")) with linespoints, \
     data using (column("bytes") / 1024):(cycles("global")) with linespoints
