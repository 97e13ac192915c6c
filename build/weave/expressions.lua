-- Evaluates the expressions in values and claims: Lua, plus experiment[key ...].

local patterns = require "patterns"
local problems = require "problems"
local recordings = require "recordings"

local M = {}

-- A card's name, such as a100-80gb, may not be a Lua identifier, so calls_in substitutes one. Longer names go first.
local cards = recordings.cards:clone()
cards:sort(function(a, b)
  return #a > #b or #a == #b and a < b
end)

---Splits "h200.select.tsv" into the file and the card, if it names one.
local function file_and_card(name)
  local card, file = name:match "^(.*)%.([^.]+%.%a+)$"
  return file or name, card
end

local function number_or_text(value)
  return tonumber(value) and tonumber(value) + 0.0 or value
end

local function same_key(written, recorded)
  local power = written:match "^2%^(%d+)$"
  return written == recorded or power and 2 ^ tonumber(power) == tonumber(recorded)
end

---A key may be `*`, for any value, or several values with commas between.
local function allows(key, recorded)
  for choice in key:gmatch "[^,]+" do
    if choice == "*" or same_key(choice, recorded) then
      return true
    end
  end
  return false
end

local function starts_with(row, columns, keys)
  local i = 0
  for key in keys:gmatch "%S+" do
    i = i + 1
    if not allows(key, row[columns[i]]) then
      return false
    end
  end
  return true
end

-- The functions that read a recording. In an expression, their first argument is its name.
local READERS = {}

local function rows_of(recording, keys)
  return pandoc.List(recording.rows):filter(function(row)
    return starts_with(row, recording.columns, keys)
  end)
end

function READERS.lookup(recording, keys, column)
  local found = rows_of(recording, keys)
  local wanted = ("%s[%s]"):format(recording.name:match "(.*)%.", keys)
  if #found ~= 1 then
    local message = "unknown result %s: %d rows of %s start with these keys, but exactly one must"
    error { message = message:format(wanted, #found, recording.origin), is_gap = #found == 0 }
  end
  local value = found[1][column]
  if not value then
    error { message = ("unknown result %s.%s: use one of %s"):format(wanted, column, table.concat(recording.columns, ", ")) }
  end
  return number_or_text(value)
end

function READERS.fact(recording, key)
  local value = recording.facts[key]
  if not value then
    error { message = ("unknown result machine.%s: %s has no such row"):format(key, recording.origin), is_gap = true }
  end
  return number_or_text(value)
end

---The number of matching lines in a listing or in a program's output.
function READERS.count(recording, pattern)
  return #patterns.matches(recording, pattern)
end

---The last word of the first line that matches: a number if it is in decimal.
function READERS.word(recording, pattern)
  local word = recording.lines[patterns.first_match(recording, pattern, 1)]:match "(%S+)%s*$"
  return word:find "^[%d.]+$" and tonumber(word) or word
end

---The first number after some words, in the first line that has them.
function READERS.after(recording, words)
  for _, line in ipairs(recording.lines) do
    local _, last = line:find(words, 1, true)
    local number = last and line:match("%d+%.?%d*", last + 1)
    if number then
      return number_or_text(number)
    end
  end
  error { message = ("no line of %s has a number after '%s'"):format(recording.origin, words) }
end

---The number of SASS instructions in the innermost loop that contains the first matching
---line. A depth of 2 selects the next loop out.
function READERS.loop(recording, pattern, depth)
  local labels, counted, lengths = {}, 0, {}
  local inside = patterns.first_match(recording, pattern, 1)
  for number, line in ipairs(recording.lines) do
    counted = counted + (line:find ";" and 1 or 0)
    labels[line:match "^(%.L_[%w_]+):" or ""] = { line = number, counted = counted }
    local target = labels[line:match "BRA.*(%.L_[%w_]+)"]
    if target and target.line < inside and inside <= number then
      lengths[#lengths + 1] = counted - target.counted
    end
  end
  table.sort(lengths)
  return lengths[depth or 1] or error { message = ("%s has no such loop around /%s/"):format(recording.name, pattern) }
end

---The mean of an experiment's medians.
function READERS.mean(recording)
  local sum = 0
  for _, row in ipairs(recording.rows) do
    sum = sum + row.median_us
  end
  return sum / #recording.rows
end

local function some_rows(recording, keys)
  local found = rows_of(recording, keys)
  if #found == 0 then
    error { message = ("no row of %s starts with %s"):format(recording.origin, keys), is_gap = true }
  end
  return found
end

---The number of rows that start with some keys.
function READERS.cases(recording, keys)
  return #some_rows(recording, keys)
end

---The least value in a column of those rows.
function READERS.lowest(recording, keys, column)
  if not pandoc.List(recording.columns):includes(column) then
    error { message = ("%s has no column '%s'"):format(recording.origin, column) }
  end
  local least = math.huge
  for _, row in ipairs(some_rows(recording, keys)) do
    least = math.min(least, tonumber(row[column]))
  end
  return least
end

---The least ratio of a rival's time to the book's. The keys cover every column before `impl`.
function READERS.least_gain(recording, keys, rival)
  local theirs, ours, least = some_rows(recording, keys .. " " .. rival), some_rows(recording, keys .. " book"), math.huge
  if #theirs ~= #ours then
    error { message = ("%s has %d such rows for %s, but %d for book"):format(recording.origin, #theirs, rival, #ours) }
  end
  for i, row in ipairs(ours) do
    least = math.min(least, theirs[i].median_us / row.median_us)
  end
  return least
end

-- These take an experiment's name, without the extension.
local OF_EXPERIMENT = { mean = true, cases = true, lowest = true, least_gain = true }

local ARITHMETIC = { min = math.min, max = math.max }

---Whether two numbers differ by at most a fraction `share` (by default 3 %) of the larger.
function ARITHMETIC.same(a, b, share)
  return math.abs(a - b) <= (share or 0.03) * math.max(a, b)
end

---Rounds to so many decimal places, by default none. A difference of rounded numbers adds up on the page.
function ARITHMETIC.round(x, places)
  return tonumber(("%%.%df"):format(places or 0):format(x))
end

---The environment in which an expression is evaluated.
local function scope_of(get)
  return setmetatable({}, {
    __index = function(_, name)
      if not READERS[name] then
        return ARITHMETIC[name]
          or error { message = ("unknown result '%s'; write experiment[key], machine.key or a function"):format(name) }
      end
      return function(file, ...)
        return READERS[name](get(file_and_card(OF_EXPERIMENT[name] and file .. ".tsv" or file)), ...)
      end
    end,
  })
end

---Replaces each experiment[keys].column and machine.key by a call.
local function calls_in(code)
  for i, card in ipairs(cards) do
    code = code:gsub("%f[%w_]" .. card:gsub("%p", "%%%0") .. "%.%f[%a]", "card_" .. i .. ".")
  end
  local function file(name)
    return name:gsub("^card_(%d+)", function(i)
      return cards[tonumber(i)]
    end) .. ".tsv"
  end
  code = code:gsub("([%w_.]*machine)%.([%w_]+)", function(machine, key)
    return ("fact(%q, %q)"):format(file(machine), key)
  end)
  return (code:gsub("([%a_][%w_.]*)%[([^%]]*)%]%.?([%w_]*)", function(experiment, keys, column)
    return ("lookup(%q, %q, %q)"):format(file(experiment), keys, column == "" and "median_us" or column)
  end))
end

---Translates an expression to Lua, without changing its string literals.
local function to_lua(expression)
  return (expression .. '""'):gsub('([^"]*)("[^"]*")', function(code, string)
    return calls_in(code) .. string
  end):sub(1, -3)
end

---@param expression string
---@param get Get
---@return number|string|boolean
function M.evaluate(expression, get)
  local run = load("return " .. to_lua(expression), "=the expression", "t", scope_of(get))
  if not run then
    error { message = ("cannot read '%s'; see docs/writing.md"):format(expression) }
  end
  return run()
end

---The expression with its results filled in, to show why a claim is false.
---@param expression string
---@param get Get
---@return string
function M.explain(expression, get)
  return (expression:gsub("[%a_][%w_.]*%[[^%]]*%]%.?[%w_]*", function(result)
    return tostring(problems.attempt(M.evaluate, result, get) or result)
  end))
end

---Runs all of these expressions' pattern searches in advance, in one awk process. A mistake
---in one of them is reported later, at its line.
---@param expressions string[]
function M.prepare(expressions)
  local searches = {}
  for _, expression in ipairs(expressions) do
    for name, literal in expression:gmatch '%("([^"]*)", *("[^"]*")' do
      local file, card = file_and_card(name)
      local text = problems.attempt(recordings.get, card or recordings.own_card, file)
      local decode = load("return " .. literal, nil, "t", {})
      searches[#searches + 1] = text and decode and { text = text, pattern = decode() } or nil
    end
  end
  patterns.search_all(searches)
end

return M
