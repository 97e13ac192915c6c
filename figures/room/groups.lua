-- The first 16 lanes as tiled partitions of 8, with each lane's rank in its group.
local lanes = require "lanes"
local svg = require "svg"
local SHOWN, SIZE, COLOURS = 16, 8, { "indigo", "teal" }

local ranks, colours = {}, {}
for lane = 0, SHOWN - 1 do
  ranks[lane + 1], colours[lane + 1] = lane % SIZE, COLOURS[lane // SIZE + 1]
end

lanes.show(SHOWN)
lanes.row("rank in group", ranks, colours)
for first = 0, SHOWN - 1, SIZE do
  svg.span(lanes.middle(first - 0.4), lanes.middle(first + SIZE - 0.6), lanes.top() + 4, "one group, if size is " .. SIZE)
end
svg.finish(lanes.top() + 32)
