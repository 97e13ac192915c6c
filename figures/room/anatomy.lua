-- The parts of a PTX instruction, and what the whole line means.
local svg = require "svg"
local PITCH = 106

local parts = {
  { "@%p1", "predicate", "weld" },
  { "mul", "operation", "indigo" },
  { ".wide", "variant", "teal" },
  { ".s32", "type", "teal" },
  { "%rd3,", "destination", "madder" },
  { "%r1, 4;", "sources", "faint" },
}
for k, part in ipairs(parts) do
  local text, name, colour = table.unpack(part)
  local left = 4 + PITCH * (k - 1)
  svg.box(left, 2, PITCH - 4, 42, { colour = colour, mono = true, size = 21 }, text)
  svg.text(left + PITCH / 2 - 2, 60, name)
end
svg.text(320, 96, "In lanes where %p1 is true, multiply the signed word %r1 by 4,", { size = 18 })
svg.text(320, 120, "and put all 64 bits of the product in %rd3.", { size = 18 })
svg.finish(136)
