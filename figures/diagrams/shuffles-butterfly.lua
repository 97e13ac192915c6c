-- The five steps of a butterfly reduction.
-- needs word("shuffles.txt", "^fly_1 ")
local lanes = require "lanes"
local run = lanes.recorded

lanes.row("value", run.values, "indigo")
for step = 4, 0, -1 do
  local distance = 1 << step
  lanes.moves(function(lane)
    return lane < 2 * distance and lane ~ distance or nil
  end, 14 + 2 * distance)
  lanes.row("distance " .. distance, run["fly_" .. distance], step == 0 and "madder" or "indigo")
end
lanes.finish()
