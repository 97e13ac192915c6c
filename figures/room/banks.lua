-- The lanes that use the first 16 banks of shared memory, at four strides, one to a step.
local svg = require "svg"
local LEFT, CELL, HEIGHT, BANKS, SHOWN, DEEPEST = 80, 29, 22, 32, 16, 2

svg.text(LEFT - 8, 8, "bank", { anchor = "end", colour = "faint" })
for bank = 0, SHOWN - 1 do
  svg.text(LEFT + (bank + 0.5) * CELL, 8, bank, { size = 15, colour = "faint" })
end
svg.text(638, 8, "cycles", { anchor = "end", colour = "faint" })

local top = 20
for row, stride in ipairs { 1, 2, 32, 33 } do
  if row > 1 then
    svg.pause()
  end
  svg.text(LEFT - 8, top + HEIGHT / 2, "stride " .. stride, { anchor = "end" })
  for bank = 0, SHOWN - 1 do
    svg.box(LEFT + bank * CELL, top, CELL, HEIGHT, {})
  end
  local users, cycles = {}, 0
  for lane = 0, 31 do
    local bank = lane * stride % BANKS
    users[bank] = (users[bank] or 0) + 1
    cycles = math.max(cycles, users[bank])
    if bank < SHOWN and users[bank] <= DEEPEST then
      local style = { colour = users[bank] == 1 and "indigo" or "madder" }
      svg.box(LEFT + bank * CELL, top + (users[bank] - 1) * HEIGHT, CELL, HEIGHT, style, lane)
    end
  end
  if cycles > DEEPEST then
    svg.text(LEFT + CELL + 8, top + 1.5 * HEIGHT + 1, "and so on, to lane 31", { anchor = "start", colour = "madder" })
  end
  svg.text(614, top + HEIGHT / 2, cycles, { bold = true, colour = cycles > 1 and "madder" or "ink" })
  top = top + math.min(cycles, DEEPEST) * HEIGHT + 8
end
svg.finish(top - 6)
