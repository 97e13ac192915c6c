-- Flags, scan and scatter in steps, with one element of the scan worked out first.
local cells = require "cells"
local svg = require "svg"
local IN, FLAGS, SCAN, OUT, CAPTION, KEY = 2, 34, 76, 142, 190, 220
local WORKED = 6

local function caption(text)
  svg.briefly(function()
    svg.text(320, CAPTION, text, { bold = true })
  end)
end

cells.row(IN, "in", cells.ITEMS, "indigo", cells.flags)
cells.row(FLAGS, "flags", cells.flags, "indigo", cells.flags)
svg.box(190, KEY - 8, 16, 16, { colour = "indigo" })
svg.text(214, KEY, "a keeper: item < " .. cells.LIMIT, { anchor = "start" })
svg.box(390, KEY - 8, 16, 16, {})
svg.text(414, KEY, "dropped", { anchor = "start" })
caption "Give each item a flag: 1 to keep it, and 0 to drop it."
svg.pause()

svg.briefly(function()
  local under, last = FLAGS + cells.HEIGHT + 5, cells.middle(WORKED - 1)
  cells.row(SCAN, "scan", { table.unpack(cells.places, 1, WORKED) }, "indigo", cells.flags)
  svg.span(cells.LEFT, last + cells.WIDTH / 2, under, "", { colour = "madder" })
  svg.arrow(last + cells.WIDTH / 2, under, cells.middle(WORKED), SCAN - 1, { colour = "madder" })
end)
local earlier_flags = table.concat(cells.flags, " + ", 1, WORKED - 1)
caption(("An exclusive scan adds up the earlier flags: %s = %d."):format(earlier_flags, cells.places[WORKED]))
svg.pause()

cells.row(SCAN, "scan", cells.places, "indigo", cells.flags)
caption "Every item gets a place, whether it is kept or not."
svg.pause()

cells.scatter(SCAN + cells.HEIGHT, OUT - 1)
cells.row(OUT, "out", cells.keepers, "indigo")
caption "Scatter: each keeper is written to its place."
svg.finish(KEY + 14)
