-- Staging a split, in three steps: the tile, its keepers, and the rejects straight after them.
local cells = require "cells"
local svg = require "svg"
cells.LEFT, cells.WIDTH, cells.HEIGHT = 94, 34, 28
local LIMIT, EXAMPLE, STAGED = 30, 7, 128

local flags, keepers, rejects = {}, {}, {}
svg.text(cells.LEFT, 10, ("A tile of %d items. Those below %d are kept, and shaded."):format(#cells.ITEMS, LIMIT),
  { anchor = "start" })
svg.text(cells.LEFT - 10, 36, "offset", { anchor = "end", size = 15, colour = "faint" })
for i, item in ipairs(cells.ITEMS) do
  flags[i] = item < LIMIT and 1 or 0
  table.insert(item < LIMIT and keepers or rejects, i)
  svg.text(cells.middle(i), 36, i - 1, { size = 15, colour = "faint" })
end
cells.row(47, "tile", cells.ITEMS, "indigo", flags)

local function stage(place, i, colour)
  svg.box(cells.middle(place - 0.5), STAGED, cells.WIDTH, cells.HEIGHT, { colour = colour }, cells.ITEMS[i])
end

svg.pause()
cells.label(STAGED, "staged")
for place, i in ipairs(keepers) do
  stage(place, i, "indigo")
  svg.arrow(cells.middle(i), 75, cells.middle(place), STAGED - 1, { colour = "indigo" })
end
svg.span(cells.middle(0.6), cells.middle(#keepers + 0.4), 165, "keepers", { colour = "indigo" })
svg.pause()
for number, i in ipairs(rejects) do
  stage(#keepers + number, i, i - 1 == EXAMPLE and "madder" or "ink")
  if i - 1 == EXAMPLE then
    local kept_before = i - number
    svg.arrow(cells.middle(i), 75, cells.middle(#keepers + number), STAGED - 1, { colour = "madder", dashed = true })
    svg.text(cells.LEFT, 210, ("The %d has %d items − %d keepers = %d rejects before it."):format(
      cells.ITEMS[i], EXAMPLE, kept_before, EXAMPLE - kept_before), { anchor = "start", colour = "madder" })
  end
end
svg.span(cells.middle(#keepers + 0.6), cells.middle(#cells.ITEMS + 0.4), 165, "rejects")
svg.finish(223)
