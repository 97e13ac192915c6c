-- A compaction of sixteen items, with a key.
local cells = require "cells"
local svg = require "svg"
local OUT, KEY = 80, 124

cells.row(2, "in", cells.ITEMS, "indigo", cells.flags)
cells.scatter(2 + cells.HEIGHT, OUT - 1)
cells.row(OUT, "out", cells.keepers, "indigo")
svg.text(cells.middle(#cells.keepers + 1), OUT + 12, "count = " .. #cells.keepers, { anchor = "start" })

svg.box(cells.LEFT, KEY - 8, 16, 16, { colour = "indigo" })
svg.text(cells.LEFT + 24, KEY, ("a keeper: it passes the predicate, item < %d"):format(cells.LIMIT), { anchor = "start" })
svg.box(500, KEY - 8, 16, 16, {})
svg.text(524, KEY, "dropped", { anchor = "start" })
svg.finish(KEY + 16)
