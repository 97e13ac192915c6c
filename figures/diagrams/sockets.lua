-- The two places where the kernel takes its code from a type.
local svg = require "svg"

local function choices(x, colour, title, names, is_input)
  svg.text(x + 85, 8, title, { bold = true, colour = colour })
  for i, name in ipairs(names) do
    local y = 32 * i - 8
    svg.box(x, y, 170, 25, { colour = colour, size = 11.5 }, name)
    if is_input then
      svg.arrow(x + 170, y + 12, 239, 40)
    else
      svg.arrow(400, 136, x - 1, y + 12)
    end
  end
end

choices(2, "madder", "The predicate",
  { "Bound, Range: compare", "Marks: flags or bits", "Listed: offsets of either", "Typed: the user's own" }, true)
choices(468, "teal", "The output", { "a plain array", "Capped: what fits", "Halves: a split", "Gathered: from offsets" })
svg.text(320, 8, "The kernel", { bold = true })
svg.box(240, 26, 160, 26, { colour = "madder", mono = true }, "load_tile")
svg.box(240, 58, 160, 26, { colour = "faint" }, "count, publish")
svg.box(240, 90, 160, 26, { colour = "faint" }, "pack, look back")
svg.box(240, 122, 160, 26, { colour = "teal", mono = true }, "deliver")
svg.finish(152)
