-- What each of the library's operations makes of the same input, an operation to a step.
local cells = require "cells"
local svg = require "svg"
cells.LEFT, cells.WIDTH, cells.HEIGHT = 94, 34, 28

local function result(y, label, values, colour, meaning)
  cells.row(y, label, values, colour)
  svg.text(cells.middle(#values + 0.8), y + cells.HEIGHT / 2, meaning, { anchor = "start", colour = "faint" })
end

local indices, rejects = {}, {}
svg.text(cells.LEFT - 10, 34, "index", { anchor = "end", size = 15, colour = "faint" })
for i, item in ipairs(cells.ITEMS) do
  if cells.flags[i] == 1 then
    indices[#indices + 1] = i - 1
  else
    rejects[#rejects + 1] = item
  end
  svg.text(cells.middle(i), 34, i - 1, { size = 15, colour = "faint" })
end
svg.text(cells.LEFT, 10, ("The rule keeps the items below %d, which are shaded."):format(cells.LIMIT), { anchor = "start" })
cells.row(45, "input", cells.ITEMS, "indigo", cells.flags)
result(87, "select", cells.keepers, "indigo", "the keepers")
svg.pause()
result(124, "indices", indices, "teal", "where they were")
svg.pause()
result(161, "split", cells.keepers, "indigo", "the keepers,")
result(192, "", rejects, "ink", "and the rejects")
svg.finish(223)
