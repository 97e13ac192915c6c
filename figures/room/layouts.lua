-- The same three records, stored by rows and then by columns.
local svg = require "svg"
local FIELDS = { { name = "id", colour = "indigo" }, { name = "price", colour = "madder" }, { name = "size", colour = "teal" } }
local ROWS, CELL, HEIGHT = 3, 70, 30

local function cell(x, y, width, field, row)
  svg.box(x, y, width, HEIGHT, { colour = field.colour }, field.name .. " " .. row)
end

svg.text(4, 11, "Array of structures: a row’s fields lie together", { anchor = "start", bold = true })
for row = 0, ROWS - 1 do
  for f, field in ipairs(FIELDS) do
    cell(4 + (row * #FIELDS + f - 1) * CELL, 28, CELL, field, row)
  end
  svg.span(8 + row * #FIELDS * CELL, (row + 1) * #FIELDS * CELL, 68, "row " .. row)
end
svg.pause()
svg.text(4, 128, "Structure of arrays: each column has its own array", { anchor = "start", bold = true })
for f, field in ipairs(FIELDS) do
  local left = 4 + (f - 1) * (ROWS * CELL + 6)
  for row = 0, ROWS - 1 do
    cell(left + row * (CELL - 4), 145, CELL - 4, field, row)
  end
  svg.span(left + 2, left + ROWS * (CELL - 4) - 2, 185, ("the column of %ss"):format(field.name))
end
svg.finish(214)
