-- From source to the GPU, in three steps: PTX, SASS, and the driver's choice between them.
local svg = require "svg"
local SOURCE, PTX, SASS, WIDTH, HEIGHT = 48, 262, 496, 92, 34
local BUILD, RUN = 47, 156

local function stage(x, y, name, colour, width)
  width = width or WIDTH
  svg.box(x - width / 2, y - HEIGHT / 2, width, HEIGHT, { colour = colour, bold = true }, name)
end

local function translate(from, to, tool, target)
  svg.arrow(from + WIDTH / 2, BUILD, to - WIDTH / 2, BUILD)
  svg.text((from + to) / 2, BUILD - 13, tool, { mono = true })
  svg.text((from + to) / 2, BUILD + 13, target, { mono = true, size = 15, colour = "faint" })
end

svg.text(2, 10, "When you build", { anchor = "start", colour = "faint" })
stage(SOURCE, BUILD, "source", "faint")
translate(SOURCE, PTX, "nvcc", "compute_90")
stage(PTX, BUILD, "PTX", "indigo")
svg.pause()
translate(PTX, SASS, "ptxas", "sm_90")
stage(SASS, BUILD, "SASS", "madder")
svg.text((PTX + SASS) / 2, 10, "the program holds both: a fat binary", { colour = "faint" })
svg.pause()
svg.line(0, 84, 640, 84, { dashed = true })
svg.text(2, 100, "When you run", { anchor = "start", colour = "faint" })
svg.arrow(SASS, BUILD + HEIGHT / 2, SASS, RUN - HEIGHT / 2)
svg.text(SASS + 8, 110, "if it suits the card", { anchor = "start" })
stage(SASS, RUN, "the GPU", "teal")
svg.arrow(PTX, BUILD + HEIGHT / 2, PTX, RUN - HEIGHT / 2)
svg.text(PTX + 8, 110, "if no SASS suits", { anchor = "start" })
stage(PTX - 50, RUN, "the driver compiles it just in time", "weld", 280)
svg.arrow(PTX + 90, RUN, SASS - WIDTH / 2, RUN)
svg.text((PTX + SASS) / 2 + 20, RUN - 13, "new SASS")
svg.finish(RUN + 19)
