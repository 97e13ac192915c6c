-- The two truth tables of the benchmark's loop, in three steps: the inputs, and then each table.
local svg = require "svg"
local A, B, C, LEFT, CELL, HEIGHT = 0xF0, 0xCC, 0xAA, 190, 40, 26
local top = 2

local function row(name, byte, colour)
  svg.text(LEFT - 14, top + HEIGHT / 2, name, { anchor = "end", mono = true, size = 18 })
  for bit = 7, 0, -1 do
    svg.box(LEFT + (7 - bit) * CELL, top, CELL, HEIGHT, { colour = colour, mono = true, size = 18 }, byte >> bit & 1)
  end
  svg.text(LEFT + 8 * CELL + 14, top + HEIGHT / 2, ("0x%02x"):format(byte), { anchor = "start", mono = true, size = 18 })
  top = top + HEIGHT + 3
end

row("a", A, "faint")
row("b", B, "faint")
row("c", C, "faint")
top = top + 8
svg.pause()
row("a | (b ^ c)", A | (B ~ C), "indigo")
svg.pause()
row("a | (b & c)", A | (B & C), "madder")
svg.finish(top)
