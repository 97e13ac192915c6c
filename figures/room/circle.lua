-- A range of bytes as an arc on the circle of bit patterns, with one item inside it and one outside.
local svg = require "svg"
local X, Y, RADIUS, TEXT = 112, 114, 84, 262
local LOW, HIGH, INSIDE, OUTSIDE = 32, 96, 40, 20
local LENGTH = HIGH - LOW + 1

local function at(pattern, radius)
  local angle = pattern / 128 * math.pi
  return X + radius * math.sin(angle), Y - radius * math.cos(angle)
end

local function arc(from, to, radius, colour)
  for pattern = from, to - 1 do
    local x1, y1 = at(pattern, radius)
    local x2, y2 = at(pattern + 1, radius)
    local draw = colour and pattern == to - 1 and svg.arrow or svg.line
    draw(x1, y1, x2, y2, { colour = colour })
  end
end

local function label(pattern, radius, colour)
  local x, y = at(pattern, radius)
  svg.text(x, y, pattern, { colour = colour })
end

local function try(item, y, radius, colour)
  local distance = (item - LOW) % 256
  arc(LOW, LOW + distance, radius, colour)
  local sum = ("%d − %d %s %d"):format(item, LOW, item < LOW and "wraps round to" or "=", distance)
  svg.text(TEXT, y, sum .. (distance < LENGTH and ", so keep " or ", so drop ") .. item, { anchor = "start", colour = colour })
end

arc(0, 256, RADIUS)
for pattern = LOW, HIGH, 0.25 do
  local x1, y1 = at(pattern, RADIUS - 8)
  local x2, y2 = at(pattern, RADIUS)
  svg.line(x1, y1, x2, y2, { colour = "indigo" })
end
for _, pattern in ipairs { 0, LOW, HIGH, 128 } do
  label(pattern, RADIUS + 15, (pattern == LOW or pattern == HIGH) and "indigo" or "faint")
end
for line, words in ipairs { "all 256", "values of", "a byte" } do
  svg.text(X, Y + 20 * (line - 2), words, { colour = "faint" })
end
svg.text(TEXT, 14, ("Keep %d to %d: low = %d, length = %d."):format(LOW, HIGH, LOW, LENGTH),
  { anchor = "start", colour = "indigo", bold = true })
svg.text(TEXT, 42, "keep if (uint8_t)(item - low) < length", { anchor = "start", mono = true })
svg.pause()
try(INSIDE, 80, RADIUS - 16, "teal")
svg.pause()
try(OUTSIDE, 108, RADIUS - 28, "madder")
svg.pause()
svg.text(TEXT, 154, "Signed integers need no change.", { anchor = "start" })
svg.text(TEXT, 182, "A float first becomes an integer key:", { anchor = "start" })
svg.text(TEXT, 204, "if it is negative, flip all but its sign bit.", { anchor = "start" })
svg.finish(224)
