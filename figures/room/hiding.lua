-- Latency hiding, in three steps: what a scheduler issues with one warp, with two and with four.
local svg = require "svg"
local LEFT, ISSUING, WARPS, ROUNDS, ROW = 94, 68, 4, 2, 29
local COLOURS = { [0] = "indigo", "madder", "teal", "weld" }
local RIGHT, FOOT = LEFT + ROUNDS * WARPS * ISSUING, WARPS * ROW + 8

svg.text(LEFT - 8, FOOT + 13, "scheduler", { anchor = "end", bold = true })
for x = LEFT, RIGHT - 1, ISSUING do
  svg.box(x, FOOT, ISSUING, 26, {})
end
svg.text(LEFT - 8, FOOT + 40, "time", { anchor = "end", colour = "faint" })
svg.arrow(LEFT, FOOT + 40, RIGHT, FOOT + 40)

local function add_warp(warp)
  local y, style = 2 + ROW * warp, { colour = COLOURS[warp] }
  svg.text(LEFT - 8, y + 12, "warp " .. warp, { anchor = "end" })
  for x = LEFT + warp * ISSUING, RIGHT - 1, WARPS * ISSUING do
    local stall = math.min((WARPS - 1) * ISSUING, RIGHT - x - ISSUING)
    if stall > 0 then
      svg.box(x + ISSUING, y, stall, 24, { dashed = true }, "stalled")
    end
    svg.box(x, y, ISSUING, 24, style, "issues")
    svg.box(x, FOOT, ISSUING, 26, style, "warp " .. warp)
  end
end

local function mark_idle(warps)
  svg.briefly(function()
    for slot = 0, ROUNDS * WARPS - 1 do
      if slot % WARPS >= warps then
        svg.text(LEFT + (slot + 0.5) * ISSUING, FOOT + 13, "idle", { colour = "faint" })
      end
    end
  end)
  svg.pause()
end

add_warp(0)
mark_idle(1)
add_warp(1)
mark_idle(2)
add_warp(2)
add_warp(3)
svg.finish(FOOT + 50)
