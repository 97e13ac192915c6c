-- One Collatz step in eight lanes, a row at a time: each side of the branch idles half of them.
local lanes = require "lanes"
local svg = require "svg"
local SHOWN, FIRST = 8, 2

local before, halved, tripled, after = {}, {}, {}, {}
for i = 1, SHOWN do
  local x = FIRST + i - 1
  before[i] = x
  if x % 2 == 0 then
    halved[i] = x // 2
  else
    tripled[i] = 3 * x + 1
  end
  after[i] = halved[i] or tripled[i]
end

lanes.show(SHOWN)
lanes.row("x", before, "indigo")
svg.pause()
lanes.row("even: x / 2", halved, "teal")
svg.pause()
lanes.row("odd: 3x + 1", tripled, "madder")
svg.pause()
lanes.row("reconverged", after, "indigo")
svg.finish(lanes.top())
