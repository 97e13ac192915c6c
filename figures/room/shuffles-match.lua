-- A match in the first 16 lanes, in three steps: the keys, the peers of key 0, and those of the other keys.
local lanes = require "lanes"
local svg = require "svg"
local run = lanes.recorded

lanes.show(16)
lanes.row("key", run.keys, "faint")
for key = 0, 3 do
  local peers = lanes.bits(run[key .. "_peers"][1])
  if key < 2 then
    svg.pause()
  end
  lanes.row("peers of key " .. key, peers, "teal", peers)
end
lanes.finish()
