-- Flags, scan and scatter in steps, with one element of the scan worked out first.
local cells = require "cells"
local svg = require "svg"
local IN, FLAGS, SCAN, OUT, CAPTION, KEY = 2, 34, 76, 142, 190, 220
local WORKED = 6

cells.row(IN, "in", cells.ITEMS, "indigo", cells.flags)
cells.row(FLAGS, "flags", cells.flags, "indigo", cells.flags)
svg.box(190, KEY - 8, 16, 16, { colour = "indigo" })
svg.text(214, KEY, "a keeper: item < " .. cells.LIMIT, { anchor = "start" })
svg.box(390, KEY - 8, 16, 16, {})
svg.text(414, KEY, "dropped", { anchor = "start" })
svg.caption(CAPTION, "Give each item a flag: 1 to keep it, and 0 to drop it.")
svg.pause()

svg.briefly(function()
  local under, last = FLAGS + cells.HEIGHT + 5, cells.middle(WORKED - 1)
  cells.row(SCAN, "scan", { table.unpack(cells.places, 1, WORKED) }, "indigo", cells.flags)
  svg.span(cells.LEFT, last + cells.WIDTH / 2, under, "", { colour = "madder" })
  svg.arrow(last + cells.WIDTH / 2, under, cells.middle(WORKED), SCAN - 1, { colour = "madder" })
end)
local earlier_flags = table.concat(cells.flags, " + ", 1, WORKED - 1)
svg.caption(CAPTION, "An exclusive scan adds up the earlier flags: %s = %d.", earlier_flags, cells.places[WORKED])
svg.pause()

cells.row(SCAN, "scan", cells.places, "indigo", cells.flags)
svg.caption(CAPTION, "Every item gets a place, whether it is kept or not.")
svg.pause()

cells.scatter(SCAN + cells.HEIGHT, OUT - 1)
cells.row(OUT, "out", cells.keepers, "indigo")
svg.caption(CAPTION, "Scatter: each keeper is written to its place.")
svg.finish(KEY + 14)
