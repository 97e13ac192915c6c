# Each of a process's first launches.
set terminal svg size 640,220 font "Inter,12.5"
set xlabel "Launch"
set ylabel "Time (µs)"
set logscale y
set xrange [0.5:20.5]
set xtics (1, 5, 10, 15, 20)
unset key
plot data using "launch":"median_us" with linespoints
