-- The fetches of a constant load in 16 lanes: one for one address, then four, one to a step.
local svg = require "svg"
local LEFT, CELL, ROW, SHOWN = 222, 26, 28, 16

local function draw_load(top, code, distinct, colour)
  svg.text(2, top + 13, code, { anchor = "start", mono = true })
  for fetch = 0, distinct - 1 do
    if fetch > 0 then
      svg.pause()
    end
    local y = top + ROW * fetch
    svg.text(LEFT - 8, y + 13, "fetch " .. fetch + 1, { anchor = "end" })
    for lane = 0, SHOWN - 1 do
      local is_served = lane % distinct == fetch
      svg.box(LEFT + lane * CELL, y, CELL, ROW - 3, { colour = is_served and colour or "ink" }, is_served and fetch or nil)
    end
  end
end

svg.text(LEFT - 8, 8, "lane", { anchor = "end", colour = "faint" })
for lane = 0, SHOWN - 1 do
  svg.text(LEFT + (lane + 0.5) * CELL, 8, lane, { size = 15, colour = "faint" })
end
draw_load(22, "table[0]", 1, "indigo")
svg.pause()
draw_load(64, "table[lane % 4]", 4, "madder")
svg.finish(64 + 4 * ROW)
