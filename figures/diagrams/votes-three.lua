-- All, any and uni, on three predicates.
local lanes = require "lanes"
local run = lanes.recorded

for least = 0, 120, 60 do
  local function result(name)
    return run[least .. "_" .. name]
  end
  lanes.row("item ≥ " .. least, result "yes", "indigo", result "yes")
  lanes.remark(("all = %s, any = %s, uniform = %s"):format(result("all")[1], result("any")[1], result("uni")[1]))
end
lanes.finish()
