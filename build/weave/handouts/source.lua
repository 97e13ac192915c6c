-- A pandoc reader for the sources in handouts/ (docs/handouts.md).

local claims = require "claims"
local documents = require "documents"
local expressions = require "expressions"
local notation = require "notation"
local paste = require "paste"
local pointers = require "pointers"
local problems = require "problems"
local structure = require "structure"
local values = require "values"
local woven = require "woven"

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
local function place_headings(blocks)
  local placed, at = pandoc.List(), nil
  for _, block in ipairs(blocks) do
    local class = woven.class_of(block)
    if class == "place" then
      at = notation.directive_of(block).at
    elseif class == "heading" then
      local heading = woven.new { class = class, id = block.identifier, level = block.level, title = block.content, at = at,
        number = pointers.number_of(block.identifier, at) }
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

---@param input userdata
---@return userdata documents a sheet or a deck for each
function Reader(input)
  local name = os.getenv "SOURCE"
  local file = "handouts/" .. name .. ".md"
  local markdown = to_markdown(tostring(input), file)
  problems.stop_if_any()
  expressions.prepare(notation.expressions)
  local typed = pandoc.read(markdown, notation.MARKDOWN .. "-auto_identifiers").blocks
  local source = pandoc.Div(structure.build_apart(typed)):walk { Code = values.fill, Span = claims.try, Cite = pointers.link }
  local blocks = place_headings(source:walk({ Div = paste.paste }).content)
  problems.stop_if_any()
  local made = documents.assemble(blocks, name, file, woven.outline().machine)
  problems.stop_if_any()
  problems.write_notes(os.getenv "WEAVING" .. "/notes.tsv")
  return pandoc.Pandoc(made)
end
