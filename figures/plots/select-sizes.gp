# Our time and the peers' against the number of words, with half kept.
# needs select[predicate 4 2^10 50 book]
eval height(270)
set xlabel "Words"
set ylabel "Time (µs)"
set logscale xy 2
set xrange [2**9.7:2**26.3]
set yrange [*:*]
set for [power = 10:26:2] xtics add (sprintf("2^{%d}", power) 2**power)
set format x ""
time_of(impl) = only("op", "predicate") * only("impl", impl) * (column("n") <= 2**26 ? column("median_us") : NaN)
plot data using "n":(time_of("book")) with linespoints title "Ours", \
     data using "n":(time_of("cub")) with linespoints title "CUB", \
     data using "n":(time_of("thrust")) with linespoints title "Thrust"
