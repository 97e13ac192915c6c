-- One keeper's place, a part at a time: the ballot, its rank, the earlier warps' keepers, and the block's base.
local svg = require "svg"
local LEFT, CELL, GAP, LANES, HEIGHT = 84, 21, 20, 8, 24
local VOTES, COUNTS, OUTPUT, CAPTION, KEY = 20, 66, 118, 200, 230
local BALLOTS, OUR_WARP, OUR_LANE, BASE = { [0] = 0x4A, 0x95, 0x69 }, 2, 5, 700
local FIRST_SLOT, SLOT = LEFT + 126, 38

local function left_of(warp, lane)
  return LEFT + warp * (LANES * CELL + GAP) + lane * CELL
end

local function keepers_below(warp, lane)
  local keepers = 0
  for lower = 0, lane - 1 do
    keepers = keepers + (BALLOTS[warp] >> lower & 1)
  end
  return keepers
end

local function colour_of(warp, lane)
  if BALLOTS[warp] >> lane & 1 == 0 then
    return "ink"
  elseif warp < OUR_WARP then
    return "teal"
  end
  return lane < OUR_LANE and "indigo" or lane == OUR_LANE and "madder" or "faint"
end

local function label(y, name)
  svg.text(LEFT - 10, y + HEIGHT / 2, name, { anchor = "end" })
end

label(VOTES, "votes")
for warp = 0, OUR_WARP do
  svg.text(left_of(warp, LANES / 2), 8, ("warp %d (cut to %d lanes)"):format(warp, LANES), { size = 15 })
  for lane = 0, LANES - 1 do
    local colour = colour_of(warp, lane)
    svg.box(left_of(warp, lane), VOTES, CELL, HEIGHT, { colour = colour, heavy = colour == "madder" }, BALLOTS[warp] >> lane & 1)
  end
end
svg.text(LEFT - 10, KEY, "keepers:", { anchor = "end" })
for _, entry in ipairs {
  { LEFT, "teal", "in earlier warps" }, { 250, "indigo", "in lower lanes" }, { 404, "madder", "ours" }, { 490, "faint", "later" },
} do
  local x, colour, meaning = table.unpack(entry)
  svg.box(x, KEY - 9, 18, 18, { colour = colour, heavy = colour == "madder" })
  svg.text(x + 25, KEY, meaning, { anchor = "start" })
end
svg.caption(CAPTION, "A ballot gives each lane the votes of its warp: 1 for a keeper.")
svg.pause()

local rank = keepers_below(OUR_WARP, OUR_LANE)
svg.span(left_of(OUR_WARP, 0), left_of(OUR_WARP, OUR_LANE), VOTES + HEIGHT + 10, "rank: " .. rank, { colour = "indigo" })
svg.caption(CAPTION, "Our keeper’s rank is the number of keepers in lower lanes: %d.", rank)
svg.pause()

local counts, before = {}, 0
label(COUNTS, "count")
for warp = 0, OUR_WARP - 1 do
  local count, middle = keepers_below(warp, LANES), left_of(warp, LANES / 2)
  svg.arrow(middle, VOTES + HEIGHT, middle, COUNTS - 1, { colour = "teal" })
  svg.box(middle - 20, COUNTS, 40, HEIGHT, { colour = "teal" }, count)
  counts[#counts + 1], before = count, before + count
end
svg.caption(CAPTION, "Earlier warps share their counts: place.before = %s = %d.", table.concat(counts, " + "), before)
svg.pause()

local SPANS = OUTPUT + HEIGHT + 10
label(OUTPUT, "task.out")
svg.box(LEFT, OUTPUT, FIRST_SLOT - LEFT, HEIGHT, { colour = "weld" }, "other blocks")
svg.span(LEFT, FIRST_SLOT, SPANS, "base: " .. BASE, { colour = "weld" })
svg.caption(CAPTION, "One atomic reserves room for the whole block, from base = %d.", BASE)
svg.pause()

local slot = 0
for warp = 0, OUR_WARP do
  for lane = 0, LANES - 1 do
    local colour = colour_of(warp, lane)
    if colour ~= "ink" then
      svg.box(FIRST_SLOT + slot * SLOT, OUTPUT, SLOT, HEIGHT, { colour = colour, heavy = colour == "madder" }, BASE + slot)
      slot = slot + 1
    end
  end
end
local our_warp, ours = FIRST_SLOT + before * SLOT, FIRST_SLOT + (before + rank) * SLOT
svg.span(FIRST_SLOT, our_warp, SPANS, "place.before: " .. before, { colour = "teal" })
svg.span(our_warp, ours, SPANS, "rank: " .. rank, { colour = "indigo" })
svg.arrow(left_of(OUR_WARP, OUR_LANE + 0.5), VOTES + HEIGHT, ours + SLOT / 2, OUTPUT - 1, { colour = "madder" })
svg.caption(CAPTION, "Our keeper’s place is %d + %d + %d = %d.", BASE, before, rank, BASE + before + rank)
svg.finish(KEY + 12)
