-- The first 16 lanes of a ballot, in three steps: items, predicates, and the word.
local lanes = require "lanes"
local svg = require "svg"
local run = lanes.recorded

lanes.show(16)
lanes.row("item", run.items, "indigo", {})
svg.pause()
lanes.row("item ≥ 60", run.keep, "indigo", run.keep)
svg.pause()
lanes.moves(function(lane)
  return run.keep[lane + 1] == "1" and lane or nil
end, 20)
lanes.row("bits of votes", lanes.bits(run.ballot[1]), "madder", lanes.bits(run.ballot[1]))
lanes.remark(("these 16 bits of votes: 0x%04X"):format(tonumber(run.ballot[1]) & 0xFFFF))
lanes.finish()
