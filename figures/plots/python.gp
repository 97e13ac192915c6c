# Selecting half of an array of floats from Python, by the host's clock.
set xlabel "Floats"
set ylabel "Time (µs)"
set logscale x 2
set logscale y 10
set xrange [2**10:2**28.3]
set yrange [10:*]
set for [power = 10:28:2] xtics add (sprintf("2^{%d}", power) 2**power)
set format x ""
time_of(library, impl) = only("library", library) * only("impl", impl) * only("op", "select") * only("bytes", "4") \
  * column("median_us")
plot data using "n":(time_of("cupy", "own")) with linespoints linetype 3 title "x[mask] in CuPy", \
     data using "n":(time_of("torch", "own")) with linespoints linetype 2 title "x[mask] in PyTorch", \
     data using "n":(time_of("torch", "book")) with linespoints linetype 1 title "winnow.select on a tensor"
