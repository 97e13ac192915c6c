-- One window of a look-back, cut down to eight lanes, in steps: read, vote, ballot, and add.
local lanes = require "lanes"
local svg = require "svg"
local LANES, TILE, SLOW_LANE = 8, 40, 1
local STATUSES, KEEPERS = { "A", "A", "A", "A", "A", "P", "A", "P" }, { 6, 4, 2, 7, 5, 3, 1, 6 }
local EARLIER_KEEPERS, CAPTION, KEY = 127, 178, 208

local tiles, counts, states, colours, is_prefix = {}, {}, {}, {}, {}
local prefix, nearest = EARLIER_KEEPERS, nil
for i = LANES, 1, -1 do
  local has_prefix = STATUSES[i] == "P"
  prefix = prefix + KEEPERS[i]
  tiles[i], counts[i] = TILE - i, has_prefix and prefix or KEEPERS[i]
  states[i], colours[i] = STATUSES[i] .. " " .. counts[i], has_prefix and "teal" or "weld"
  is_prefix[i], nearest = has_prefix and "1" or "0", has_prefix and i - 1 or nearest
end

local function key(x, colour, letter, meaning)
  svg.box(x, KEY - 10, 22, 20, { colour = colour }, letter)
  svg.text(x + 30, KEY, meaning, { anchor = "start" })
end

lanes.show(LANES)
lanes.row("reads tile", tiles, "ink")
local states_top, cell = lanes.top(), lanes.middle(1) - lanes.middle(0)
lanes.row("state", states, colours)
svg.briefly(function()
  svg.box(lanes.middle(SLOW_LANE - 0.5), states_top, cell, 29, { size = 15 }, "empty")
end)
key(40, "weld", "A", "aggregate")
key(176, "teal", "P", "inclusive prefix")
svg.text(638, KEY, ("The warp is cut down to %d lanes."):format(LANES), { anchor = "end" })
svg.caption(CAPTION, "Tile %d looks back. A vote finds an empty state, so the warp reads again.", TILE)
svg.pause()

svg.caption(CAPTION, "Now no state in the window is empty.")
svg.pause()

lanes.row("ballot: is it P?", is_prefix, "teal", is_prefix)
svg.caption(CAPTION, "The ballot’s lowest 1 is the nearest prefix, in lane %d.", nearest)
svg.pause()

local terms, base = { table.unpack(counts, 1, nearest + 1) }, 0
for _, term in ipairs(terms) do
  base = base + term
end
lanes.row("added", terms, colours)
svg.caption(CAPTION, "Tile %d’s base is %s = %d.", TILE, table.concat(terms, " + "), base)
svg.finish(KEY + 16)
