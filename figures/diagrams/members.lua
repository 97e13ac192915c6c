-- A ballot outside a branch, used as the mask of a ballot inside it.
local lanes = require "lanes"

local members, large, inside = 0, 0, {}
for lane = 0, 31 do
  local odd = lane % 2 == 1
  members = members | (odd and 1 << lane or 0)
  large = large | (odd and lane >= 16 and 1 << lane or 0)
  inside[lane + 1] = not odd and "." or lane >= 16 and "1" or "0"
end
lanes.row("odd", lanes.bits(members), "indigo", lanes.bits(members))
lanes.remark(("all 32 lanes vote: members = 0x%08X"):format(members))
lanes.row("lane ≥ 16", inside, "madder", inside)
lanes.remark(("only the members vote: large = 0x%08X"):format(large))
lanes.finish()
