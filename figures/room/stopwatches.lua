-- Three ways to misuse a pair of events, one to a step, each as the device sees it.
local svg = require "svg"
local LEFT, RIGHT, EVENT, HEIGHT = 176, 638, 52, 26

local function stream(y, start, stop)
  svg.arrow(LEFT, y + HEIGHT / 2, RIGHT, y + HEIGHT / 2)
  if start then
    svg.box(start, y, EVENT, HEIGHT, { colour = "weld" }, "start")
    svg.box(stop, y, EVENT, HEIGHT, { colour = "weld" }, "stop")
  end
end

local function heading(y, mistake, effect)
  svg.text(2, y + 8, mistake, { anchor = "start", bold = true })
  svg.text(2, y + 30, effect, { anchor = "start", colour = "faint" })
end

heading(8, "3. Wrong stream", "misses the kernel")
stream(2, 190, 260)
stream(34)
svg.box(242, 34, 280, HEIGHT, { colour = "madder" }, "the kernel, in another stream")
svg.pause()

heading(80, "4. Idle GPU", "adds a delay")
stream(86, 190, 562)
svg.box(242, 86, 160, HEIGHT, { dashed = true }, "wait for the host")
svg.box(402, 86, 160, HEIGHT, { colour = "madder" }, "the kernel")
svg.pause()

heading(138, "5. Warm L2 cache", "skips memory")
stream(144, 350, 562)
svg.box(190, 144, 160, HEIGHT, { colour = "faint" }, "last run fills L2")
svg.box(402, 144, 160, HEIGHT, { colour = "madder" }, "the kernel reads L2")
svg.finish(180)
