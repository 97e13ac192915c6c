-- The first two sectors of an array, as a warp loads from it at three strides, one to a step.
local svg = require "svg"
local LEFT, WORD, GAP, ROW = 70, 25, 12, 40
local SECTORS, WORDS, WARP, TOP = 2, 8, 32, 26

local function left_of(word)
  return LEFT + word * WORD + word // WORDS * GAP
end

for sector = 0, SECTORS - 1 do
  svg.text(left_of(sector * WORDS) + WORDS * WORD / 2, 10, "sector " .. sector, { colour = "faint" })
end
svg.text(638, 10, "sectors per warp", { anchor = "end", colour = "faint" })

local key = TOP + 3 * ROW + 2
svg.box(LEFT, key, WORD, 26, { colour = "indigo", heavy = true }, 1)
svg.text(LEFT + WORD + 8, key + 13, "wanted by lane 1", { anchor = "start" })
svg.box(left_of(WORDS), key, WORD, 26, { colour = "madder" })
svg.text(left_of(WORDS) + WORD + 8, key + 13, "fetched in vain", { anchor = "start" })

for row, stride in ipairs { 1, 2, 8 } do
  if row > 1 then
    svg.pause()
  end
  local y = TOP + ROW * (row - 1)
  svg.text(LEFT - 8, y + 14, "stride " .. stride, { anchor = "end" })
  for word = 0, SECTORS * WORDS - 1 do
    if word % stride == 0 then
      svg.box(left_of(word), y, WORD, 28, { colour = "indigo", heavy = true, size = 15 }, word // stride)
    else
      svg.box(left_of(word), y, WORD, 28, { colour = "madder" })
    end
  end
  svg.text(left_of(SECTORS * WORDS) + 6, y + 14, "…")
  svg.text(578, y + 14, WARP * stride // WORDS, { bold = true, size = 20 })
end
svg.finish(key + 28)
