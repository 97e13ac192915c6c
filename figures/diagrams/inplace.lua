-- Why a tile may write over the input of earlier ones.
local svg = require "svg"

local function steps(tile, x, list)
  local y = 4 + 52 * tile
  svg.text(52, y + 12, "tile " .. tile, { anchor = "end" })
  for _, step in ipairs(list) do
    svg.box(x, y, step[2], 24, { colour = step[3], size = 11 }, step[1])
    x = x + step[2]
  end
end

local LOAD, FENCE, AGGREGATE = { "load", 56, "indigo" }, { "fence", 42, "madder" }, { "A", 24, "weld" }
steps(0, 60, { LOAD, FENCE, AGGREGATE })
steps(1, 90, { LOAD, FENCE, AGGREGATE })
steps(2, 120, { LOAD, { "…", 70, "ink" }, { "sees both", 70, "weld" }, FENCE, { "write over tiles 0 and 1", 170, "teal" } })
svg.arrow(182, 20, 292, 107)
svg.arrow(206, 80, 266, 107)
svg.finish(136)
