-- Lanes 12 to 19, in two steps: a ballot outside a branch, and one inside that has it as its mask.
local svg = require "svg"
local FIRST, SHOWN, LEFT, CELL, HEIGHT = 12, 8, 126, 64, 29

local members, large = 0, 0
for lane = 1, 31, 2 do
  members = members | 1 << lane
  large = large | (lane >= 16 and 1 << lane or 0)
end

local function middle(lane)
  return LEFT + (lane - FIRST + 0.5) * CELL
end

local function ballot(y, predicate, mask, votes, colour, result)
  svg.text(LEFT - 8, y + HEIGHT / 2, predicate, { anchor = "end" })
  for lane = FIRST, FIRST + SHOWN - 1 do
    local vote, is_present = votes >> lane & 1, mask >> lane & 1 == 1
    local style = { colour = vote == 1 and colour or "ink", dashed = not is_present }
    svg.box(middle(lane) - CELL / 2, y, CELL, HEIGHT, style, is_present and vote or "absent")
  end
  svg.text(LEFT, y + HEIGHT + 15, result:format(votes), { anchor = "start", mono = true })
end

svg.text(LEFT - 8, 8, "8 of 32 lanes", { anchor = "end", colour = "faint" })
for lane = FIRST, FIRST + SHOWN - 1 do
  svg.text(middle(lane), 8, lane, { colour = "faint" })
end
ballot(22, "odd", 0xFFFFFFFF, members, "indigo", "all 32 lanes vote: members = 0x%08X")
svg.pause()
ballot(86, "lane ≥ 16", members, large, "madder", "only the members vote: large = 0x%08X")
svg.finish(142)
