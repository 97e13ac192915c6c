-- The five steps of a scan.
local lanes = require "lanes"
local run = lanes.recorded

lanes.row("value", run.values, "indigo", lanes.bits(1))
for step = 0, 4 do
  local distance = 1 << step
  lanes.moves(function(lane)
    return lane == 31 and lane - distance or nil
  end, 12)
  lanes.row("distance " .. distance, run["scan_" .. distance], "indigo", lanes.bits((1 << 2 * distance) - 1))
end
lanes.finish()
