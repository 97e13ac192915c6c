-- Eight lanes pack a row of vectors, in steps: count, scan, subtract, and store.
local lanes = require "lanes"
local svg = require "svg"
local MASKS, ITEMS_PER_VECTOR, WORKED_LANE = { 0x5, 0x6, 0x0, 0x7, 0x8, 0xF, 0x2, 0x9 }, 4, 3
local ITEM, SLOT, HEIGHT = 14.5, 32, 26
local BUFFER, CAPTION, KEY = 176, 238, 266

local counts, sums, first_slots, total = {}, {}, {}, 0

local function colour_of(lane)
  return lane % 2 == 0 and "indigo" or "teal"
end

local function letter_of(slot)
  return string.char(("a"):byte() + slot)
end

lanes.show(#MASKS)
local left, top, colours = lanes.middle(-0.5), lanes.top(), {}
svg.text(left - 8, top + HEIGHT / 2, "vector", { anchor = "end" })
for i, mask in ipairs(MASKS) do
  first_slots[i], colours[i] = total, colour_of(i - 1)
  for item = 0, ITEMS_PER_VECTOR - 1 do
    local x, bit = lanes.middle(i - 1) + (item - ITEMS_PER_VECTOR / 2) * ITEM, mask >> item & 1
    svg.box(x, top, ITEM, HEIGHT, { colour = bit == 1 and colours[i] or "ink" }, bit == 1 and letter_of(total) or nil)
    total = total + bit
  end
  sums[i], counts[i] = total, total - first_slots[i]
end
for _ = 1, 3 do
  lanes.gap()
end
svg.text(320, KEY, ("Letters are keepers. Lanes alternate in colour, and only %d of 32 are drawn."):format(#MASKS))
lanes.row("its keepers", counts, colours)
svg.caption(CAPTION, "A lane keeps 0 to %d items, so a ballot can’t rank the lanes.", ITEMS_PER_VECTOR)
svg.pause()

local worked, scan_top = WORKED_LANE + 1, lanes.top()
lanes.row("inclusive scan", sums, colours)
svg.briefly(function()
  svg.box(lanes.middle(WORKED_LANE - 0.5), scan_top, lanes.middle(1) - lanes.middle(0), 29,
    { colour = colours[worked], heavy = true, size = 17 }, sums[worked])
end)
svg.caption(CAPTION, "Scan the counts. Lane %d gets %s = %d.", WORKED_LANE, table.concat(counts, " + ", 1, worked), sums[worked])
svg.pause()

lanes.row("first slot", first_slots, colours)
svg.caption(CAPTION, "Subtract the lane’s own count. Lane %d starts at %d − %d = %d.",
  WORKED_LANE, sums[worked], counts[worked], first_slots[worked])
svg.pause()

svg.text(left - 8, BUFFER + HEIGHT / 2, "staging buffer", { anchor = "end" })
svg.text(left - 8, BUFFER + HEIGHT + 11, "slot", { anchor = "end", size = 15, colour = "faint" })
for i, first in ipairs(first_slots) do
  if counts[i] > 0 then
    svg.arrow(lanes.middle(i - 1), lanes.top() - 5, left + (first + 0.5) * SLOT, BUFFER - 1, { colour = colours[i] })
  end
  for slot = first, sums[i] - 1 do
    svg.box(left + slot * SLOT, BUFFER, SLOT, HEIGHT, { colour = colours[i] }, letter_of(slot))
    svg.text(left + (slot + 0.5) * SLOT, BUFFER + HEIGHT + 11, slot, { size = 15, colour = "faint" })
  end
end
svg.caption(CAPTION, "Pack into shared memory. Then copy it out with coalesced stores.")
svg.finish(KEY + 12)
