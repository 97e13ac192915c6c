-- States that an earlier launch left behind read as empty, in three steps.
local svg = require "svg"
local LEFT, WIDTH, HEIGHT, EPOCH = 122, 103, 46, 8
local OLD_COUNTS = { 4, 2, 6, 1, 5 }
local PUBLISHED = { [0] = "prefix 3", [1] = "aggregate 5", [3] = "aggregate 2" }

local function two_lines(x, y, first, second, anchor)
  svg.text(x, y + 13, first, { size = 15, anchor = anchor })
  svg.text(x, y + 33, second, { size = 15, anchor = anchor })
end

local function state(tile, y, epoch, contents)
  svg.box(LEFT + tile * WIDTH, y, WIDTH - 3, HEIGHT, { colour = epoch == EPOCH and "indigo" or "faint", heavy = epoch == EPOCH })
  two_lines(LEFT + (tile + 0.5) * WIDTH - 1, y, "epoch " .. epoch, contents)
end

svg.text(0, 10, "Each tile’s state is stamped with its epoch: the number of the launch.", { anchor = "start" })
local stale, prefix = {}, 0
two_lines(LEFT - 10, 54, "after", "launch " .. EPOCH - 1, "end")
for i, count in ipairs(OLD_COUNTS) do
  prefix = prefix + count
  stale[i - 1] = "prefix " .. prefix
  svg.text(LEFT + (i - 0.5) * WIDTH, 42, "tile " .. i - 1, { size = 15, colour = "faint" })
  state(i - 1, 54, EPOCH - 1, stale[i - 1])
end
svg.pause()
two_lines(LEFT - 10, 114, "during", "launch " .. EPOCH, "end")
for tile = 0, #OLD_COUNTS - 1 do
  state(tile, 114, PUBLISHED[tile] and EPOCH or EPOCH - 1, PUBLISHED[tile] or stale[tile])
end
svg.pause()
svg.text(LEFT - 10, 200, "look-back sees", { size = 15, anchor = "end" })
for tile = 0, #OLD_COUNTS - 1 do
  local x = LEFT + tile * WIDTH
  svg.arrow(x + WIDTH / 2, 161, x + WIDTH / 2, 184)
  svg.box(x, 185, WIDTH - 3, 30, { colour = PUBLISHED[tile] and "indigo" or "ink", size = 15 }, PUBLISHED[tile] or "empty")
end
svg.finish(219)
