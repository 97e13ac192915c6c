-- A pandoc reader that weaves handouts/$SOURCE.md: a chapter's lesson, or a card.

local documents = require "documents"
local lesson = require "lesson"
local problems = require "problems"
local source = require "source"

local function card(name)
  local file = "handouts/" .. name .. ".md"
  local at = file .. ":1"
  local found = source.sections(source.read("out/input/" .. file, file), 1, at)
  if #found ~= 1 then
    problems.fatal(at, "a cheat sheet must have exactly one # heading, its title")
  end
  local sheet = { class = "sheet", id = name, at = at, title = found[1].name, text = found[1].blocks }
  sheet.kind = found[1].attributes.kind or "Cheat sheet"
  return { documents.document(sheet) }
end

---@return userdata documents
function Reader()
  local name = os.getenv "SOURCE"
  local made = name:find "^card%-" and card(name) or documents.of_lesson(lesson.read(name))
  problems.stop_if_any()
  problems.write_notes(os.getenv "WEAVING" .. "/notes.tsv")
  return pandoc.Pandoc(made)
end
