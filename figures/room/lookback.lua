-- The same five tiles in a chain, and then with look-back. Times are in drawing units.
local svg = require "svg"
local LEFT, PITCH, HEIGHT, SIZE = 52, 21, 19, 14
local STAGGER, HOP, WRITE = 10, 94, 66
local LOADS = { [0] = 116, 120, 176, 112, 122 }
local BADGE, KEY = 16, 278

local function badge(x, y, letter)
  svg.box(x - BADGE / 2, y, BADGE, HEIGHT, { colour = letter == "A" and "weld" or "teal", size = SIZE, bold = true }, letter)
end

local function key(x, letter, meaning)
  badge(x, KEY - HEIGHT / 2, letter)
  svg.text(x + 14, KEY, meaning, { anchor = "start", size = 15 })
end

local function timeline(top, title, is_chain)
  svg.text(LEFT, top, title, { anchor = "start", bold = true })
  local needed = 0
  for tile = 0, #LOADS do
    local y, start = top + 13 + tile * PITCH, LEFT + STAGGER * tile
    local counted = start + LOADS[tile]
    local known = math.max(counted, needed) + HOP
    if tile == 0 then -- It waits for nobody, but two badges need room.
      known = is_chain and counted or counted + BADGE
    end
    needed = is_chain and known or math.max(needed, counted)
    svg.text(LEFT - 8, y + HEIGHT / 2, "tile " .. tile, { anchor = "end", size = SIZE })
    svg.box(start, y, LOADS[tile], HEIGHT, { colour = "indigo", size = SIZE }, "load, count")
    if tile > 0 then
      svg.box(counted, y, known - counted, HEIGHT, { colour = "madder", size = SIZE }, is_chain and "wait" or "look back")
    end
    svg.box(known, y, WRITE, HEIGHT, { colour = "indigo", size = SIZE }, "write")
    if not is_chain then
      badge(counted, y, "A")
    end
    badge(known, y, "P")
  end
end

timeline(9, "A chain: wait for the prefix of the tile before", true)
key(LEFT + 8, "P", "publishes its prefix")
svg.text(572, KEY, "time (made up)", { anchor = "end", size = 15 })
svg.arrow(580, KEY, 636, KEY, { colour = "ink" })
svg.pause()
timeline(143, "Look-back: wait only until the earlier tiles have counted", false)
key(240, "A", "publishes its aggregate")
svg.finish(KEY + 12)
