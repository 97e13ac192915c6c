# The time of the table walk against the distinct addresses in a warp.
eval height(260)
set xlabel "Distinct addresses in a warp"
set ylabel "Time (µs)"
set logscale x 2
set logscale y 2
set xrange [0.9:35]
set offsets 0, 0, 0, graph 0.08
cost(space) = only("space", space) * only("stride", "1") * column("median_us")
plot data using "distinct":(cost("constant")) with linespoints title "Constant", \
     data using "distinct":(cost("global")) with linespoints title "Global", \
     data using "distinct":(cost("shared")) with linespoints title "Shared"
