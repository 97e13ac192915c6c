-- Three shuffles of the first 8 lanes, one in each step, with an arrow from each source.
-- The recorded values are drawn as letters, since 41 is both lane 1's value and 40 XOR 1.
local lanes = require "lanes"
local svg = require "svg"
local run = lanes.recorded
local SHOWN, DROP, HEIGHT = 8, 40, 29

local function letters(values)
  local result = {}
  for lane = 1, SHOWN do
    result[lane] = string.char(("A"):byte() + tonumber(values[lane]) - tonumber(run.offered[1]))
  end
  return result
end

local shuffles = {
  { "from lane 5", "__shfl_sync(ALL_LANES, value, 5)", run.from_5, function() return 5 end },
  { "up by 2", "__shfl_up_sync(ALL_LANES, value, 2)", run.up_2, function(lane) return lane >= 2 and lane - 2 or lane end },
  { "lane XOR 1", "__shfl_xor_sync(ALL_LANES, value, 1)", run.xor_1, function(lane) return lane ~ 1 end },
}

lanes.show(SHOWN)
lanes.row("value", letters(run.offered), "indigo")
local left, cell, top = lanes.middle(-0.5), lanes.middle(1) - lanes.middle(0), lanes.top() + DROP
for step, shuffle in ipairs(shuffles) do
  local name, call, result, source_of = table.unpack(shuffle)
  if step > 1 then
    svg.pause()
  end
  svg.briefly(function()
    svg.text(left - 8, top + HEIGHT / 2, name, { anchor = "end" })
    for lane = 0, SHOWN - 1 do
      svg.arrow(lanes.middle(source_of(lane)), lanes.top() - 5, lanes.middle(lane), top - 1)
      svg.box(left + lane * cell, top, cell, HEIGHT, { colour = "teal", size = 17 }, letters(result)[lane + 1])
    end
    svg.text(left, top + HEIGHT + 18, call, { anchor = "start", mono = true, size = 18 })
  end)
end
svg.finish(top + HEIGHT + 32)
