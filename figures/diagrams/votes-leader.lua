-- The leader of a ballot.
local lanes = require "lanes"
local run = lanes.recorded
local leader = tonumber(run.leader[1])

lanes.row("bits of votes", run.keep, "indigo", run.keep)
lanes.row("is leader", lanes.bits(1 << leader), "madder", lanes.bits(1 << leader))
lanes.remark(("__ffs(%s) = %d, so the leader is lane %d"):format(run.ballot[1], leader + 1, leader))
lanes.finish()
