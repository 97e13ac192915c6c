-- The turns that a constant load takes, for one address and for four.
local svg = require "svg"
local LEFT, CELL = 94, 17
local COLOURS = { [0] = "indigo", "madder", "teal", "weld" }

local function load(top, title, distinct)
  svg.text(LEFT, top + 8, title, { anchor = "start", mono = true })
  for turn = 0, distinct - 1 do
    local y = top + 20 + 22 * turn
    svg.text(LEFT - 8, y + 9, "turn " .. turn + 1, { anchor = "end", size = 11.5 })
    for lane = 0, 31 do
      local served = lane % distinct == turn
      svg.box(LEFT + lane * CELL, y, CELL, 18, { colour = served and COLOURS[turn] or "ink", size = 10 }, served and turn or nil)
    end
  end
end

load(0, "table[0]", 1)
load(54, "table[lane % 4]", 4)
svg.finish(160)
