-- Decides which recording each figure draws, for the page and for figures/draw.sh.
--
-- copy.gp and copy-small.gp draw copy.tsv, and votes-rank.lua draws votes.txt. A figure that depends
-- on particular rows declares one in a comment, such as "# needs copy[kernel cold 2^30]".

local expressions = require "expressions"
local files = require "files"
local readings = require "readings"
local recordings = require "recordings"

local M = {}

local sources, in_room = {}, {}
for _, path in ipairs(files.lines "out/input/figures.list") do
  local folder, name = path:match "^(%a+)/(.*)%.%a+$"
  if folder == "room" then
    in_room[name] = true
  elseif folder then
    sources[name] = "figures/" .. path
  end
end

---@param name string
---@return boolean
function M.is_plot(name)
  return (sources[name] or ""):find "%.gp$" ~= nil
end

---@param name string
---@return boolean has whether out/figures/room/ has a version of it for slides
function M.is_in_room(name)
  return in_room[name] or M.is_plot(name)
end

---Raises a Failure if the card lacks what the figure needs.
---@param name string
---@param get Get
---@return Recording? recording nil if the figure draws no data
function M.data_of(name, get)
  local source, stem = sources[name], name:match "^[^-]*"
  if not source then
    error { message = ("unknown figure '%s'; add it to figures/diagrams/ or figures/plots/"):format(name) }
  elseif not M.is_plot(name) and stem == name then
    return nil
  end
  local recording = get(stem .. (M.is_plot(name) and ".tsv" or ".txt"))
  if recording.rows and #recording.rows == 0 then
    error { message = ("%s has no rows; run: %s"):format(recording.origin, recording.remedy), is_gap = true }
  end
  for needed in ("\n" .. files.read("out/input/" .. source)):gmatch "\n[#-]+ needs ([^\n]*)" do
    expressions.evaluate(needed, get)
  end
  return recording
end

---Writes a row for each figure: its name, and the file that it draws, or "unrecorded".
---@param path string
function M.write_choices(path)
  local rows = {}
  for name in pairs(sources) do
    local function data(get)
      return M.data_of(name, get)
    end
    local reading = readings.on_card(recordings.own_card, data) or readings.on_card(recordings.reference_card, data)
    local file = "unrecorded"
    if reading then
      file = reading.result and reading.result.path or "/dev/null"
    end
    rows[#rows + 1] = name .. "\t" .. file .. "\n"
  end
  table.sort(rows)
  files.write(path, table.concat(rows))
end

return M
