-- Reads what show_signal printed, for the book's figure and the room's.

---The samples, the filter's outputs, the positions of the events, and the threshold.
---@type {raw: number[], smooth: number[], events: number[], threshold: number}
local M = { raw = {}, smooth = {}, events = {}, threshold = 0 }

for line in io.lines(os.getenv "DATA") do
  local kind, first, second = line:match("^(%a+) (%S+) ?(%S*)")
  if kind == "sample" then
    M.raw[#M.raw + 1], M.smooth[#M.smooth + 1] = tonumber(first), tonumber(second)
  elseif kind == "event" then
    M.events[#M.events + 1] = tonumber(first)
  elseif kind == "threshold" then
    M.threshold = tonumber(first)
  end
end

return M
