# The bandwidth of a copy against its size, with few ticks and a short key.
set terminal svg size 640,200 font "Inter,17.5"
set margins 8.5, 3, 2.7, 0.5
set xtics offset 0, 0.4
set xlabel "Size of the copy" offset 0, 0.9
set ylabel "GB/s" offset 1
set logscale x 2
set xrange [2**12:1.2 * 2**30]
set yrange [0:*]
set xtics ("4 KiB" 2**12, "256 KiB" 2**18, "16 MiB" 2**24, "1 GiB" 2**30)
set ytics 1000
set key at graph 0.02, 0.68
rate(cache) = only("copier", "kernel") * only("cache", cache) * 2 * column("bytes") / column("median_us") / 1e3
bandwidth = machine("copy_gb_s")
set label "Copy bandwidth" at graph 0.03, first bandwidth offset 0, 0.5 textcolor rgb faint
plot bandwidth with lines linetype 4 notitle, \
     data using "bytes":(rate("cold")) with linespoints linetype 1 title "Cold L2", \
     data using "bytes":(rate("warm")) with linespoints linetype 2 title "Warm L2"
