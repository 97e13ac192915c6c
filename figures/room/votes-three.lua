-- All, any and uniform on the first 16 lanes, with a step for each of three predicates.
local lanes = require "lanes"
local svg = require "svg"
local run = lanes.recorded

lanes.show(16)
for least = 0, 120, 60 do
  local function result(name)
    return run[least .. "_" .. name]
  end
  if least > 0 then
    svg.pause()
  end
  lanes.row("item ≥ " .. least, result "yes", "indigo", result "yes")
  lanes.remark(("all = %s, any = %s, uniform = %s"):format(result("all")[1], result("any")[1], result("uni")[1]))
end
lanes.finish()
