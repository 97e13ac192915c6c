# The latency of a hop against the size of the chain.
eval height(250)
set xlabel "Size of the chain (KiB)"
set ylabel "Cycles for a hop"
set logscale x 2
set xrange [0.45:70]
set yrange [0:*]
mhz = machine("clock_mhz")
cycles(space) = only("space", space) * column("median_us") / column("hops") * mhz
plot data using (column("bytes") / 1024):(cycles("constant")) with linespoints title "Constant", \
     data using (column("bytes") / 1024):(cycles("global")) with linespoints title "Global"
