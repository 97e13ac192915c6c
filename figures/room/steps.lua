-- The Collatz paths in half of the first warp, and then the time that the warp takes.
local svg = require "svg"
local LEFT, TOP, CELL, SCALE, FIRST, LAST = 94, 26, 34, 1.3, 17, 32

local function steps_to_one(x)
  return x == 1 and 0 or 1 + steps_to_one(x % 2 == 0 and x // 2 or 3 * x + 1)
end

local longest = 0
for start = 1, LAST do
  longest = math.max(longest, steps_to_one(start))
end
local bottom = TOP + longest * SCALE

local function paths()
  for start = FIRST, LAST do
    local x, count = LEFT + (start - FIRST) * CELL, steps_to_one(start)
    svg.box(x + 5, TOP, CELL - 10, count * SCALE, { colour = count == longest and "madder" or "indigo", solid = true })
  end
end

svg.text(LEFT - 8, 11, "number", { anchor = "end", colour = "faint" })
svg.text(LEFT - 8, bottom + 14, "steps", { anchor = "end", colour = "faint" })
for start = FIRST, LAST do
  local x = LEFT + (start - FIRST + 0.5) * CELL
  svg.text(x, 11, start)
  svg.text(x, bottom + 14, steps_to_one(start))
end
svg.arrow(LEFT - 16, TOP + 4, LEFT - 16, bottom - 4)
svg.text(LEFT - 24, (TOP + bottom) / 2, "time", { anchor = "end", colour = "faint" })
svg.briefly(paths)
svg.pause()

svg.box(LEFT, TOP, (LAST - FIRST + 1) * CELL, longest * SCALE, { colour = "faint" })
paths()
svg.text(LEFT + 5 * CELL, 100, "Grey: the lane is switched off.")
svg.text(LEFT + 5 * CELL, 126, ("The warp makes %d steps (red)."):format(longest), { bold = true, colour = "madder" })
svg.finish(bottom + 26)
