-- The trigger's fair baseline, a kernel to a step: store masks and counts, scan the counts, list the events.
local svg = require "svg"
local LEFT, CELL, GAP, HEIGHT, SAMPLES = 164, 22, 10, 27, 5
local MASKS = { "01000", "00000", "10010", "00101" }
local COLOURS = { "indigo", "faint", "madder", "teal" }
local SLICE = SAMPLES * CELL

local function label(y, step, name)
  svg.text(0, y + HEIGHT / 2, step, { anchor = "start", bold = true })
  svg.text(LEFT - 10, y + HEIGHT / 2, name, { anchor = "end" })
end

local function left(slice)
  return LEFT + (slice - 1) * (SLICE + GAP)
end

svg.text(0, 9, ("Each warp’s slice is cut down to %d samples. A 1 is an event."):format(SAMPLES), { anchor = "start" })
label(46, "1. Filter", "masks")
label(80, "", "counts")
local events, ends = {}, {}
for slice, mask in ipairs(MASKS) do
  local start, before = (slice - 1) * SAMPLES, #events
  svg.text(left(slice) + SLICE / 2, 35, ("samples %d–%d"):format(start, start + SAMPLES - 1), { size = 14, colour = "faint" })
  for i = 0, SAMPLES - 1 do
    local bit = mask:sub(i + 1, i + 1)
    svg.box(left(slice) + i * CELL, 46, CELL, HEIGHT, { colour = bit == "1" and COLOURS[slice] or "ink" }, bit)
    if bit == "1" then
      events[#events + 1] = { position = start + i, slice = slice }
    end
  end
  ends[slice] = #events
  svg.box(left(slice), 80, SLICE, HEIGHT, { colour = COLOURS[slice] }, #events - before)
end
svg.pause()
label(132, "2. Scan", "ends")
for slice = 1, #MASKS do
  svg.box(left(slice), 132, SLICE, HEIGHT, { colour = COLOURS[slice] }, ends[slice])
  svg.arrow(left(slice) + SLICE / 2, 80 + HEIGHT, left(slice) + SLICE / 2, 131)
  if slice > 1 then
    svg.arrow(left(slice) - GAP, 132 + HEIGHT / 2, left(slice), 132 + HEIGHT / 2)
  end
end
svg.pause()
label(188, "3. List", "events")
for place, event in ipairs(events) do
  svg.box(LEFT + (place - 1) * 40, 188, 40, HEIGHT, { colour = COLOURS[event.slice] }, event.position)
end
svg.text(LEFT + #events * 40 + 14, 192, "Each warp starts writing where", { anchor = "start", size = 15 })
svg.text(LEFT + #events * 40 + 14, 211, "the warp before it ends.", { anchor = "start", size = 15 })
svg.finish(223)
