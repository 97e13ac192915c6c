-- Finding events in four steps: the masks, the ballot of their last bits, the shift, and the events.
local svg = require "svg"
local LEFT, CELL, GAP, HEIGHT, LANES, SAMPLES = 102, 20, 7, 26, 8, 3
local ABOVE, CARRY = "010" .. "011" .. "100" .. "000" .. "110" .. "001" .. "111" .. "101", 0
local MASKS, VOTES, SHIFTED, EVENTS = 42, 88, 134, 170

local function middle(i)
  return LEFT + (i + 0.5) * CELL + i // SAMPLES * GAP
end

local function above(i)
  return i < 0 and CARRY or tonumber(ABOVE:sub(i + 1, i + 1))
end

local function bit(x, y, value, colour, heavy)
  svg.box(x - CELL / 2, y, CELL, HEIGHT, { colour = value == 1 and colour or "ink", heavy = heavy }, value)
end

local function row(y, label, colour, value_of)
  svg.text(0, y + HEIGHT / 2, label, { anchor = "start" })
  for i = 0, LANES * SAMPLES - 1 do
    bit(middle(i), y, value_of(i), colour)
  end
end

svg.text(0, 9, ("A warp takes a row of outputs at a time, cut down here to %d lanes of %d."):format(LANES, SAMPLES),
  { anchor = "start" })
svg.text(0, 32, "bit 0 at left", { anchor = "start", size = 14, colour = "faint" })
for lane = 0, LANES - 1 do
  svg.text(middle(lane * SAMPLES + 1), 32, "lane " .. lane, { size = 14, colour = "faint" })
end
row(MASKS, "above", "indigo", above)
svg.briefly(function()
  svg.text(LEFT, 213, "A 1 is an output above the threshold.", { anchor = "start", colour = "indigo" })
end)
svg.pause()
svg.text(0, VOTES + HEIGHT / 2, "ballot", { anchor = "start" })
for lane = 0, LANES - 1 do
  local last = lane * SAMPLES + SAMPLES - 1
  svg.arrow(middle(last), MASKS + HEIGHT, middle(last), VOTES - 1, { colour = "madder" })
  bit(middle(last), VOTES, above(last), "madder")
end
svg.briefly(function()
  svg.text(LEFT, 213, "Each lane votes with its last bit.", { anchor = "start", colour = "madder" })
end)
svg.pause()
row(SHIFTED, "shifted", "weld", function(i)
  return above(i - 1)
end)
svg.text(middle(-1), VOTES + HEIGHT / 2 - 11, "previous", { size = 14, colour = "madder" })
svg.text(middle(-1), VOTES + HEIGHT / 2 + 5, "row", { size = 14, colour = "madder" })
for first = 0, LANES * SAMPLES - 1, SAMPLES do
  svg.arrow(middle(first - 1), VOTES + HEIGHT, middle(first), SHIFTED - 1, { colour = "madder" })
end
svg.briefly(function()
  svg.text(LEFT, 213, "Shift by one. A vote fills each gap: lane 0’s is from the row before.",
    { anchor = "start", colour = "madder" })
end)
svg.pause()
row(EVENTS, "events", "teal", function(i)
  return above(i) & ~above(i - 1) & 1
end)
svg.text(LEFT, 213, "events = above & ~shifted", { anchor = "start", mono = true, colour = "teal" })
svg.finish(224)
