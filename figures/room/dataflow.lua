-- The path of one tile through the tuned kernel, built up in the order of events.
local svg = require "svg"
local GLOBAL, SHARED, REGISTERS, HEIGHT, SIZE = 6, 96, 180, 30, 15
local UPPER_LABEL, LOWER_LABEL, KEY = 66, 153, 232

local function store(left, right, y, colour, name)
  svg.box(left, y, right - left, HEIGHT, { colour = colour, size = SIZE }, name)
end

---An arrow that carries items is drawn thick.
local function arrow(x1, y1, x2, y2, are_items)
  for offset = are_items and -1 or 0, are_items and 1 or 0 do
    local dx, dy = x1 == x2 and offset or 0, x1 == x2 and 0 or offset
    svg.arrow(x1 + dx, y1 + dy, x2 + dx, y2 + dy, { colour = are_items and "indigo" or "weld" })
  end
end

local events = 0
local function move(x, from, to, name, are_items)
  local is_down = from < to
  local label_y = math.min(from, to) == GLOBAL and UPPER_LABEL or LOWER_LABEL
  events = events + 1
  arrow(x, is_down and from + HEIGHT or from, x, is_down and to - 1 or to + HEIGHT + 1, are_items)
  svg.text(x + 7, label_y, events .. " " .. name, { anchor = "start", size = SIZE, colour = are_items and "indigo" or "weld" })
end

for _, level in ipairs { { GLOBAL, "Global" }, { SHARED, "Shared" } } do
  local y, name = table.unpack(level)
  svg.text(2, y + 6, name, { anchor = "start", bold = true, size = SIZE })
  svg.text(2, y + 24, "memory", { anchor = "start", bold = true, size = SIZE })
end
svg.text(2, REGISTERS + HEIGHT / 2, "Registers", { anchor = "start", bold = true, size = SIZE })
store(84, 152, GLOBAL, "weld", "counter")
store(160, 228, GLOBAL, "indigo", "input")
store(236, 514, GLOBAL, "weld", "the tiles’ states")
store(522, 638, GLOBAL, "indigo", "output")
store(84, 152, SHARED, "weld", "ticket")
store(236, 320, SHARED, "weld", "counts")
store(338, 514, SHARED, "weld", "base")
store(522, 638, SHARED, "indigo", "staging buffer")
store(160, 638, REGISTERS, "indigo", "8 vectors per thread")
arrow(84, KEY, 118, KEY, true)
svg.text(126, KEY, "items", { anchor = "start", size = SIZE })
arrow(190, KEY, 224, KEY)
svg.text(232, KEY, "counts", { anchor = "start", size = SIZE })
svg.text(638, KEY, "Numbers give the order of events in a block.", { anchor = "end", size = SIZE })

move(98, GLOBAL, SHARED, "draw")
move(174, GLOBAL, REGISTERS, "load", true)
svg.pause()
move(250, REGISTERS, SHARED, "count")
move(250, SHARED, GLOBAL, "aggregate")
svg.pause()
move(550, REGISTERS, SHARED, "pack", true)
svg.pause()
move(356, GLOBAL, SHARED, "look back")
move(460, SHARED, GLOBAL, "prefix")
svg.pause()
move(550, SHARED, GLOBAL, "write", true)
svg.finish(KEY + 12)
