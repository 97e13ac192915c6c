-- A filter with three weights in eight lanes, a weight to a step. The last step adds the sums.
local svg = require "svg"
local WEIGHTS, SAMPLES = { 2, 5, 3 }, { 4, 1, 0, 7, 6, 9, 2, 8, 5, 3 }
local LANES, LEFT, CELL = 8, 98, 54

svg.text(LEFT - 10, 15, "samples", { anchor = "end" })
for i, sample in ipairs(SAMPLES) do
  svg.box(LEFT + (i - 1) * CELL, 2, CELL, 26, { colour = "indigo" }, sample)
end
local sums = {}
svg.text(LEFT - 10, 45, "lane", { anchor = "end", colour = "faint" })
svg.text(LEFT + (LANES + 1) * CELL + 4, 45, "weight")
for lane = 0, LANES - 1 do
  svg.text(LEFT + (lane + 0.5) * CELL, 45, lane, { colour = "faint" })
  sums[lane] = 0
end

for step, weight in ipairs(WEIGHTS) do
  if step > 1 then
    svg.pause()
  end
  local y = 28 + 29 * step
  svg.text(LEFT - 10, y + 12, "step " .. step - 1, { anchor = "end" })
  for lane = 0, LANES - 1 do
    local sample = SAMPLES[lane + step]
    svg.box(LEFT + lane * CELL, y, CELL, 25, { colour = "indigo" }, sample)
    sums[lane] = sums[lane] + weight * sample
  end
  svg.box(LEFT + LANES * CELL + 8, y, 2 * CELL - 8, 25, { colour = "weld" }, "× " .. weight)
end

svg.text(LEFT - 10, 160, "sums", { anchor = "end" })
for lane = 0, LANES - 1 do
  svg.box(LEFT + lane * CELL, 147, CELL, 26, { colour = "teal" }, sums[lane])
end
svg.finish(175)
