-- Warp aggregation, worked through for one ballot.
local lanes = require "lanes"
local VOTES, COUNTER = 0x04200848, 700

local keep, rank, base, place, count = lanes.bits(VOTES), {}, {}, {}, 0
for i = 1, 32 do
  if keep[i] == "1" then
    rank[i], base[i], place[i] = tostring(count), tostring(COUNTER), tostring(COUNTER + count)
    count = count + 1
  end
end
lanes.row("keep", keep, "indigo", keep)
lanes.remark(("the leader: atomicAdd(count, %d) returns %d"):format(count, COUNTER))
lanes.row("base, shuffled", base, "madder")
lanes.row("rank", rank, "teal")
lanes.row("place", place, "indigo")
lanes.finish()
