-- Dropping repeats in four steps: the items, the shift within a lane, the shuffle, and the comparison.
local svg = require "svg"
local ITEMS, PER_LANE = { 7, 7, 2, 2, 2, 9, 4, 4, 5, 5, 5, 5, 5, 1, 7, 7 }, 2
local LEFT, CELL, GAP, HEIGHT = 82, 31, 8, 27
local INPUT, SHIFTED, KEEP, OUTPUT = 44, 108, 146, 192

local function middle(i)
  return LEFT + (i - 0.5) * CELL + (i - 1) // PER_LANE * GAP
end

local function cell(i, y, value, colour)
  svg.box(middle(i) - CELL / 2, y, CELL, HEIGHT, { colour = colour }, value)
end

local function label(y, text)
  svg.text(LEFT - 10, y + HEIGHT / 2, text, { anchor = "end" })
end

local function shift(i, style)
  svg.arrow(middle(i - 1), INPUT + HEIGHT, middle(i), SHIFTED - 1, style)
  cell(i, SHIFTED, ITEMS[i - 1], style.colour)
end

svg.text(0, 9, ("Keep the first of each run. Here are %d lanes of the 32, with %d items each."):format(
  #ITEMS // PER_LANE, PER_LANE), { anchor = "start" })
label(INPUT, "items")
for i, item in ipairs(ITEMS) do
  cell(i, INPUT, item, "indigo")
end
for first = 1, #ITEMS, PER_LANE do
  svg.text(middle(first) + CELL / 2, 34, "lane " .. first // PER_LANE, { size = 14, colour = "faint" })
end
svg.pause()
label(SHIFTED, "shifted")
for i = 1, #ITEMS do
  if i % PER_LANE == 1 then
    cell(i, SHIFTED, nil, "ink")
  else
    shift(i, { colour = "indigo" })
  end
end
svg.pause()
for i = 1 + PER_LANE, #ITEMS, PER_LANE do
  shift(i, { colour = "madder", dashed = true })
end
svg.text(638, OUTPUT + HEIGHT / 2, "dashed: between lanes, by a shuffle", { anchor = "end", size = 15, colour = "madder" })
svg.pause()
label(KEEP, "differs")
label(OUTPUT, "output")
local kept = 0
for i, item in ipairs(ITEMS) do
  local differs = item ~= ITEMS[i - 1]
  cell(i, KEEP, differs and 1 or 0, differs and "weld" or "ink")
  if differs then
    svg.box(LEFT + kept * CELL, OUTPUT, CELL, HEIGHT, { colour = "indigo" }, item)
    kept = kept + 1
  end
end
svg.finish(223)
