-- One sample of a trial, in three steps: two helpers, the kernel between two events, and the wait.
local svg = require "svg"
local LEFT, CALL, DEVICE = 76, 28, 96
local WORK = {
  { name = "1 empty L2", x = 100, width = 116, colour = "teal" },
  { name = "2 keep busy", x = 216, width = 120, colour = "teal" },
  { name = "3 start", x = 336, width = 68, colour = "weld" },
  { name = "4 the kernel", x = 404, width = 130, colour = "madder" },
  { name = "5 stop", x = 534, width = 68, colour = "weld" },
}

local function queue(first, last)
  for call = first, last do
    local item, x = WORK[call], LEFT + CALL * (call - 1)
    svg.box(x, 4, CALL, 32, { colour = item.colour }, call)
    svg.box(item.x, DEVICE, item.width, 32, { colour = item.colour }, item.name)
    svg.arrow(x + CALL / 2, 36, item.x + 8, DEVICE - 1, { colour = item.colour })
  end
end

svg.text(62, 20, "host", { anchor = "end", bold = true })
svg.text(62, DEVICE + 16, "device", { anchor = "end", bold = true })
svg.line(70, 20, 636, 20)
svg.arrow(70, DEVICE + 16, 638, DEVICE + 16)
svg.text(638, DEVICE + 46, "time", { anchor = "end", colour = "faint" })
queue(1, 2)
svg.span(100, 336, DEVICE + 46, "two helper kernels", { colour = "teal" })
svg.pause()

queue(3, 5)
svg.span(370, 568, DEVICE + 46, "the sample: event to event", { colour = "madder" })
svg.pause()

svg.box(LEFT + #WORK * CALL, 4, 410, 32, { colour = "faint" }, "wait for the stop event")
svg.arrow(598, DEVICE, 622, 36)
svg.finish(DEVICE + 76)
