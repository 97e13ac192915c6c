# Each of a process's first launches.
eval height(220)
set xlabel "Launch"
set ylabel "Time (µs)"
set logscale y
set xrange [0.5:20.5]
set xtics (1, 5, 10, 15, 20)
unset key
plot data using "launch":"median_us" with linespoints
