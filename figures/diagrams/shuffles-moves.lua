-- Three shuffles, with an arrow from each source.
-- needs word("shuffles.txt", "^offered ")
local lanes = require "lanes"
local run = lanes.recorded

local shuffles = {
  { "from lane 5", run.from_5, function(lane) return lane < 12 and 5 or nil end },
  { "up by 2", run.up_2, function(lane) return lane >= 2 and lane - 2 or lane end },
  { "XOR 1", run.xor_1, function(lane) return lane ~ 1 end },
}
for _, shuffle in ipairs(shuffles) do
  local name, result, source_of = table.unpack(shuffle)
  lanes.row("value", run.offered, "indigo")
  lanes.moves(source_of)
  lanes.row(name, result, "teal")
  lanes.gap()
end
lanes.finish()
