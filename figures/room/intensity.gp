# The roofline plot, with each of its two limits named where it applies.
set terminal svg size 640,180 font "Inter,17.5"
set margins 8, 3, 2.7, 0.5
set xtics offset 0, 0.4
set xlabel "Arithmetic intensity (FLOP per byte)" offset 0, 0.9
set ylabel "TFLOP/s" offset 1
set logscale x 2
set logscale y 10
set xrange [0.2:300]
set yrange [0.5:500]
unset mytics
set xtics (0.25, 1, 4, 16, 64, 256)
unset key
set samples 1000
peak = machine("sms") * 256 * machine("clock_mhz") / 1e6
bandwidth = machine("copy_gb_s") / 1e3
roof(x) = x * bandwidth < peak ? x * bandwidth : peak
set label "memory-bound" at 2.5, 9 * bandwidth right textcolor rgb madder
set label "compute-bound" at 280, 3.4 * peak right textcolor rgb madder
plot data using (column("rounds") / 4.0):(2e-6 * column("rounds") * column("floats") / column("median_us")) \
       with points, \
     roof(x) with lines linetype 4
