-- The peers of each of four keys.
local lanes = require "lanes"
local run = lanes.recorded

lanes.row("key", run.keys, "faint")
for key, colour in ipairs { "indigo", "madder", "teal", "weld" } do
  local peers = lanes.bits(run[key - 1 .. "_peers"][1])
  lanes.row("peers of key " .. key - 1, peers, colour, peers)
end
lanes.finish()
