-- A tile's state: a count and a status in one 64-bit word.
local svg = require "svg"
local BITS, STATUS_BITS = 64, 2
local LEFT, SPLIT, RIGHT, HEIGHT = 90, 470, 636, 30

svg.text(LEFT - 10, 2 + HEIGHT / 2, "a state", { anchor = "end" })
svg.box(LEFT, 2, SPLIT - LEFT, HEIGHT, { colour = "indigo" }, ("count: %d bits"):format(BITS - STATUS_BITS))
svg.box(SPLIT, 2, RIGHT - SPLIT, HEIGHT, { colour = "weld" }, ("status: %d bits"):format(STATUS_BITS))
svg.text(RIGHT, HEIGHT + 15, "empty, aggregate or prefix", { anchor = "end", colour = "weld" })
svg.finish(HEIGHT + 32)
