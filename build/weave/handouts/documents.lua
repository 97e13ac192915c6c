-- Builds a lesson's documents: a handout, an instructor's version, slides, a notebook, and
-- perhaps a sheet of problems.

local pointers = require "pointers"
local woven = require "woven"

local M = {}
local MACHINE = woven.outline().machine
local HOW_TO_GRADE = "Work a graded exercise in the notebook, or run its two commands in the student kit’s folder. "
  .. "The first command writes a file in work/ for you to complete. The second tests it on a model of a GPU, and on "
  .. "your own if you have one."

---A plain wrapper, for which sheet.tex has an environment of the same name.
local function div(class, blocks)
  return pandoc.Div(blocks, pandoc.Attr("", { class }))
end

---The blocks under a heading, or nothing if there are none.
local function headed(title, blocks, at)
  local heading = woven.new { class = "heading", level = 2, title = pandoc.Inlines(title), at = at }
  return pandoc.List { blocks[1] and heading } .. pandoc.List(blocks)
end

---Builds a document. A reference stays a link if its target is in the document, and otherwise cites the book.
---@param record table
---@return userdata
function M.document(record)
  record.machine = MACHINE
  local block = woven.new(record)
  return pointers.settle({ block }, pointers.targets { block })[1]
end

local function terms(items)
  return { items[1] and pandoc.DefinitionList(items) }
end

---The lecturer's notes: each slide's time, title and note.
local function notes_on(slides)
  local notes, clock = pandoc.List(), 0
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
  return terms(notes)
end

---Attaches an exercise's number, name and minutes to each reference to it on a slide.
local function describe_exercises(slides, tasks)
  return pandoc.Div(slides):walk({
    Link = function(link)
      local task = tasks:find_if(function(each)
        return link.target == "#" .. each.exercise.id
      end)
      return task and woven.new_assignment(link.content, task.exercise)
    end,
  }).content
end

local function question_of(task)
  return woven.new(task.exercise)
end

local function without_hint(task)
  local exercise = woven.read(question_of(task))
  exercise.hint = {}
  return { exercise = exercise, starter = task.starter }
end

local function how_to_grade(tasks)
  local has_grader = tasks:find_if(function(task)
    return task.exercise.is_graded
  end)
  return pandoc.List { has_grader and pandoc.Para(pandoc.Inlines(HOW_TO_GRADE)) }
end

---The questions, each followed by its starter if it is a problem.
local function with_starters(tasks)
  local blocks = pandoc.List()
  for _, task in ipairs(tasks) do
    local starter = task.starter and div("starter", { pandoc.CodeBlock(task.starter, pandoc.Attr("", { "cuda" })) })
    blocks:extend { question_of(task), starter }
  end
  return blocks
end

local function with_solutions(tasks, mistakes)
  local blocks = pandoc.List()
  for _, task in ipairs(tasks) do
    blocks:extend(with_starters { task } .. { task.solution[1] and div("answer", task.solution) })
    for _, mistake in ipairs(mistakes[task.exercise.id] or {}) do
      blocks:insert(div("mistake", mistake))
    end
  end
  return blocks
end

---@param lesson Lesson
---@return userdata[]
function M.of_lesson(lesson)
  local at, text, goals = lesson.at, lesson.text, lesson.goals
  local function of_kind(suffix, kind, record)
    record.id, record.kind, record.at, record.lesson = lesson.name .. suffix, kind, record.at or at, lesson.name
    record.title, record.unit, record.number, record.date = lesson.title, lesson.unit, lesson.number, lesson.date
    record.question = record.question or { lesson.question[1] and pandoc.Plain(lesson.question) }
    return M.document(record)
  end

  local all_tasks = lesson.tasks .. lesson.problems
  local for_students = lesson.hides_hints and lesson.tasks:map(without_hint) or lesson.tasks
  local questions = headed("Exercises", how_to_grade(for_students) .. with_starters(for_students), at)
  local solutions = headed("Exercises, solutions and common mistakes", with_solutions(all_tasks, lesson.mistakes), at)
  local advice = pandoc.List { solutions[1] and div("solved", solutions) }
    .. headed("Other common mistakes", terms(lesson.other_mistakes), at)
    .. { div("notes", headed("The lecture, slide by slide", notes_on(lesson.slides), at)) }
  local slides = describe_exercises(lesson.slides:map(woven.new), all_tasks)
  local practice = lesson.experiments .. headed("Exercises", (for_students .. lesson.problems):map(question_of), at)
  local problem_sheet = { class = "sheet", question = {}, text = how_to_grade(lesson.problems) .. with_starters(lesson.problems) }
  return {
    of_kind("-handout", "Handout", { class = "sheet", goals = goals, text = text .. { div("worksheet", questions) } }),
    of_kind("-instructor", "Instructor’s version", { class = "sheet", goals = goals, text = text .. advice }),
    of_kind("-slides", "Slides", { class = "deck", at = lesson.slides_at, slides = slides }),
    of_kind("", "Notebook", { class = "notebook", goals = goals, text = text .. practice }),
    lesson.problems[1] and of_kind("-problem", "Problem", problem_sheet),
  }
end

return M
