-- Warp aggregation on 8 lanes, in five steps: the ballot, the atomic, the shuffle, the ranks and the places.
local lanes = require "lanes"
local svg = require "svg"
local VOTES, COUNTER = 0x5A, 700

local keep, base, rank, place, count, leader = lanes.bits(VOTES), {}, {}, {}, 0, nil
for i = 1, 8 do
  if keep[i] == "1" then
    base[i], rank[i], place[i] = COUNTER, count, COUNTER + count
    count, leader = count + 1, leader or i - 1
  end
end

lanes.show(8)
lanes.row("keep", keep, "indigo", keep)
svg.pause()
lanes.remark(("leader, lane %d: base = atomicAdd(count, %d) = %d"):format(leader, count, COUNTER))
svg.pause()
lanes.row("base, shuffled", base, "madder")
svg.pause()
lanes.row("rank", rank, "teal")
svg.pause()
lanes.row("base + rank", place, "indigo")
lanes.finish()
