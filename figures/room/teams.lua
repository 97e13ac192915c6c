-- Three blocks share each tile, in steps: their tickets, their aggregates, one look-back, and every base.
local svg = require "svg"
local COUNTS, COLOURS, TEAM, LOOKER = { 5, 3, 6 }, { "indigo", "madder", "teal" }, 3, 7
local LEFT, CELL, GAP, HEIGHT = 96, 58, 10, 28
local TILES, TICKETS, AGGREGATES, BASES = 28, 62, 102, 190

local function left(ticket)
  return LEFT + ticket * CELL + ticket // TEAM * GAP
end

local function label(y, text)
  svg.text(LEFT - 10, y + HEIGHT / 2, text, { anchor = "end" })
end

local aggregates, bases, tickets = {}, { [0] = 0 }, #COUNTS * TEAM
for ticket = 0, tickets - 1 do
  aggregates[ticket] = ticket % TEAM == TEAM - 1 and COUNTS[ticket // TEAM + 1] or 0
  bases[ticket + 1] = bases[ticket] + aggregates[ticket]
end

local function base(ticket)
  svg.box(left(ticket), BASES, CELL, HEIGHT, { colour = COLOURS[ticket // TEAM + 1] }, bases[ticket])
end

svg.text(0, 10, ("A team of %d blocks shares each tile, and each copies a part of its output."):format(TEAM),
  { anchor = "start" })
label(TICKETS, "ticket")
for tile, count in ipairs(COUNTS) do
  svg.box(left((tile - 1) * TEAM), TILES, TEAM * CELL, HEIGHT, { colour = COLOURS[tile] },
    ("tile %d keeps %d rows"):format(tile - 1, count))
end
for ticket = 0, tickets - 1 do
  svg.box(left(ticket), TICKETS, CELL, HEIGHT, { colour = "ink" }, ticket)
end
svg.pause()
label(AGGREGATES, "aggregate")
for ticket = 0, tickets - 1 do
  local is_last = ticket % TEAM == TEAM - 1
  svg.box(left(ticket), AGGREGATES, CELL, HEIGHT, { colour = is_last and COLOURS[ticket // TEAM + 1] or "ink", heavy = is_last },
    aggregates[ticket])
end
svg.pause()
label(BASES, "base")
svg.span(left(0), left(LOOKER), 142, ("ticket %d looks back, and adds these up"):format(LOOKER), { colour = "teal" })
svg.arrow(left(LOOKER), 146, left(LOOKER) + CELL / 2, BASES - 1, { colour = "teal" })
base(LOOKER)
svg.pause()
for ticket = 0, tickets - 1 do
  base(ticket)
end
svg.finish(222)
