-- Two tiles' bits meet inside a word, and each clears and sets its own, an atomic to a step.
local svg = require "svg"
local WANTED, SEAM = "10010110", 5
local LEFT, CELL, HEIGHT = 300, 42, 27
local COLOURS = { A = "indigo", B = "madder" }
local ATOMICS = { { "A", "clears" }, { "B", "clears" }, { "B", "sets" }, { "A", "sets" } }

local word = {}
local function owner(bit)
  return bit <= SEAM and "A" or "B"
end

local function row(y, label, changer)
  svg.text(LEFT - 12, y + HEIGHT / 2, label, { anchor = "end", colour = COLOURS[changer] })
  for bit = 1, #WANTED do
    svg.box(LEFT + (bit - 1) * CELL, y, CELL, HEIGHT, { colour = owner(bit) == changer and COLOURS[changer] or "ink" },
      word[bit] or "?")
  end
end

svg.text(0, 12, "Two tiles’ outputs meet in one word,", { anchor = "start" })
svg.text(0, 33, ("here cut down to %d bits."):format(#WANTED), { anchor = "start" })
svg.span(LEFT + 2, LEFT + SEAM * CELL - 3, 24, "tile A’s bits", { colour = COLOURS.A })
svg.span(LEFT + SEAM * CELL + 3, LEFT + #WANTED * CELL - 2, 24, "tile B’s bits", { colour = COLOURS.B })
row(58, "rubbish, at first")
for step, atomic in ipairs(ATOMICS) do
  local tile, action = table.unpack(atomic)
  for bit = 1, #WANTED do
    if owner(bit) == tile then
      word[bit] = action == "sets" and WANTED:sub(bit, bit) or "0"
    end
  end
  svg.pause()
  row(58 + 34 * step, ("%s %s its bits, with %s"):format(tile, action, action == "sets" and "atomicOr" or "atomicAnd"), tile)
end
svg.finish(224)
