-- The first 16 lanes of a ballot, in four steps: items, predicates, bits, and the word as it is written.
local lanes = require "lanes"
local svg = require "svg"
local run = lanes.recorded
local votes = tonumber(run.ballot[1])
local bits = lanes.bits(votes)

local written = ""
for lane = 15, 0, -1 do
  written = written .. bits[lane + 1] .. (lane % 4 == 0 and " " or "")
end

lanes.show(16)
lanes.row("item", run.items, "indigo", {})
svg.pause()
lanes.row("item ≥ 60", run.keep, "indigo", run.keep)
svg.pause()
lanes.moves(function(lane)
  return lane
end, 16)
lanes.row("bits of votes", bits, "madder", bits)
svg.pause()
lanes.remark(("bits 15 to 0: %s= 0x%04X"):format(written, votes & 0xFFFF))
lanes.remark(("all 32 bits: votes = %s, in every lane"):format(run.ballot[1]))
lanes.finish()
