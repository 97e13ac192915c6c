-- A lost update, in steps: two loads, two stores, and then the same additions made atomically.
local svg = require "svg"
local LEFT, STEP, START = 80, 86, 7
local ATOMIC_LEFT, ATOMIC_STEP = LEFT + 4 * STEP + 16, 100

local function access(x, width, thread, action, counter)
  svg.box(x, 30 + 38 * thread, width - 4, 32, { colour = thread == 0 and "indigo" or "teal" }, action)
  svg.box(x + width / 2 - 20, 108, 36, 28, { colour = "faint" }, counter)
end

for row, name in ipairs { "thread A", "thread B", "counter" } do
  svg.text(LEFT - 10, 8 + 38 * row, name, { anchor = "end" })
end
svg.text(LEFT, 11, "With +=", { anchor = "start", bold = true })
svg.text(LEFT - 10, 152, "time", { anchor = "end", colour = "faint" })
svg.arrow(LEFT, 152, LEFT + 4 * STEP - 4, 152)
for thread = 0, 1 do
  access(LEFT + thread * STEP, STEP, thread, "load " .. START, START)
end
svg.pause()

for thread = 0, 1 do
  access(LEFT + (2 + thread) * STEP, STEP, thread, "store " .. START + 1, START + 1)
end
svg.text(LEFT + 4 * STEP - 4, 11, "one update is lost", { anchor = "end", colour = "madder", bold = true })
svg.pause()

svg.line(ATOMIC_LEFT - 10, 0, ATOMIC_LEFT - 10, 160, { dashed = true })
svg.text(ATOMIC_LEFT, 11, "With atomicAdd", { anchor = "start", bold = true })
svg.arrow(ATOMIC_LEFT, 152, 636, 152)
for thread = 0, 1 do
  local old = START + thread
  access(ATOMIC_LEFT + thread * ATOMIC_STEP, ATOMIC_STEP, thread, ("%d to %d"):format(old, old + 1), old + 1)
end
svg.finish(162)
