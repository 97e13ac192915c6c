-- Gathering a column of bits in three steps: each lane's row, its bit, and the ballot.
local svg = require "svg"
local BITMAP, KEPT = "1011011110011111", { 0, 1, 3, 6, 9, 10, 12, 15 }
local LEFT, WIDTH, HEIGHT = 110, 528, 27
local INPUT, ROWS, VOTES, WORD = 20, 104, 137, 194
local BIT, LANE = WIDTH / #BITMAP, WIDTH / #KEPT

local function label(y, text)
  svg.text(LEFT - 10, y + HEIGHT / 2, text, { anchor = "end" })
end

local function bit_of(row)
  return BITMAP:sub(row + 1, row + 1)
end

local function bit(x, y, width, row, colour)
  svg.box(x, y, width, HEIGHT, { colour = bit_of(row) == "1" and colour or "ink" }, bit_of(row))
end

svg.text(LEFT - 10, 9, "row", { anchor = "end", size = 15, colour = "faint" })
label(INPUT, "input bits")
for row = 0, #BITMAP - 1 do
  svg.text(LEFT + (row + 0.5) * BIT, 9, row, { size = 15, colour = "faint" })
  bit(LEFT + row * BIT, INPUT, BIT, row, "weld")
end
label(ROWS, "kept row")
svg.text(LEFT - 10, ROWS - 11, ("%d of 32 lanes"):format(#KEPT), { anchor = "end", size = 15, colour = "faint" })
for i, row in ipairs(KEPT) do
  svg.text(LEFT + (i - 0.5) * LANE, ROWS - 11, "lane " .. i - 1, { size = 15, colour = "faint" })
  svg.box(LEFT + (i - 1) * LANE, ROWS, LANE, HEIGHT, { colour = "teal" }, row)
end
svg.pause()
label(VOTES, "its bit")
for i, row in ipairs(KEPT) do
  svg.arrow(LEFT + (row + 0.5) * BIT, INPUT + HEIGHT, LEFT + (i - 0.5) * LANE, ROWS - 22)
  bit(LEFT + (i - 1) * LANE, VOTES, LANE, row, "weld")
end
svg.pause()
local word_left = LEFT + (WIDTH - #KEPT * BIT) / 2
label(WORD, "ballot")
for i, row in ipairs(KEPT) do
  svg.arrow(LEFT + (i - 0.5) * LANE, VOTES + HEIGHT, word_left + (i - 0.5) * BIT, WORD - 1)
  bit(word_left + (i - 1) * BIT, WORD, BIT, row, "madder")
end
svg.text(word_left + #KEPT * BIT + 10, WORD + HEIGHT / 2, "lowest bit first", { anchor = "start", size = 15, colour = "faint" })
svg.finish(224)
