-- Compaction of the first 16 lanes, in three steps: items, ranks, and the keepers at their ranks.
local lanes = require "lanes"
local svg = require "svg"
local run = lanes.recorded
local SHOWN = 16

local source, out = {}, {}
for lane = 0, SHOWN - 1 do
  if run.keep[lane + 1] == "1" then
    local rank = tonumber(run.rank[lane + 1])
    source[rank], out[rank + 1] = lane, run.packed[rank + 1]
  end
end

local indices = {}
for index = 0, SHOWN - 1 do
  indices[index + 1] = index
end

lanes.show(SHOWN)
lanes.row("item", run.items, "indigo", run.keep)
svg.pause()
lanes.row("rank", run.rank, "teal", run.keep)
svg.pause()
lanes.moves(function(place)
  return source[place]
end, 54)
lanes.row("out", out, "indigo")
svg.text(lanes.middle(-0.5) - 8, lanes.top() + 7, "index", { anchor = "end", colour = "faint" })
lanes.under(indices)
lanes.finish()
