-- A column with nulls and its validity bitmap, and then a slice that starts inside a byte.
local cells = require "cells"
local svg = require "svg"
cells.LEFT, cells.WIDTH, cells.HEIGHT = 94, 34, 28
local FIRST, LENGTH, NULLS = 3, 10, { [1] = true, [4] = true, [9] = true, [10] = true }

local values, bits = {}, {}
svg.text(cells.LEFT - 10, 52, "row", { anchor = "end", size = 15, colour = "faint" })
for i, item in ipairs(cells.ITEMS) do
  values[i], bits[i] = NULLS[i - 1] and "?" or item, NULLS[i - 1] and 0 or 1
  svg.text(cells.middle(i), 52, i - 1, { size = 15, colour = "faint" })
end
cells.row(64, "values", values, "indigo", bits)
cells.row(100, "validity", bits, "weld", bits)
for byte = 0, 1 do
  svg.span(cells.middle(8 * byte + 0.6), cells.middle(8 * byte + 8.4), 138, ("byte %d, lowest bit first"):format(byte))
end
svg.pause()
local from, to = cells.middle(FIRST + 0.5), cells.middle(FIRST + LENGTH + 0.5)
svg.span(from, to, 8, ("a slice: first = %d, n = %d"):format(FIRST, LENGTH), { colour = "madder", bold = true })
svg.line(from, 8, from, 132, { colour = "madder" })
svg.line(to, 8, to, 132, { colour = "madder" })
svg.finish(168)
