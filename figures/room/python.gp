# Selecting half of an array of floats from Python, low enough to leave room for its caveats.
set terminal svg size 640,222 font "Inter,16"
set xlabel "Floats in x, of which half are kept (both scales are logarithmic)" offset 0,0.9
set ylabel "Host's time (µs)" offset 0.5,0
set logscale x 2
set logscale y 10
set xrange [2**10:2**29.]
set yrange [20:*]
set ytics ("100" 100, "1,000" 1000, "10,000" 10000)
set tmargin 0.5
set bmargin 2.6
set xtics ("a thousand" 2**10, "a million" 2**20, "268 million" 2**28) offset 0,0.3
unset mxtics
unset mytics
unset grid # The key would hide part of a line.
set key spacing 0.9
time_of(library, impl) = only("library", library) * only("impl", impl) * only("op", "select") * only("bytes", "4") \
  * column("median_us")
plot data using "n":(time_of("cupy", "own")) with linespoints linetype 3 title "x[mask] in CuPy", \
     data using "n":(time_of("torch", "own")) with linespoints linetype 2 title "x[mask] in PyTorch", \
     data using "n":(time_of("torch", "book")) with linespoints linetype 1 title "winnow.select(x, mask)"
