-- The launch of show_steps, in three steps: its blocks, their warps, and the lanes of one warp.
local svg = require "svg"
local N, THREADS, WARP, CHOSEN = 100, 64, 32, 69
local BLOCK_WIDTH, WARP_WIDTH, LEFT, CELL, SHOWN = 312, 148, 126, 56, 8

local function block_left(block)
  return 2 + block * (BLOCK_WIDTH + 12)
end

for block = 0, 1 do
  local first = block * THREADS
  svg.box(block_left(block), 2, BLOCK_WIDTH, 76, { colour = "faint" })
  local title = ("Block %d: i = %d to %d"):format(block, first, first + THREADS - 1)
  svg.text(block_left(block) + BLOCK_WIDTH / 2, 18, title, { bold = true })
end
svg.pause()

for first = 0, N - 1, WARP do
  local warp = first % THREADS // WARP
  local x = block_left(first // THREADS) + 6 + warp * (WARP_WIDTH + 4)
  svg.box(x, 36, WARP_WIDTH, 34, { colour = "indigo", size = 15 }, ("warp %d: %d–%d"):format(warp, first, first + WARP - 1))
end
svg.pause()

local warp_left = block_left(CHOSEN // THREADS) + 6
svg.line(warp_left, 70, LEFT, 108, { dashed = true })
svg.line(warp_left + WARP_WIDTH, 70, 638, 108, { dashed = true })
svg.text(LEFT - 10, 123, "index i", { anchor = "end" })
svg.text(LEFT - 10, 152, "lane (8 of 32)", { anchor = "end", colour = "faint" })
for lane = 0, SHOWN - 1 do
  svg.box(LEFT + lane * CELL, 108, CELL, 30, { colour = "indigo" }, CHOSEN - CHOSEN % WARP + lane)
  svg.text(LEFT + (lane + 0.5) * CELL, 152, lane, { colour = "faint" })
end
svg.box(LEFT + SHOWN * CELL, 108, 638 - LEFT - SHOWN * CELL, 30, { colour = "indigo" }, "…")
svg.finish(164)
