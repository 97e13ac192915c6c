-- The first 16 lanes of a ballot, in two steps: its bits, and its leader.
local lanes = require "lanes"
local svg = require "svg"
local run = lanes.recorded
local is_leader = lanes.bits(1 << tonumber(run.leader[1]))

lanes.show(16)
lanes.row("bits of votes", run.keep, "madder", run.keep)
svg.pause()
lanes.row("is leader", is_leader, "teal", is_leader)
lanes.finish()
