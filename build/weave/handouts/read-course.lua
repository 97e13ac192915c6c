-- A pandoc reader that weaves the course in $COURSE_FOLDER: each lecture's documents, and a plan.
-- It lists the course's graded exercises in the file `graded`, in that folder.

local documents = require "documents"
local files = require "files"
local lecture = require "lecture"
local pointers = require "pointers"
local problems = require "problems"

local FOLDER = os.getenv "COURSE_FOLDER"

---Lets any lecture refer to the lecturer's own exercises. Returns the set of their names.
local function declare_exercises(names)
  local own = {}
  for _, file in ipairs(names) do
    for number, line in ipairs(files.lines(FOLDER .. "/" .. file)) do
      local name = line:match "^:::+%s*exercise%s+(%S+)"
      if name and not pointers.declare_problem(name) then
        problems.fatal(file .. ":" .. number, ("there is another exercise called %s; give this one a new name"):format(name))
      end
      own[name or ""] = true
    end
  end
  return own
end

local function total_minutes(records)
  local sum = 0
  for _, record in ipairs(records) do
    sum = sum + (tonumber(record.minutes or "") or 0)
  end
  return sum
end

local function exercise_of(task)
  return task.exercise
end

local function describe(exercise)
  local words = pandoc.Inlines(exercise.number == "P" and exercise.name or exercise.number)
  return words .. pandoc.Inlines(exercise.is_graded and "*" or "")
end

local function plan_of(lessons)
  local items = lessons:map(function(lesson)
    local exercises = lesson.tasks:map(exercise_of)
    local line = pandoc.List { pandoc.Strong(lesson.title), pandoc.LineBreak() }
    line:extend(pandoc.Inlines(("%d slides, for %d minutes."):format(#lesson.slides + 1, total_minutes(lesson.slides))))
    for number, exercise in ipairs(exercises) do
      line:extend(pandoc.Inlines(number == 1 and " Exercises: " or ", ") .. describe(exercise))
    end
    line:extend(pandoc.Inlines(exercises[1] and (", for about %d minutes."):format(total_minutes(exercises)) or ""))
    local term = pandoc.Inlines("Lecture " .. lesson.number)
    if lesson.date then
      term:extend { pandoc.LineBreak(), pandoc.Span(lesson.date, { class = "effort" }) }
    end
    return { term, { { pandoc.Para(line) } } }
  end)
  local plan = { class = "sheet", id = "plan", kind = "Course plan", title = "The lectures", at = lessons[1].at }
  plan.text = { pandoc.Para "An asterisk marks an exercise that the kit and the notebooks grade.", pandoc.DefinitionList(items) }
  return documents.document(plan)
end

---@return userdata documents
function Reader()
  local names = files.lines(FOLDER .. "/lectures")
  local own = declare_exercises(names)
  for _, name in ipairs(files.lines(FOLDER .. "/graders.list")) do
    if not own[name] then
      problems.error(("graders/%s.cu:1"):format(name), "name this file after a lecture's '::: exercise' block, in lower case")
    end
  end

  local lessons, made, graded = names:map(lecture.read), pandoc.List(), pandoc.List()
  problems.stop_if_any()
  for _, lesson in ipairs(lessons) do
    for _, task in ipairs(lesson.tasks) do
      graded:extend { task.exercise.is_graded and task.exercise.name .. "\n" or nil }
    end
    made:extend(documents.of_lesson(lesson))
  end
  made:insert(plan_of(lessons))
  problems.stop_if_any()
  problems.write_notes(os.getenv "WEAVING" .. "/notes.tsv")
  files.write(FOLDER .. "/graded", table.concat(graded))
  return pandoc.Pandoc(made)
end
