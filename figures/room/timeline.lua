-- A launch as the host and the device each see it: first without waiting, and then with.
local svg = require "svg"

svg.text(62, 22, "host", { anchor = "end", bold = true })
svg.text(62, 88, "device", { anchor = "end", bold = true })
svg.line(72, 22, 636, 22)
svg.arrow(72, 88, 636, 88)
svg.text(636, 106, "time", { anchor = "end", colour = "faint" })
svg.box(90, 6, 110, 32, { colour = "indigo" }, "launch")
svg.box(260, 72, 260, 32, { colour = "madder" }, "the kernel runs")
svg.arrow(190, 38, 260, 72)
svg.span(90, 200, 122, "what we timed", { colour = "indigo" })
svg.span(260, 520, 122, "what we want to know", { colour = "madder" })
svg.pause()

svg.box(200, 6, 390, 32, { colour = "faint" }, "wait, with cudaDeviceSynchronize")
svg.arrow(520, 72, 586, 38)
svg.span(90, 590, 166, "with waiting: the kernel, plus the host’s delays", { colour = "indigo" })
svg.finish(196)
