-- One window of a look-back, worked through.
local lanes = require "lanes"
local TILE, PREFIXES = 40, 0xFFFFF6A0

local is_prefix, tiles, statuses, counts, added, terms = lanes.bits(PREFIXES), {}, {}, {}, {}, {}
local prefix, base, nearest = 0, 0, nil
for i = 32, 1, -1 do
  local total = i * 5 % 7 + 1
  prefix = prefix + total + (i == 32 and 30 or 0)
  tiles[i], statuses[i] = tostring(TILE - i), is_prefix[i] == "1" and "P" or "A"
  counts[i] = tostring(statuses[i] == "P" and prefix or total)
  nearest = statuses[i] == "P" and i or nearest
end
for i = 1, nearest do
  added[i], terms[i], base = "1", counts[i], base + tonumber(counts[i])
end
lanes.row("reads tile", tiles, "faint")
lanes.row("status", statuses, "weld", is_prefix)
lanes.remark(("prefixes = 0x%08X, nearest = %d"):format(PREFIXES, nearest - 1))
lanes.row("count", counts, "teal", added)
lanes.remark(("base = %s = %d"):format(table.concat(terms, " + "), base))
lanes.finish()
