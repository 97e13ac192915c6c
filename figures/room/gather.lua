-- Selecting by flags, in four steps: the flags, the list of offsets, the loads, and the output.
local cells = require "cells"
local svg = require "svg"
cells.LEFT, cells.WIDTH, cells.HEIGHT = 94, 34, 27
local FLAGS, LIST, ITEMS, OUTPUT = 20, 78, 136, 194

local flags, offsets, loaded, kept = {}, {}, {}, {}
svg.text(cells.LEFT - 10, 9, "offset", { anchor = "end", size = 15, colour = "faint" })
for i, item in ipairs(cells.ITEMS) do
  flags[i], loaded[i] = item < 30 and 1 or 0, item < 30 and item or ""
  if flags[i] == 1 then
    offsets[#offsets + 1], kept[#kept + 1] = i - 1, item
  end
  svg.text(cells.middle(i), 9, i - 1, { size = 15, colour = "faint" })
end

local function remark(y, text)
  svg.text(638, y + cells.HEIGHT / 2, text, { anchor = "end", size = 15, colour = "faint" })
end

cells.row(FLAGS, "flags", flags, "weld", flags)
svg.pause()
cells.row(LIST, "list", offsets, "teal")
remark(LIST, "the keepers’ offsets, in shared memory")
for place, offset in ipairs(offsets) do
  svg.arrow(cells.middle(offset + 1), FLAGS + cells.HEIGHT, cells.middle(place), LIST - 1)
end
svg.pause()
cells.row(ITEMS, "items", loaded, "indigo", flags)
for place, offset in ipairs(offsets) do
  svg.arrow(cells.middle(place), LIST + cells.HEIGHT, cells.middle(offset + 1), ITEMS - 1, { dashed = true })
end
remark(OUTPUT, "the blank items are never loaded")
svg.pause()
cells.row(OUTPUT, "output", kept, "indigo")
for place, offset in ipairs(offsets) do
  svg.arrow(cells.middle(offset + 1), ITEMS + cells.HEIGHT, cells.middle(place), OUTPUT - 1)
end
svg.finish(224)
