-- Compaction within one warp.
local lanes = require "lanes"
local run = lanes.recorded

local source = {}
for lane = 0, 31 do
  if run.keep[lane + 1] == "1" then
    source[tonumber(run.rank[lane + 1])] = lane
  end
end
lanes.row("rank", run.rank, "teal", run.keep)
lanes.row("item", run.items, "indigo", run.keep)
lanes.moves(function(place)
  return source[place]
end, 60)
lanes.row("out", run.packed, "indigo")
lanes.finish()
