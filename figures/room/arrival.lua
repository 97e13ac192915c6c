-- Tiles take their bases from a counter, one in each step, and so land in order of arrival.
local svg = require "svg"
local COLOURS, COUNTS = { [0] = "indigo", "madder", "weld", "teal" }, { [0] = 3, 2, 4, 3 }
local ARRIVALS = { 2, 1, 3, 0 }
local LEFT, TILE, CELL, HEIGHT, OUT = 84, 136, 42, 26, 88
local COUNTER, KEY = OUT + HEIGHT + 14, OUT + HEIGHT + 44

svg.text(LEFT - 14, 2 + HEIGHT / 2, "in", { anchor = "end" })
svg.text(LEFT - 14, OUT + HEIGHT / 2, "out", { anchor = "end" })
svg.text(LEFT - 14, COUNTER, "counter", { anchor = "end" })
svg.text(LEFT, COUNTER, 0)
svg.text(320, KEY, ("Each tile has a colour. %da is the first keeper of tile %d."):format(ARRIVALS[1], ARRIVALS[1]))
for tile = 0, #COUNTS do
  svg.box(LEFT + tile * TILE, 2, TILE, HEIGHT, { colour = COLOURS[tile] }, ("tile %d keeps %d"):format(tile, COUNTS[tile]))
end

local counter = 0
for turn, tile in ipairs(ARRIVALS) do
  local style, count = { colour = COLOURS[tile] }, COUNTS[tile]
  svg.arrow(LEFT + (tile + 0.5) * TILE, 2 + HEIGHT, LEFT + (counter + count / 2) * CELL, OUT - 2, style)
  for rank = 0, count - 1 do
    svg.box(LEFT + (counter + rank) * CELL, OUT, CELL, HEIGHT, style, tile .. string.char(("a"):byte() + rank))
  end
  counter = counter + count
  svg.text(LEFT + counter * CELL, COUNTER, counter)
  if turn < #ARRIVALS then
    svg.pause()
  end
end
svg.finish(KEY + 14)
