-- Tuning steps 3 to 6, each sketched before and after, on a page of its own.
local svg = require "svg"
local LEFT, WIDTH, HEIGHT = 70, 560, 30
local BEFORE, AFTER, AXIS, REASON = 36, 100, 164, 210
local LINE_BYTES, STATE_BYTES, SPACING_BYTES = 128, 8, 64
local PHASE_COLOURS = { ticket = "weld", load = "indigo", pack = "teal", ["look back"] = "madder", write = "indigo" }

---Draws phases end to end. Each is a name and a width.
local function phases(y, list)
  local x = LEFT
  for _, phase in ipairs(list) do
    svg.box(x, y, phase[2], HEIGHT, { colour = PHASE_COLOURS[phase[1]] }, phase[1])
    x = x + phase[2]
  end
end

local function time_axis()
  svg.arrow(LEFT, AXIS, LEFT + WIDTH, AXIS)
  svg.text(LEFT + WIDTH / 2, AXIS + 16, "time in one block (a sketch, not to scale)", { colour = "faint" })
end

local function cache_line(left, width)
  svg.span(left, left + width, AXIS, ("one cache line, %d bytes"):format(LINE_BYTES), { colour = "faint" })
end

local function states(y, bytes_apart)
  local scale = WIDTH / LINE_BYTES
  svg.box(LEFT, y, WIDTH, HEIGHT, {})
  for byte = 0, LINE_BYTES - 1, bytes_apart do
    svg.box(LEFT + byte * scale, y, STATE_BYTES * scale, HEIGHT, { colour = "weld" }, "S")
  end
  local note = ("%d states (S) share the line"):format(LINE_BYTES // bytes_apart)
  svg.text(LEFT, y + HEIGHT + 12, note, { anchor = "start" })
end

local function store(y, skew)
  svg.box(LEFT, y, WIDTH / 2, HEIGHT, {})
  svg.box(LEFT + WIDTH / 2, y, WIDTH / 2, HEIGHT, {})
  svg.box(LEFT + skew, y, WIDTH / 2, HEIGHT, { colour = "indigo" }, "one warp’s store")
  for _, ends in ipairs { { y - 8, y }, { y + HEIGHT, y + HEIGHT + 8 } } do
    svg.line(LEFT + WIDTH / 2, ends[1], LEFT + WIDTH / 2, ends[2], { colour = "ink" })
  end
end

local function page(title, reason, draw)
  svg.briefly(function()
    svg.text(2, 12, title, { anchor = "start", bold = true, size = 18 })
    draw()
    svg.text(320, REASON, reason, { bold = true })
  end)
end

svg.text(LEFT - 10, BEFORE + HEIGHT / 2, "before", { anchor = "end" })
svg.text(LEFT - 10, AFTER + HEIGHT / 2, "after", { anchor = "end" })

page("Step 3: pack before looking back", "Packing needs no base, and the earlier tiles catch up meanwhile.", function()
  phases(BEFORE, { { "load", 170 }, { "look back", 250 }, { "pack", 70 }, { "write", 70 } })
  phases(AFTER, { { "load", 170 }, { "pack", 70 }, { "look back", 190 }, { "write", 70 } })
  time_axis()
end)
svg.pause()

local spacing_title = ("Step 4: keep the states %d bytes apart"):format(SPACING_BYTES)
page(spacing_title, "Blocks seem to contend for a line, so let fewer states share one.", function()
  states(BEFORE, STATE_BYTES)
  states(AFTER, SPACING_BYTES)
  cache_line(LEFT, WIDTH)
end)
svg.pause()

page("Step 5: align the stores", "Shift the threads, so that a store fills one line instead of straddling two.", function()
  store(BEFORE, 100)
  store(AFTER, 0)
  cache_line(LEFT, WIDTH / 2)
  cache_line(LEFT + WIDTH / 2, WIDTH / 2)
end)
svg.pause()

page("Step 6: prefetch, guessing that the ticket will equal blockIdx.x",
  "A state that is in L2 seems to reach readers sooner, so they wait less.", function()
  phases(BEFORE, { { "ticket", 80 }, { "load", 160 }, { "pack", 60 }, { "look back", 190 }, { "write", 70 } })
  phases(AFTER, { { "ticket", 80 }, { "load", 160 }, { "pack", 60 }, { "look back", 155 }, { "write", 70 } })
  svg.box(LEFT, AFTER + HEIGHT, 80, 24, { dashed = true }, "prefetch")
  svg.text(LEFT + 88, AFTER + HEIGHT + 14, "Idle warps ask L2 for the likely tile’s state and input.", { anchor = "start" })
  time_axis()
end)
svg.finish(REASON + 18)
