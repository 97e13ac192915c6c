-- Reads a chapter's source, handouts/NN-name.md, as a lesson.

local files = require "files"
local parts = require "parts"
local pointers = require "pointers"
local problems = require "problems"
local recordings = require "recordings"
local source = require "source"
local tasks = require "tasks"
local woven = require "woven"

local M = {}

---@class Lesson what one lecture's documents are made from
---@field name string such as 05-votes
---@field at string file:line
---@field title string
---@field number string
---@field unit "Chapter"|"Lecture"
---@field date string?
---@field hides_hints boolean? from the students
---@field question userdata[] inlines
---@field goals userdata[]
---@field text userdata[]
---@field tasks Task[] the exercises on its handout
---@field problems Task[] those that get a sheet of their own
---@field mistakes table<string, userdata[][]> the common mistakes in each exercise, by its id
---@field other_mistakes table[] the items of a definition list
---@field slides table[] records
---@field slides_at string file:line
---@field experiments userdata[]

---@param section SourceSection
---@return table slide its record
function M.slide_of(section)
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

---Splits the common mistakes into those whose term is an exercise's label, and the others.
local function sort_mistakes(section)
  local list, particular, others = section.blocks[1], {}, pandoc.List()
  if #section.blocks ~= 1 or list.t ~= "DefinitionList" then
    problems.fatal(section.heading.at, "list the mistakes as terms, each followed by ': ' and its text")
  end
  for _, item in ipairs(list.content) do
    local term, texts = table.unpack(item)
    local id = #term == 1 and term[1].t == "Link" and term[1].target:match "^#(ex:.*)"
    if id then
      particular[id] = pandoc.List(particular[id] or {}) .. pandoc.List(texts)
    else
      others:insert(item)
    end
  end
  return particular, others
end

---The chapter's self-contained program, with what it printed on the book's card, or else on the reference card.
local function experiment_of(section, name)
  local row = files.records("out/src/manifest.tsv"):find_if(function(each)
    return each.kind == "demo" and each.chapter == name
  end)
  if not row then
    problems.fatal(section.heading.at, "this chapter has no demo_ program to be its experiment")
  end
  local recording = problems.attempt(recordings.get, recordings.own_card, row.recording)
    or problems.attempt(recordings.get, recordings.reference_card, row.recording)
  local machine = recording and recordings.get(recording.card, "machine.tsv")
  local before, after = pandoc.List(), pandoc.List()
  for _, block in ipairs(section.blocks) do
    (block.t == "BulletList" and after or before):insert(block)
  end
  return woven.new {
    class = "experiment",
    file = row.main,
    gpu = machine and machine.facts.gpu,
    output = recording and table.concat(recording.lines, "\n"),
    text = before,
    suggestions = after,
  }
end

local function check_form(found, at)
  local titles = found:map(function(section)
    return section.name
  end)
  if table.concat(titles, "\n", 2):gsub("^Experiment\n", "") ~= "Common mistakes\nSlides" then
    local message = "the # headings must be the question, perhaps 'Experiment', 'Common mistakes' and 'Slides'; these are: %s"
    problems.fatal(at, message:format(table.concat(titles, "; ")))
  elseif not found[1].blocks[1] or found[1].blocks[1].t ~= "BulletList" then
    problems.fatal(at, "follow the question with a list of goals")
  end
end

---@param name string such as 05-votes
---@return Lesson
function M.read(name)
  local file = "handouts/" .. name .. ".md"
  local at, chapter = file .. ":1", parts.by_id["ch:" .. name:gsub("^%d+%-", "")]
  if not chapter then
    problems.fatal(at, "give this file the same name as its chapter, or card-NAME.md for a cheat sheet")
  end
  local found = source.sections(source.read("out/input/" .. file, file), 1, at)
  check_form(found, at)
  local opening, mistakes, lecture = found[1], found[#found - 1], found[#found]

  local lesson = { name = name, at = at, unit = "Chapter", number = chapter.number }
  lesson.title = pandoc.utils.stringify(chapter.title)
  lesson.question, lesson.goals, lesson.text = opening.heading.title, { opening.blocks:remove(1) }, opening.blocks
  lesson.experiments = pandoc.List { #found == 4 and experiment_of(found[2], name) or nil }
  lesson.tasks, lesson.problems = parts.exercises[chapter.id]:map(tasks.of_book), tasks.problems_of(chapter.number)
  lesson.mistakes, lesson.other_mistakes = sort_mistakes(mistakes)
  lesson.slides_at = lecture.heading.at
  lesson.slides = source.sections(lecture.blocks, 2, lesson.slides_at):map(M.slide_of)

  local targets = pointers.targets(lesson.text .. parts.exercises[chapter.id]:map(woven.new))
  for _, task in ipairs(lesson.tasks) do
    for _, id in ipairs(pointers.missing_exhibits(task.exercise, targets)) do
      problems.error(at, ("exercise %s needs something that is not on the handout; add <<%s>>"):format(task.exercise.name, id))
    end
  end
  return lesson
end

return M
