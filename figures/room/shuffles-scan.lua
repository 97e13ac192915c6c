-- A scan of the first 8 lanes, with a step for each distance. A coloured lane has its final sum.
local lanes = require "lanes"
local svg = require "svg"
local run = lanes.recorded

lanes.show(8)
lanes.row("value", run.values, "indigo", lanes.bits(1))
for _, distance in ipairs { 1, 2, 4 } do
  svg.pause()
  lanes.moves(function(lane)
    return lane >= distance and lane - distance or nil
  end, 12 + 4 * distance)
  lanes.row("distance " .. distance, run["scan_" .. distance], "indigo", lanes.bits((1 << 2 * distance) - 1))
end
lanes.finish()
