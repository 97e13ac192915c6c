-- The bytes per sample that cross to memory: first with separate steps, then with one kernel.
local svg = require "svg"
local KERNELS, MEMORY, HEIGHT = 30, 118, 32
local SAMPLE_BYTES, FLOAT_BYTES = 2, 4

local function kernel(x, width, name)
  svg.box(x, KERNELS, width, HEIGHT, { colour = "indigo" }, name)
end

local function array(x, width, name, colour)
  svg.box(x, MEMORY, width, HEIGHT, { colour = colour or "faint" }, name)
end

local function traffic(x, is_read, label, colour)
  local above, below = KERNELS + HEIGHT + 1, MEMORY - 1
  svg.arrow(x, is_read and below or above, x, is_read and above or below, { colour = colour })
  svg.text(x + 6, (above + below) / 2, label, { anchor = "start", colour = colour, bold = true })
end

svg.text(0, KERNELS + HEIGHT / 2, "kernels", { anchor = "start", size = 15, colour = "faint" })
svg.text(0, (KERNELS + HEIGHT + MEMORY) / 2, "bytes", { anchor = "start", size = 15, colour = "faint" })
svg.text(0, MEMORY + HEIGHT / 2, "memory", { anchor = "start", size = 15, colour = "faint" })
svg.text(230, 11, ("Separate: %d bytes per sample"):format(SAMPLE_BYTES + 2 * FLOAT_BYTES), { bold = true })
kernel(70, 125, "filter")
kernel(225, 165, "compare, compact")
array(70, 78, "samples")
array(158, 144, "filtered floats", "madder")
array(312, 78, "events")
traffic(104, true, SAMPLE_BYTES)
traffic(178, false, FLOAT_BYTES, "madder")
traffic(262, true, FLOAT_BYTES, "madder")
traffic(346, false, "≈ 0")
svg.pause()
svg.text(532, 11, ("Fused: %d bytes"):format(SAMPLE_BYTES), { bold = true })
kernel(426, 212, "filter, compare, compact")
array(426, 78, "samples")
array(560, 78, "events")
traffic(462, true, SAMPLE_BYTES)
traffic(596, false, "≈ 0")
svg.finish(156)
