-- The task of compaction on 8 lanes, in two steps: the items, and the keepers side by side.
local lanes = require "lanes"
local svg = require "svg"
local ITEMS, LEAST = { 71, 12, 45, 90, 63, 8, 77, 30 }, 60

local keep, keepers, source = {}, {}, {}
for i, item in ipairs(ITEMS) do
  keep[i] = item >= LEAST and "1" or "0"
  if item >= LEAST then
    source[#keepers] = i - 1
    keepers[#keepers + 1] = item
  end
end

lanes.show(8)
lanes.row("item", ITEMS, "indigo", keep)
svg.pause()
lanes.moves(function(place)
  return source[place]
end, 50)
lanes.row("out", keepers, "indigo")
lanes.finish()
