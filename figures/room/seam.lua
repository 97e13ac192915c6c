-- The end of one piece becomes the history of the next, in two steps.
local svg = require "svg"
local LEFT, HISTORY, PIECE, HEIGHT = 68, 74, 246, 32

svg.text(LEFT - 8, 20, "piece 0", { anchor = "end" })
svg.box(LEFT, 4, HISTORY, HEIGHT, { colour = "faint" }, "zeros")
svg.box(LEFT + HISTORY, 4, PIECE - HISTORY, HEIGHT, { colour = "indigo" }, "samples")
svg.box(LEFT + PIECE, 4, HISTORY, HEIGHT, { colour = "weld" }, "its end")
svg.span(LEFT + HISTORY, LEFT + HISTORY + PIECE, 46, "")
svg.text(LEFT + HISTORY + 90, 63, "events are found here", { colour = "faint" })
svg.pause()
svg.arrow(LEFT + PIECE + HISTORY / 2, 36, LEFT + PIECE + HISTORY / 2, 95, { colour = "weld" })
svg.text(LEFT + PIECE + HISTORY / 2 + 8, 72, "copy", { anchor = "start", colour = "weld" })
svg.text(LEFT - 8, 112, "piece 1", { anchor = "end" })
svg.box(LEFT + PIECE, 96, HISTORY, HEIGHT, { colour = "weld" }, "history")
svg.box(LEFT + PIECE + HISTORY, 96, PIECE, HEIGHT, { colour = "indigo" }, "samples")
svg.span(LEFT + PIECE + HISTORY, LEFT + 2 * PIECE + HISTORY, 138, "and here", { colour = "faint" })
svg.finish(168)
