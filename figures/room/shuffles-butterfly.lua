-- A butterfly over the values of the first 8 lanes, with a step for each distance.
local lanes = require "lanes"
local svg = require "svg"
local SHOWN = 8
local sums = lanes.recorded.values

lanes.show(SHOWN)
lanes.row("value", sums, "indigo")
for _, distance in ipairs { 4, 2, 1 } do
  local before = sums
  sums = {}
  for lane = 0, SHOWN - 1 do
    sums[lane + 1] = tonumber(before[lane + 1]) + tonumber(before[(lane ~ distance) + 1])
  end
  svg.pause()
  lanes.moves(function(lane)
    return lane ~ distance
  end, 12 + 5 * distance)
  lanes.row("distance " .. distance, sums, "indigo")
end
lanes.finish()
