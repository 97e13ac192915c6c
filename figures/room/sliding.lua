-- The samples that each tap weighs, for four outputs in a row, a tap to a step.
local svg = require "svg"
local LEFT, CELL, HEIGHT, OUTPUTS, TAPS = 132, 72, 28, 4, 4

svg.text(0, 10, ("A thread’s window, cut down to %d outputs y and %d taps."):format(OUTPUTS, TAPS), { anchor = "start" })
svg.text(LEFT - 10, 46, "samples", { anchor = "end" })
for sample = 1 - TAPS, OUTPUTS - 1 do
  svg.box(LEFT + (sample + TAPS - 1) * CELL, 32, CELL, HEIGHT, { colour = "indigo", mono = true }, ("x[%d]"):format(sample))
end
for tap = 0, TAPS - 1 do
  local y = 72 + 33 * tap
  if tap > 0 then
    svg.pause()
  end
  svg.text(LEFT - 10, y + HEIGHT / 2, ("× tap %d, add to"):format(tap), { anchor = "end" })
  for output = 0, OUTPUTS - 1 do
    svg.box(LEFT + (TAPS - 1 + output - tap) * CELL, y, CELL, HEIGHT, { colour = "teal", mono = true }, ("y[%d]"):format(output))
  end
end
svg.text(LEFT, 214, ("%d samples, held in registers, serve %d multiply-adds."):format(OUTPUTS + TAPS - 1, OUTPUTS * TAPS),
  { anchor = "start" })
svg.finish(225)
