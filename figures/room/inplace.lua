-- Why a tile may write over the input of earlier ones: where it lands, their releases, and its acquire.
local svg = require "svg"
local LEFT, TILE_WIDTH, HEIGHT = 58, 58, 27
local WRITER, FIRST_UNDER = 9, 3

svg.text(LEFT - 8, 16, "array", { anchor = "end" })
for tile = 0, WRITER do
  local is_under = tile == FIRST_UNDER or tile == FIRST_UNDER + 1
  svg.box(LEFT + tile * TILE_WIDTH, 2, TILE_WIDTH, HEIGHT, { colour = is_under and "indigo" or "ink", size = 15 },
    "tile " .. tile)
end
local landing = LEFT + (FIRST_UNDER + 0.6) * TILE_WIDTH
svg.box(landing, 32, 0.8 * TILE_WIDTH, 14, { colour = "indigo", solid = true })
svg.text(landing + TILE_WIDTH, 42,
  ("tile %d’s output lands on tiles %d and %d"):format(WRITER, FIRST_UNDER, FIRST_UNDER + 1),
  { anchor = "start", colour = "indigo", size = 15 })

---Draws a block's life from x onwards, and returns where it ends.
local function life(y, tile, x, stages)
  svg.text(LEFT - 8, y + HEIGHT / 2, "tile " .. tile, { anchor = "end" })
  for _, stage in ipairs(stages) do
    svg.box(x, y, stage.width, HEIGHT, { colour = stage.colour, size = 15 }, stage.name)
    x = x + stage.width
  end
  return x
end

local RELEASE = {
  { name = "load", width = 48, colour = "indigo" },
  { name = "fence", width = 54, colour = "madder" },
  { name = "look back", width = 82, colour = "ink" },
  { name = "publish prefix", width = 112, colour = "teal" },
}
svg.pause()
local first_end = life(72, FIRST_UNDER, LEFT, RELEASE)
local second_end = life(112, FIRST_UNDER + 1, LEFT + 16, RELEASE)
for line, words in ipairs {
  "A fence waits for earlier",
  "accesses to take effect.",
  "So a prefix now also says",
  "“I have read my input”.",
} do
  svg.text(446, 60 + 20 * line, words, { anchor = "start", size = 15 })
end
svg.arrow(LEFT, 212, 596, 212)
svg.text(638, 212, "time", { anchor = "end", size = 15, colour = "faint" })
svg.pause()
local acquire = life(168, WRITER, LEFT + 36, RELEASE)
svg.box(acquire, 168, 166, HEIGHT, { colour = "madder", size = 15 }, "acquire both prefixes")
svg.box(acquire + 166, 168, 56, HEIGHT, { colour = "indigo", size = 15 }, "write")

---An arrow from the end of a tile's life, across and then down to the acquire.
local function signal(from, y, to)
  svg.line(from, y + HEIGHT / 2, to, y + HEIGHT / 2, { colour = "teal" })
  svg.arrow(to, y + HEIGHT / 2, to, 167, { colour = "teal" })
end

signal(first_end, 72, acquire + 36)
signal(second_end, 112, acquire + 14)
svg.finish(223)
