-- A search that ends in its second batch.
local lanes = require "lanes"
local run = lanes.recorded
local found = tonumber(run.found[1])

for batch, items in ipairs { run.items, run.items_32, run.items_64 } do
  local first = 32 * (batch - 1)
  local is_hit = found // 32 == batch - 1
  lanes.row(("items %d–%d"):format(first, first + 31), items, "madder", lanes.bits(is_hit and 1 << found % 32 or 0))
  if is_hit then
    lanes.remark(("a hit in lane %d: return %d + %d = %d"):format(found % 32, first, found % 32, found))
  else
    lanes.remark(first < found and "hits = 0: go on" or "never read")
  end
end
lanes.finish()
