-- Two shuffles within segments of eight lanes.
-- needs word("shuffles.txt", "^offered ")
local lanes = require "lanes"
local run = lanes.recorded

local segments = {}
for lane = 0, 31 do
  segments[lane + 1] = lane // 8 % 2 == 0 and "indigo" or "weld"
end
lanes.row("value", run.offered, segments)
lanes.moves(function(lane)
  return lane // 8 * 8 + 2
end)
lanes.row("from lane 2", run["from_2/8"], segments)
lanes.gap()
lanes.row("value", run.offered, segments)
lanes.moves(function(lane)
  return lane % 8 < 2 and lane or lane - 2
end)
lanes.row("up by 2", run["up_2/8"], segments)
lanes.finish()
