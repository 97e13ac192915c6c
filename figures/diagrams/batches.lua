-- A tile's output, cut into aligned requests and batches. A warp has four lanes here.
local cells = require "cells"
local svg = require "svg"

local LANES, PER_LANE, SKEW, UNITS, WIDTH = 4, 2, 3, 17, 21
local SIZE = LANES * PER_LANE
local BATCHES = (SKEW + UNITS + SIZE - 1) // SIZE
local function left(place)
  return cells.LEFT + place * WIDTH + place // LANES * 6
end

cells.label(32, "unit j")
cells.label(60, "lane")
for place = 0, BATCHES * SIZE - 1 do
  local j = place - SKEW
  local is_output = j >= 0 and j < UNITS
  svg.box(left(place), 32, WIDTH, cells.HEIGHT, { colour = is_output and "indigo" or "ink", size = 11, bold = is_output },
    (tostring(j):gsub("-", "−")))
  svg.text(left(place) + WIDTH / 2, 72, place % LANES, { size = 11, colour = is_output and "ink" or "faint" })
end
svg.span(left(0), left(SKEW) - 2, 6, "skew")
svg.span(left(SKEW) + 2, left(SKEW + UNITS - 1) + WIDTH, 6, "the tile's output", { colour = "indigo" })
for batch = 0, BATCHES - 1 do
  svg.span(left(batch * SIZE), left(batch * SIZE + SIZE - 1) + WIDTH, 92, ("batch %d: two requests"):format(batch))
end
svg.finish(116)
