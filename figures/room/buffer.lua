-- A poisoned output, before and after a kernel that misses one word and overruns by one.
local svg = require "svg"
local LEFT, CELL, WORDS, GUARD, MISSED = 94, 68, 4, 2, 2

local function steps_to_one(x)
  return x == 1 and 0 or 1 + steps_to_one(x % 2 == 0 and x // 2 or 3 * x + 1)
end

local function left_of(word)
  return LEFT + (word + GUARD) * CELL
end

svg.text(LEFT - 10, 17, "reference", { anchor = "end" })
svg.text(LEFT - 10, 57, "device", { anchor = "end" })
for word = 0, WORDS - 1 do
  svg.box(left_of(word), 2, CELL, 30, { colour = "teal" }, steps_to_one(word + 1))
end
for word = -GUARD, WORDS + GUARD - 1 do
  svg.box(left_of(word), 42, CELL, 30, { colour = "faint" }, "poison")
end
svg.span(left_of(-GUARD), left_of(0), 108, "guard zone")
svg.span(left_of(0), left_of(WORDS), 108, "the output")
svg.span(left_of(WORDS), left_of(WORDS + GUARD), 108, "guard zone")
svg.pause()

for word = 0, WORDS do
  local bug = word == MISSED and "skipped" or word == WORDS and "overrun"
  local style = { colour = bug and "madder" or "indigo", heavy = bug }
  svg.box(left_of(word), 42, CELL, 30, style, word == MISSED and "poison" or steps_to_one(word + 1))
  if bug then
    svg.text(left_of(word + 0.5), 86, bug, { colour = "madder", bold = true })
  end
end
svg.finish(138)
