-- Ranks in the first 16 lanes, in five steps: the ballot, one lane's mask, the AND, the count, and every rank.
local lanes = require "lanes"
local svg = require "svg"
local run = lanes.recorded
local LANE = 11
local lower = (1 << LANE) - 1
local counted = tonumber(run.ballot[1]) & lower

lanes.show(16)
lanes.row("bits of votes", run.keep, "madder", run.keep)
svg.pause()
lanes.row(("lanes below %d"):format(LANE), lanes.bits(lower), "weld", lanes.bits(lower))
svg.pause()
lanes.row("AND of the two", lanes.bits(counted), "madder", lanes.bits(counted))
svg.pause()
svg.text(lanes.middle(-0.5) - 8, lanes.top() + 9, "in lane " .. LANE, { anchor = "end" })
lanes.remark(("rank_among(votes) = __popc(votes & 0x%04X) = %s"):format(lower, run.rank[LANE + 1]))
svg.pause()
lanes.row("every rank", run.rank, "teal", run.keep)
lanes.finish()
