-- Two paths from device memory to eight lanes of a warp: a global load, and then a constant load.
local svg = require "svg"
local CELL, LANES = 36, 8

local function path(left, title, cache, colour, is_broadcast)
  local middle = left + LANES * CELL / 2
  svg.text(middle, 10, title, { bold = true })
  svg.box(middle - 100, 88, 200, 28, { colour = colour }, cache)
  svg.arrow(middle, 138, middle, 116)
  for lane = 0, LANES - 1 do
    local x = left + CELL * lane
    svg.box(x, 26, CELL, 28, { colour = colour, mono = true }, is_broadcast and "k" or string.char(("a"):byte() + lane))
    svg.arrow(is_broadcast and middle or middle - 77 + 22 * lane, 88, x + CELL / 2, 55, { colour = colour })
  end
end

svg.box(10, 138, 620, 30, { colour = "faint" }, "device memory, through the L2 cache")
path(10, "Global load: a word per lane", "L1 cache", "indigo", false)
svg.pause()
path(342, "Constant load: one word at a time", "constant caches", "weld", true)
svg.finish(170)
