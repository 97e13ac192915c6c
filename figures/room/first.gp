# Each of a process's first launches, as bars on a linear scale.
set terminal svg size 640,200 font "Inter,17.5"
set margins 8, 3, 2.7, 0.5
set xtics offset 0, 0.4
set xlabel "Launch" offset 0, 0.9
set ylabel "Time (µs)" offset 1
set xrange [0.4:20.6]
set yrange [0:*]
set xtics (1, 5, 10, 15, 20)
set ytics 50
set boxwidth 0.7
set style fill solid
unset key
plot data using "launch":"median_us" with boxes
