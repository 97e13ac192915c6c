-- Builds a source's documents: a handout, an instructor's version and slides, or one cheat sheet.

local parts = require "parts"
local paste = require "paste"
local pointers = require "pointers"
local problems = require "problems"
local woven = require "woven"

local M = {}
local HOW_TO_GRADE = "Run a graded exercise’s commands in the student kit’s folder. The first writes a file in work/ "
  .. "for you to complete. The second tests it on your GPU or, if you have none, on a model of one."

---A plain wrapper, for which sheet.tex has an environment of the same name.
local function div(class, blocks)
  return pandoc.Div(blocks, pandoc.Attr("", { class }))
end

---@return {heading: table, classes: string[], blocks: userdata[]}[]
local function sections(blocks, level, at)
  local found = pandoc.List()
  for _, block in ipairs(blocks) do
    if block.t == "Header" and block.level == level then
      found:insert { heading = woven.read(block), classes = block.classes, attributes = block.attributes, blocks = pandoc.List() }
    elseif found[1] then
      found[#found].blocks:insert(block)
    else
      problems.fatal(at, ("a %s heading must come next, before any other text"):format(("#"):rep(level)))
    end
  end
  return found
end

local function makes_claim(paragraph)
  return paragraph.content:find_if(function(inline)
    return inline.t == "Span" and inline.classes[1] == "claim"
  end)
end

local function is_chunk(block)
  return woven.class_of(block) == "chunk"
end

---A solution without its trailing drivers. A driver is a whole-file chunk, other than the solution's
---first chunk, that follows a paragraph with no claim. That paragraph is dropped too.
local function solution_of(exercise)
  local blocks = parts.by_id["solution:" .. exercise.name].text:clone()
  local _, first_chunk = blocks:find_if(is_chunk)
  local function ends_in_driver()
    local last = blocks[#blocks]
    return is_chunk(last) and woven.read(last).is_file and #blocks - 1 > first_chunk and not makes_claim(blocks[#blocks - 1])
  end
  while ends_in_driver() do
    blocks:remove()
    blocks:remove()
  end
  local here = pointers.targets(blocks)
  local function fold(name, number)
    return here["#chunk-" .. number] and ("%s (chunk %s)"):format(name, number)
  end
  return div("answer", blocks:map(function(block)
    return is_chunk(block) and paste.code({ woven.read(block) }, fold) or block
  end))
end

---Splits the common mistakes into general ones and those whose term is an exercise's label.
local function sort_mistakes(section, exercises)
  local list, general, particular = section.blocks[1], pandoc.List(), {}
  if #section.blocks ~= 1 or list.t ~= "DefinitionList" then
    problems.fatal(section.heading.at, "list the mistakes as terms, each followed by ': ' and its text")
  end
  for _, exercise in ipairs(exercises) do
    particular["#" .. exercise.id] = pandoc.List()
  end
  for _, item in ipairs(list.content) do
    local term, texts = table.unpack(item)
    local of_exercise = #term == 1 and term[1].t == "Link" and particular[term[1].target]
    if of_exercise then
      of_exercise:extend(pandoc.List(texts):map(function(blocks)
        return div("mistake", blocks)
      end))
    else
      general:insert(item)
    end
  end
  return general, particular
end

local function slide_of(section)
  local at, minutes = section.heading.at, section.attributes.minutes
  if minutes and not minutes:find "^%d%d?$" then
    problems.error(at, "give the time in whole minutes, as in {minutes=3}")
  end
  local slide = { class = "slide", at = at, minutes = minutes, title = { pandoc.Plain(section.heading.title) } }
  slide.is_question, slide.is_beside = section.classes:includes "ask", section.classes:includes "beside"
  slide.text, slide.note = pandoc.List(), pandoc.List()
  for _, block in ipairs(section.blocks) do
    if woven.class_of(block) == "aside" then
      slide.note:extend(woven.read(block).text)
    else
      slide.text:insert(block)
    end
  end
  return slide
end

---Returns the slides, and the lecturer's notes: each slide's time, title and note.
local function slides_of(section)
  local slides, notes, clock = sections(section.blocks, 2, section.heading.at):map(slide_of), pandoc.List(), 0
  for number, slide in ipairs(slides) do
    local term = pandoc.Inlines((slide.is_question and "Ask: slide " or "Slide ") .. number + 1)
    local note = pandoc.List { pandoc.Emph(slide.title[1].content) }
    local minutes = tonumber(slide.minutes or "")
    if minutes then
      term:extend { pandoc.LineBreak(), pandoc.Span(("minutes %d–%d"):format(clock, clock + minutes), { class = "effort" }) }
      clock = clock + minutes
    end
    note:extend { slide.note[1] and pandoc.LineBreak() }
    note:extend(pandoc.utils.blocks_to_inlines(slide.note, { pandoc.Space() }))
    notes:insert { term, { { pandoc.Para(note) } } }
  end
  return slides:map(woven.new), notes
end

local function headed(title, blocks, at)
  local heading = woven.new { class = "heading", level = 2, title = pandoc.Inlines(title), at = at }
  return pandoc.List { blocks[1] and heading } .. blocks
end

local function terms(items)
  return { items[1] and pandoc.DefinitionList(items) }
end

---Attaches an exercise's number, name and minutes to each reference to it on a slide.
local function describe_exercises(slides, exercises)
  return pandoc.Div(slides):walk({
    Link = function(link)
      local exercise = exercises:find_if(function(each)
        return link.target == "#" .. each.id
      end)
      return exercise and woven.new_assignment(link.content, exercise)
    end,
  }).content
end

---Builds a document. A reference stays a link if its target is in the document, and otherwise cites the book.
local function document(record)
  local block = woven.new(record)
  return pointers.settle({ block }, pointers.targets { block })[1]
end

local function check_form(found, at)
  local titles = found:map(function(section)
    return pandoc.utils.stringify(section.heading.title)
  end)
  if table.concat(titles, "\n", 2) ~= "Common mistakes\nSlides" then
    local message = "a source must have three # headings: its question, 'Common mistakes' and 'Slides'; this has %d: %s"
    problems.fatal(at, message:format(#titles, table.concat(titles, "; ")))
  elseif not found[1].blocks[1] or found[1].blocks[1].t ~= "BulletList" then
    problems.fatal(at, "follow the question with a list of goals")
  end
end

local function is_graded(exercise)
  return exercise.is_graded
end

local function of_chapter(found, name, at, machine)
  local chapter = parts.by_id["ch:" .. name:gsub("^%d+%-", "")]
  if not chapter then
    problems.fatal(at, "give this file the same name as its chapter, or card-NAME.md for a cheat sheet")
  end
  check_form(found, at)
  local lesson, mistakes, lecture = table.unpack(found)
  local goals, text = { lesson.blocks:remove(1) }, lesson.blocks
  local exercises = parts.exercises[chapter.id]
  local general, particular = sort_mistakes(mistakes, exercises)
  local questions, solved = exercises:map(woven.new), pandoc.List()
  local targets = pointers.targets(text .. questions)
  for i, exercise in ipairs(exercises) do
    pointers.require_exhibits(exercise, targets, at)
    solved:extend(pandoc.List { questions[i], solution_of(exercise) } .. particular["#" .. exercise.id])
  end
  local slides, notes = slides_of(lecture)
  local how = pandoc.List { exercises:find_if(is_graded) and pandoc.Para(pandoc.Inlines(HOW_TO_GRADE)) }
  local worksheet = div("worksheet", headed("Exercises", how .. questions, at))
  local solutions = div("solved", headed("Exercises, solutions and common mistakes", solved, at))
  local advice = headed("Other common mistakes", terms(general), mistakes.heading.at)
    .. { div("notes", headed("The lecture, slide by slide", terms(notes), lecture.heading.at)) }
  local with_answers = text .. pandoc.List { solutions } .. advice

  local function of_kind(suffix, kind, record)
    record.id, record.kind, record.at, record.machine = name .. suffix, kind, at, machine
    record.title, record.number = pandoc.utils.stringify(chapter.title), chapter.number
    record.question = { pandoc.Plain(lesson.heading.title) }
    return document(record)
  end
  return {
    of_kind("-handout", "Handout", { class = "sheet", goals = goals, text = text .. { worksheet } }),
    of_kind("-instructor", "Instructor’s version", { class = "sheet", goals = goals, text = with_answers }),
    of_kind("-slides", "Slides", { class = "deck", slides = describe_exercises(slides, exercises) }),
  }
end

---@param blocks userdata[]
---@param name string such as 05-votes or card-ptx
---@param file string
---@param machine string
---@return userdata[]
function M.assemble(blocks, name, file, machine)
  local at = file .. ":1"
  local found = sections(blocks, 1, at)
  if not name:find "^card%-" then
    return of_chapter(found, name, at, machine)
  elseif #found ~= 1 then
    problems.fatal(at, "a cheat sheet must have exactly one # heading, its title")
  end
  local title = pandoc.utils.stringify(found[1].heading.title)
  local sheet = { class = "sheet", id = name, kind = "Cheat sheet", title = title, at = at, machine = machine }
  sheet.text = found[1].blocks
  return { document(sheet) }
end

return M
