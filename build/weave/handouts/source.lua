-- Reads a source in the notation of docs/handouts.md, and divides it at its headings.

local claims = require "claims"
local expressions = require "expressions"
local files = require "files"
local notation = require "notation"
local paste = require "paste"
local pointers = require "pointers"
local problems = require "problems"
local structure = require "structure"
local values = require "values"
local woven = require "woven"

local M = {}

---Converts the prose with notation.lua. A line such as <<fig:name>> becomes a placeholder,
---and another placeholder before each heading records its file:line.
---@param text string
---@param file string
---@return string markdown
local function to_markdown(text, file)
  local pieces, prose, first, number, in_code = {}, {}, 1, 0, false
  local function break_for(stand_in, next_line)
    pieces[#pieces + 1] = notation.prose(table.concat(prose, "\n"), file, first) .. stand_in
    prose, first = {}, next_line
  end
  for line in text:gmatch("([^\n]*)\n") do
    number = number + 1
    in_code = in_code ~= (line:find("^```") ~= nil)
    local at, name, options = file .. ":" .. number, line:match("^%s*<<(.-)>>%s*(.-)%s*$")
    if name and not in_code then
      break_for(notation.stand_in("paste", { at = at, name = name, text = options }), number + 1)
    else
      if line:find("^#+%s") and not in_code then
        break_for(notation.stand_in("place", { at = at }), number)
      end
      prose[#prose + 1] = line
    end
  end
  break_for("", number)
  return table.concat(pieces) .. notation.end_chapter()
end

---Converts each heading to a woven heading, taking its file:line from the placeholder before it.
local function place_headings(blocks, at)
  local placed = pandoc.List()
  for _, block in ipairs(blocks) do
    local class = woven.class_of(block)
    if class == "place" then
      at = notation.directive_of(block).at
    elseif class == "heading" then
      local heading = woven.new { class = class, id = block.identifier, level = block.level, title = block.content, at = at,
        number = pointers.number_of(block.identifier, at) }
      if pandoc.utils.stringify(block):find "{[^}]*=.*}$" then
        problems.error(at, 'the braces here are not understood; put a value in plain quotes, as in {date="5 May"}')
      end
      heading.classes = block.classes
      for name, text in pairs(block.attributes) do
        heading.attributes[name] = text
      end
      placed:insert(heading)
    else
      placed:insert(block)
    end
  end
  return placed
end

---Fills in the source's values, checks its claims, and pastes in the parts of the book that it names.
---@param path string
---@param file string its name in messages
---@return userdata[] blocks
function M.read(path, file)
  local markdown = to_markdown(assert(files.read(path), path), file)
  problems.stop_if_any()
  expressions.prepare(notation.expressions)
  local typed = pandoc.read(markdown, notation.MARKDOWN .. "-auto_identifiers-implicit_figures").blocks
  local source = pandoc.Div(structure.build_apart(typed)):walk { Code = values.fill, Span = claims.try, Cite = pointers.link }
  local blocks = place_headings(source:walk({ Div = paste.paste }).content, file .. ":1")
  problems.stop_if_any()
  return blocks
end

---@class SourceSection
---@field heading table
---@field name string the heading as plain text
---@field classes string[]
---@field attributes table<string, string>
---@field blocks userdata[] those under the heading

---@param blocks userdata[]
---@param level integer
---@param at string file:line, for a message
---@return SourceSection[]
function M.sections(blocks, level, at)
  local found = pandoc.List()
  for _, block in ipairs(blocks) do
    if block.t == "Header" and block.level == level then
      local section = { heading = woven.read(block), name = pandoc.utils.stringify(block), blocks = pandoc.List() }
      section.classes, section.attributes = block.classes, block.attributes
      found:insert(section)
    elseif found[1] then
      found[#found].blocks:insert(block)
    else
      problems.fatal(at, ("a %s heading must come next, before any other text"):format(("#"):rep(level)))
    end
  end
  return found
end

return M
