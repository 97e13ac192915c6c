-- One round of the famous benchmark on every four-bit input, an operation to a step.
local round = require "round"
local svg = require "svg"
local CELL, STAGE, TOP = 20, 139, 30

local function draw(left, values)
  for bit = 3, 0, -1 do
    local digit = round.digit(values, bit)
    local style = { colour = digit == "?" and "madder" or "indigo", mono = true, size = 20 }
    svg.box(left + (3 - bit) * CELL, TOP + 10, CELL, 34, style, digit)
  end
end

local values = {}
for x = 0, 15 do
  values[x + 1] = x
end
draw(2, values)
svg.text(2 + 2 * CELL, TOP + 60, "any input", { colour = "faint" })
for stage, operation in ipairs(round.OPERATIONS) do
  local name, k = table.unpack(operation)
  local left = 2 + stage * STAGE
  svg.text(left - 30, 12, ("%s %d"):format(name, k), { bold = true })
  svg.text(left - 30, 36, ("%d%d%d%d"):format(k >> 3, k >> 2 & 1, k >> 1 & 1, k & 1), { mono = true })
  svg.arrow(left - 55, TOP + 27, left - 4, TOP + 27)
end
for stage, operation in ipairs(round.OPERATIONS) do
  svg.pause()
  local _, k, apply = table.unpack(operation)
  for i, value in ipairs(values) do
    values[i] = apply(value, k)
  end
  draw(2 + stage * STAGE, values)
end
local word = values[1] * 0x11111111
svg.text(2 + #round.OPERATIONS * STAGE + 2 * CELL, TOP + 60, "always " .. values[1], { colour = "faint" })
svg.text(320, TOP + 94, ("all 32 bits: 0x%08X = %d"):format(word, word), { mono = true, bold = true, size = 18 })
svg.finish(TOP + 108)
