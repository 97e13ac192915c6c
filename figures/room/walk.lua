-- Decoupled look-back in steps: tiles publish aggregates, and the last walks back and publishes its prefix.
local svg = require "svg"
local KEEPERS = { [0] = 3, 5, 2, 4, 1, 6 }
local WALKER, SLOW_TILE, LAST_PREFIX = #KEEPERS, 3, 1
local LEFT, PITCH, WIDTH, HEIGHT = 108, 89, 76, 30
local STATES, SUMS, CAPTION, KEY = 20, 80, 136, 172
local COLOURS = { A = "weld", P = "teal" }

-- A tile with no status is empty. `sums` has the walker's running sum after each tile that it has read.
local statuses, counts, sums = {}, {}, {}

local function middle(tile)
  return LEFT + tile * PITCH + WIDTH / 2
end

local function publish(tile, status, count)
  statuses[tile], counts[tile] = status, count
end

local function draw_state(tile, is_marked)
  local status = statuses[tile]
  local style = { colour = COLOURS[status], dashed = not status, heavy = is_marked, size = 17 }
  svg.box(middle(tile) - WIDTH / 2, STATES, WIDTH, HEIGHT, style, status and status .. " " .. counts[tile] or "empty")
end

---Draws the states as they are now, with a thick border on one, and says what has just happened.
local function show(marked, format, ...)
  local caption = format:format(...)
  svg.briefly(function()
    for tile = 0, WALKER do
      draw_state(tile, tile == marked)
    end
    svg.text(320, CAPTION, caption, { bold = true })
  end)
end

local function read(tile)
  sums[tile] = sums[tile + 1] + counts[tile]
  svg.arrow(middle(tile), STATES + HEIGHT, middle(tile), SUMS - 1, { colour = "indigo" })
  svg.arrow(middle(tile + 1) - 22, SUMS + HEIGHT / 2, middle(tile) + 23, SUMS + HEIGHT / 2, { colour = "indigo" })
  svg.box(middle(tile) - 22, SUMS, 44, HEIGHT, { colour = "indigo", size = 17 }, sums[tile])
  return ("%d + %d = %d"):format(sums[tile + 1], counts[tile], sums[tile])
end

svg.text(LEFT - 10, STATES + HEIGHT / 2, "state", { anchor = "end" })
for tile = 0, WALKER do
  svg.text(middle(tile), 8, "tile " .. tile)
end
for line, entry in ipairs {
  { nil, "empty: this tile has not counted yet" },
  { "A", "aggregate: the keepers in this tile alone" },
  { "P", "inclusive prefix: the keepers in this tile and all before it" },
} do
  local y = KEY + 24 * (line - 1)
  svg.box(LEFT, y - 10, 26, 20, { colour = COLOURS[entry[1]], dashed = not entry[1] }, entry[1])
  svg.text(LEFT + 36, y, entry[2], { anchor = "start" })
end
svg.box(478, KEY - 10, 26, 20, { heavy = true })
svg.text(514, KEY, "this step’s tile", { anchor = "start" })
show(nil, "Each tile has a state in global memory, which starts empty.")
svg.pause()

for tile = 0, WALKER do
  if tile ~= SLOW_TILE then
    publish(tile, "A", KEEPERS[tile])
  end
end
show(nil, "A tile publishes its aggregate once it has counted. Tile %d is slow.", SLOW_TILE)
svg.pause()

for tile = 0, LAST_PREFIX do
  publish(tile, "P", (counts[tile - 1] or 0) + KEEPERS[tile])
end
sums[WALKER] = 0
svg.text(LEFT - 10, SUMS + 5, ("tile %d’s"):format(WALKER), { anchor = "end" })
svg.text(LEFT - 10, SUMS + 24, "running sum", { anchor = "end" })
svg.box(middle(WALKER) - 22, SUMS, 44, HEIGHT, { colour = "indigo", size = 17 }, sums[WALKER])
show(WALKER, "Tiles 0 and %d have published prefixes. Now tile %d looks back.", LAST_PREFIX, WALKER)
svg.pause()

for tile = WALKER - 1, LAST_PREFIX + 1, -1 do
  if tile == SLOW_TILE then
    show(tile, "Tile %d is empty, so tile %d waits, and reads it again.", tile, WALKER)
    svg.pause()
    publish(tile, "A", KEEPERS[tile])
    show(tile, "Tile %d publishes A %d at last. Tile %d adds it: %s. Walk on.", tile, KEEPERS[tile], WALKER, read(tile))
  else
    show(tile, "Tile %d has an aggregate: %s. Walk on.", tile, read(tile))
  end
  svg.pause()
end
show(LAST_PREFIX, "Tile %d has a prefix: %s. Stop: this is tile %d’s base.", LAST_PREFIX, read(LAST_PREFIX), WALKER)
svg.pause()

local base = sums[LAST_PREFIX]
publish(WALKER, "P", base + KEEPERS[WALKER])
show(WALKER, "Tile %d publishes its prefix: base %d + aggregate %d = %d.", WALKER, base, KEEPERS[WALKER], counts[WALKER])
svg.finish(KEY + 64)
