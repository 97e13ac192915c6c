-- Which words eight lanes touch in their first request: with a thread per row, and then per word.
local svg = require "svg"
local KEPT, ROWS, WORDS, LANES = { 0, 2, 3, 4, 6, 7, 8, 9 }, 10, 3, 8
local LEFT, CELL, GAP, HEIGHT = 60, 18, 4, 24

local is_kept = {}
for _, row in ipairs(KEPT) do
  is_kept[row] = true
end

local function middle(word)
  return LEFT + (word + 0.5) * CELL + word // WORDS * GAP
end

local function strip(y, label, rows, lane_at)
  svg.text(LEFT - 8, y + HEIGHT / 2, label, { anchor = "end", size = 15 })
  for word = 0, rows * WORDS - 1 do
    local is_shaded = label == "output" or is_kept[word // WORDS]
    svg.box(middle(word) - CELL / 2, y, CELL, HEIGHT,
      { colour = is_shaded and "indigo" or "ink", heavy = lane_at[word] ~= nil, size = 15 }, lane_at[word])
  end
end

local function mapping(y, title, output_word)
  svg.text(LEFT, y, title, { anchor = "start", bold = true })
  local loads, stores = {}, {}
  for lane = 0, LANES - 1 do
    local to = output_word(lane)
    local from = KEPT[to // WORDS + 1] * WORDS + to % WORDS
    loads[from], stores[to] = lane, lane
    svg.arrow(middle(from), y + 14 + HEIGHT, middle(to), y + 69)
  end
  strip(y + 14, "input", ROWS, loads)
  strip(y + 70, "output", #KEPT, stores)
end

svg.text(0, 10, ("The first request of %d lanes of the 32. Rows have %d words, and kept rows"):format(LANES, WORDS),
  { anchor = "start" })
svg.text(0, 31, "are shaded. A number is the lane that moves that word.", { anchor = "start" })
mapping(64, "A thread per row", function(lane)
  return lane * WORDS
end)
svg.pause()
mapping(186, "A thread per word", function(lane)
  return lane
end)
svg.finish(284)
