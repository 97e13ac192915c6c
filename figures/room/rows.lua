-- A warp-striped tile in three steps: the slices, one load, and one thread's items.
local svg = require "svg"
local LEFT, SLICE, CELL, HEIGHT, TOP = 70, 71, 72, 24, 86
local WARPS, ROWS, OUR_WARP, OUR_LANE = 8, 16, 1, 2
local DRAWN_LANES, DRAWN_ROWS = { 0, 1, 2, false, 31 }, { 0, 1, false, ROWS - 1 }
local RIGHT, BOTTOM = LEFT + #DRAWN_LANES * CELL, TOP + #DRAWN_ROWS * HEIGHT

local function draw_row(line, marked_lane)
  local row, y = DRAWN_ROWS[line], TOP + (line - 1) * HEIGHT
  for column, lane in ipairs(DRAWN_LANES) do
    local style = { colour = lane == marked_lane and "madder" or "indigo", heavy = lane == marked_lane }
    svg.box(LEFT + (column - 1) * CELL, y, CELL, HEIGHT, style, lane and row and (OUR_WARP * ROWS + row) * 32 + lane or "…")
  end
  svg.text(LEFT - 10, y + HEIGHT / 2, row and "row " .. row or "", { anchor = "end" })
end

svg.text(LEFT, 9, ("A block’s tile: %d slices of %d items, one per warp"):format(WARPS, ROWS * 32), { anchor = "start" })
svg.text(LEFT - 10, 22 + HEIGHT / 2, "tile", { anchor = "end" })
for warp = 0, WARPS - 1 do
  svg.box(LEFT + warp * SLICE, 22, SLICE, HEIGHT, { colour = warp == OUR_WARP and "indigo" or "ink" }, "warp " .. warp)
end
svg.pause()

svg.line(LEFT + OUR_WARP * SLICE, 22 + HEIGHT, LEFT, TOP - 22, { dashed = true })
svg.line(LEFT + (OUR_WARP + 1) * SLICE, 22 + HEIGHT, RIGHT, TOP - 22, { dashed = true })
for column, lane in ipairs(DRAWN_LANES) do
  svg.text(LEFT + (column - 0.5) * CELL, TOP - 11, lane and "lane " .. lane or "", { colour = "faint" })
end
svg.briefly(function()
  draw_row(1)
end)
svg.text(RIGHT + 10, TOP + HEIGHT / 2, "← one coalesced load", { anchor = "start", colour = "indigo" })
svg.text(RIGHT + 10, BOTTOM - 34, "Numbers are positions", { anchor = "start", colour = "faint" })
svg.text(RIGHT + 10, BOTTOM - 14, "in the tile.", { anchor = "start", colour = "faint" })
svg.pause()

for line = 1, #DRAWN_ROWS do
  draw_row(line, OUR_LANE)
end
svg.text(LEFT + (OUR_LANE + 0.5) * CELL, BOTTOM + 14, ("one thread’s %d items"):format(ROWS), { colour = "madder" })
svg.finish(BOTTOM + 26)
