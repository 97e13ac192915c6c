-- Count, scan and write on tiles of four, with the scan of the counts made one base at a time.
local cells = require "cells"
local svg = require "svg"
local COLOURS, ITEMS_PER_TILE = { [0] = "indigo", "madder", "weld", "teal" }, 4
local IN, COUNTS, BASES, OUT, CAPTION, KEY = 20, 62, 102, 152, 198, 226
local HALF = cells.WIDTH / 2

local function middle(tile)
  return cells.LEFT + (tile + 0.5) * ITEMS_PER_TILE * cells.WIDTH
end

local function base_of(tile)
  return cells.places[tile * ITEMS_PER_TILE + 1] or #cells.keepers
end

local function count_of(tile)
  return base_of(tile + 1) - base_of(tile)
end

cells.row(IN, "in", cells.ITEMS, function(i)
  return COLOURS[(i - 1) // ITEMS_PER_TILE]
end, cells.flags)
cells.label(COUNTS, "counts")
for tile = 0, #COLOURS do
  local x, reach, style = middle(tile), ITEMS_PER_TILE * HALF - 4, { colour = COLOURS[tile] }
  svg.text(x, 8, "tile " .. tile, style)
  svg.line(x - reach, IN + cells.HEIGHT + 4, x + reach, IN + cells.HEIGHT + 4, style)
  svg.arrow(x, IN + cells.HEIGHT + 4, x, COUNTS - 1, style)
  svg.box(x - HALF, COUNTS, cells.WIDTH, cells.HEIGHT, style, count_of(tile))
  svg.box(cells.LEFT + 16 * tile, KEY - 8, 16, 16, style)
end
svg.text(cells.LEFT + 72, KEY, ("keepers (item < %d), in their tile’s colour"):format(cells.LIMIT), { anchor = "start" })
svg.box(500, KEY - 8, 16, 16, {})
svg.text(524, KEY, "dropped", { anchor = "start" })
svg.caption(CAPTION, "Count: each tile stores only its number of keepers.")
svg.pause()

cells.label(BASES, "bases")
for tile = 0, #COLOURS do
  local x, last = middle(tile), tile - 1
  svg.box(x - HALF, BASES, cells.WIDTH, cells.HEIGHT, { colour = COLOURS[tile] }, base_of(tile))
  if tile == 0 then
    svg.caption(CAPTION, "Scan: a base counts the keepers of earlier tiles. Tile 0 has none before it.")
  else
    svg.arrow(middle(last) + HALF, COUNTS + 14, x - HALF - 1, BASES + 6)
    svg.arrow(middle(last) + HALF, BASES + 15, x - HALF - 1, BASES + 15)
    svg.caption(CAPTION, "Scan: tile %d’s base + its count = %d + %d = %d, the base of tile %d.",
      last, base_of(last), count_of(last), base_of(tile), tile)
  end
  svg.pause()
end

local colour_of_place = {}
for tile = 0, #COLOURS do
  for rank = 1, count_of(tile) do
    colour_of_place[base_of(tile) + rank] = COLOURS[tile]
  end
  if count_of(tile) > 0 then
    svg.arrow(middle(tile), BASES + cells.HEIGHT, cells.middle(base_of(tile) + 1), OUT - 2, { colour = COLOURS[tile] })
  end
end
cells.row(OUT, "out", cells.keepers, function(i)
  return colour_of_place[i]
end)
svg.caption(CAPTION, "Write: each tile reads its items again, and writes from its base.")
svg.finish(KEY + 13)
