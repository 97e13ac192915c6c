# CUB's time over ours in every case, against the size of the input. Each of our rows is followed by CUB's.
# needs matrix[below 4 2^28 50 book]
eval height(320)
set logscale xy 2
set xrange [2**9:2**31.]
set yrange [0.8:20]
set xtics ("1 KiB" 2**10, "32 KiB" 2**15, "1 MiB" 2**20, "32 MiB" 2**25, "1 GiB" 2**30)
set ytics (1, 1.5, 2, 3, 5, 10, 20)
set xlabel "Size of the array of items"
set ylabel "Times as fast as one call of CUB"
ours = NaN
gain(width) = (strcol("impl") eq "book" ? (ours = column("median_us"), NaN) : \
  (column("bytes") == width || width == 1 && column("bytes") == 2 ? column("median_us") / ours : NaN))
size(apart) = column("n") * column("bytes") * apart
plot data using (size(0.8)):(gain(1)) with points linetype 1 pointsize 0.5 title "1 or 2 bytes", \
     data using (size(1)):(gain(4)) with points linetype 2 pointsize 0.6 title "4 bytes", \
     data using (size(1.25)):(gain(8)) with points linetype 3 pointsize 0.6 title "8 bytes", \
     1 with lines linetype 4 notitle
