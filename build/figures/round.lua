-- One round of chapter 3's benchmark on four bits, for the book's figure and the room's.

local M = {}

---Each has a name, a constant, and a function of a value and that constant.
---@type table[]
M.OPERATIONS = {
  { "XOR", 0x5, function(x, k) return x ~ k end },
  { "OR", 0x7, function(x, k) return x | k end },
  { "AND", 0x3, function(x, k) return x & k end },
  { "OR", 0x1, function(x, k) return x | k end },
}

---@param values integer[]
---@param bit integer
---@return "0"|"1"|"?" digit that bit, if it is the same in all the values
function M.digit(values, bit)
  local ones = 0
  for _, value in ipairs(values) do
    ones = ones + (value >> bit & 1)
  end
  return ones == 0 and "0" or ones == #values and "1" or "?"
end

return M
