-- A signal, its filtered form and its events, as show_signal printed them, in three steps.
local signal = require "signal"
local svg = require "svg"
local LEFT, WIDTH = 78, 476

local raw, smooth, events, threshold = signal.raw, signal.smooth, signal.events, signal.threshold

local function x(sample)
  return LEFT + WIDTH * sample / #raw
end

---Fits the values between two heights, and returns the height of the threshold.
local function trace(values, top, bottom, colour, name)
  local least, most = math.min(table.unpack(values)), math.max(table.unpack(values))
  local function y(value)
    return bottom - (bottom - top) * (value - least) / (most - least)
  end
  for i = 2, #values do
    svg.line(x(i - 2), y(values[i - 1]), x(i - 1), y(values[i]), { colour = colour })
  end
  svg.line(LEFT, y(threshold), LEFT + WIDTH, y(threshold), { colour = "madder", dashed = true })
  svg.text(LEFT + WIDTH + 6, y(threshold), "threshold", { anchor = "start", colour = "madder" })
  svg.text(LEFT - 8, (top + bottom) / 2, name, { anchor = "end", colour = colour, bold = true })
  return y(threshold)
end

trace(raw, 2, 96, "faint", "samples")
svg.pause()
local level = trace(smooth, 106, 190, "indigo", "filtered")
svg.pause()
svg.text(LEFT - 8, 212, "events", { anchor = "end", colour = "teal", bold = true })
for _, event in ipairs(events) do
  svg.arrow(x(event), 200, x(event), level + 2, { colour = "teal" })
  svg.text(x(event), 212, "at " .. event, { colour = "teal" })
end
svg.finish(223)
