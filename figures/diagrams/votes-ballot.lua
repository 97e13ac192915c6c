-- A ballot, and its count.
local lanes = require "lanes"
local run = lanes.recorded

lanes.row("item", run.items, "indigo", run.keep)
lanes.row("keep", run.keep, "indigo", run.keep)
lanes.moves(function(lane)
  return run.keep[lane + 1] == "1" and lane or nil
end)
lanes.row("bits of votes", lanes.bits(run.ballot[1]), "madder", lanes.bits(run.ballot[1]))
lanes.remark(("votes = %s, count = %s, in every lane"):format(run.ballot[1], run.count[1]))
lanes.finish()
