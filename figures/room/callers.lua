-- Two callers and the one symbol that they share, in three steps: each store, and then the kernels.
local svg = require "svg"
local FIRST, SYMBOL, SECOND, HEIGHT = 2, 62, 122, 30

for _, row in ipairs { { "caller 1", FIRST }, { "setting", SYMBOL }, { "caller 2", SECOND } } do
  local name, top = table.unpack(row)
  svg.text(74, top + HEIGHT / 2, name, { anchor = "end", bold = true, mono = top == SYMBOL })
  svg.arrow(82, top + HEIGHT / 2, 638, top + HEIGHT / 2)
end
svg.text(638, SECOND + HEIGHT + 12, "time", { anchor = "end", colour = "faint" })
svg.box(96, FIRST, 90, HEIGHT, { colour = "indigo" }, "store 1")
svg.box(140, SYMBOL, 120, HEIGHT, { colour = "indigo", mono = true }, 1)
svg.arrow(148, FIRST + HEIGHT, 148, SYMBOL)
svg.pause()

svg.box(216, SECOND, 90, HEIGHT, { colour = "teal" }, "store 2")
svg.box(260, SYMBOL, 356, HEIGHT, { colour = "teal", mono = true }, 2)
svg.arrow(268, SECOND, 268, SYMBOL + HEIGHT)
svg.pause()

svg.box(316, FIRST, 200, HEIGHT, { colour = "madder", heavy = true }, "kernel wants 1, gets 2")
svg.box(410, SECOND, 200, HEIGHT, { colour = "teal" }, "kernel wants 2, gets 2")
svg.arrow(400, SYMBOL, 400, FIRST + HEIGHT)
svg.arrow(510, SYMBOL + HEIGHT, 510, SECOND)
svg.finish(SECOND + HEIGHT + 24)
