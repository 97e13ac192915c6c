-- Reads one lecture of a lecturer's course (docs/courses.md) as a lesson.

local files = require "files"
local lessons = require "lesson"
local notation = require "notation"
local paste = require "paste"
local patterns = require "patterns"
local pictures = require "pictures"
local pointers = require "pointers"
local problems = require "problems"
local source = require "source"
local tasks = require "tasks"
local woven = require "woven"

local M = {}
local FOLDER = os.getenv "COURSE_FOLDER"
local chapters = {}

---A chapter's lesson, given its number or name.
local function chapter_lesson(wanted, at)
  local names = pandoc.List()
  for _, file in ipairs(files.lines "out/input/handouts.list") do
    local stem, number, name = file:match "^((%d+)%-(.*))%.md$"
    if stem and (wanted == stem or wanted == name or tonumber(wanted) == tonumber(number)) then
      chapters[stem] = chapters[stem] or lessons.read(stem)
      return chapters[stem]
    end
    names[#names + 1] = name
  end
  problems.fatal(at, ("there is no chapter '%s'; give a number, or one of: %s"):format(wanted, table.concat(names, ", ")))
end

---If the block is a line such as <<slides:votes>>, returns what it borrows, the chapter's lesson, and the line.
local function borrowing(block)
  if woven.class_of(block) ~= "paste" then
    return nil
  end
  local line = notation.directive_of(block)
  local kind, chapter = line.name:match "^(%a+):(.*)"
  return kind, chapter_lesson(chapter, line.at), line
end

local function add_text(lesson, blocks)
  for _, block in ipairs(blocks) do
    local kind, chapter, line = borrowing(block)
    if kind == "slides" then
      problems.error(line.at, "put this line under the heading '# Slides'")
    elseif kind then
      lesson.question = lesson.question[1] and lesson.question or chapter.question
      local earlier_goals = lesson.goals[1] and lesson.goals[1].content or pandoc.List()
      lesson.goals = { pandoc.BulletList(earlier_goals .. chapter.goals[1].content) }
      lesson.text:extend(chapter.text)
      lesson.experiments:extend(chapter.experiments)
      lesson.other_mistakes:extend(chapter.other_mistakes)
    else
      lesson.text:insert(block)
    end
  end
end

local function plain_title(slide)
  return pandoc.utils.stringify(slide.title)
end

---The slides that a line chooses: all, or by their numbers, or by patterns for their titles.
---A chapter's list of exercises is left out, since the lecture has its own.
local function chosen_slides(chapter, range)
  local slides, chosen = chapter.slides, pandoc.List()
  local function take(first, last)
    if first < 1 or last < first or last > #slides then
      error { message = ("chapter %s has slides 2 to %d"):format(chapter.number, #slides + 1) }
    end
    chosen:extend { table.unpack(slides, first, last) }
  end
  if range:find "^%d" then
    for word in range:gsub("–", "-"):gmatch "[^%s,]+" do
      local first, last = word:match "^(%d+)%-(%d+)$"
      first = first or word:match "^%d+$" or error { message = "write slides' numbers as in 2-7 9" }
      take(tonumber(first) - 1, tonumber(last or first) - 1)
    end
  else
    local titles = slides:map(plain_title)
    local origin = ("chapter %s's titles (%s)"):format(chapter.number, table.concat(titles, "; "))
    take(patterns.bounds({ lines = titles, origin = origin }, range))
  end
  return chosen:filter(function(slide)
    return plain_title(slide) ~= "Exercises"
  end)
end

local function add_slides(lesson, section)
  local own = pandoc.List()
  local function add_own()
    lesson.slides:extend(source.sections(own, 2, section.heading.at):map(lessons.slide_of))
    own = pandoc.List()
  end
  for _, block in ipairs(section.blocks) do
    local kind, chapter, line = borrowing(block)
    if kind == "slides" then
      add_own()
      local slides, failure = problems.attempt(chosen_slides, chapter, line.text)
      lesson.slides:extend(slides or problems.fatal(line.at, failure.message))
    elseif kind then
      problems.error(line.at, "put this line under the lecture's first heading")
    else
      own:insert(block)
    end
  end
  add_own()
  lesson.slides_at = section.heading.at
end

local function grader_of(name)
  return ("%s/graders/%s.cu"):format(FOLDER, name)
end

---The words that the chapter's own slide of exercises has for one of them.
local function summary_in(chapter, id)
  local last = chapter.slides[#chapter.slides]
  for _, item in ipairs(last and last.text[1] and last.text[1].t == "BulletList" and last.text[1].content or {}) do
    local words = pandoc.utils.blocks_to_inlines(item)
    if words[1].t == "Link" and words:remove(1).target == "#" .. id then
      return words
    end
  end
  return pandoc.List()
end

---Adds the book's exercise that a list item names. Any words after the name go before its question.
---Returns its title for a slide, which may be empty.
local function add_listed(lesson, item, at)
  local words = pandoc.utils.blocks_to_inlines(item)
  local name = words[1] and words[1].t == "Link" and words:remove(1).target:match "^#ex:(.*)"
  local task = name and tasks.named(name)
  if not task then
    problems.fatal(at, "start each item of this list with one of the book's exercises, as in: - @ex:split")
  end
  lesson.tasks:insert(task)
  if words[2] then
    task.exercise = woven.read(woven.new(task.exercise))
    task.exercise.question = pandoc.List { pandoc.Para { pandoc.Strong { table.unpack(words, 2) } } } .. task.exercise.question
  end
  if task.starter then
    return pandoc.List()
  end
  local id, chapter = task.exercise.id, chapter_lesson(task.exercise.number:match "%d+", at)
  lesson.mistakes[id] = chapter.mistakes[id]
  return summary_in(chapter, id)
end

local function add_exercises(lesson, section)
  local at, items = section.heading.at, pandoc.List()
  local function list_last(words)
    local exercise = lesson.tasks[#lesson.tasks].exercise
    local link = pandoc.Link(exercise.label, "#" .. exercise.id)
    items:insert { pandoc.Plain(pandoc.List { link } .. (words[1] and words or pandoc.Inlines(" " .. exercise.label))) }
  end
  for _, block in ipairs(section.blocks) do
    if block.t == "BulletList" then
      for _, item in ipairs(block.content) do
        list_last(add_listed(lesson, item, at))
      end
    elseif woven.class_of(block) == "exercise" then
      lesson.tasks:insert(tasks.of_block(block, grader_of))
      list_last(pandoc.Inlines(lesson.tasks[#lesson.tasks].title))
    else
      problems.error(at, "under this heading, put only a list of the book's exercises, and '::: exercise' blocks")
    end
  end
  local note = pandoc.List { pandoc.Plain "Say which of these are to be handed in, and by when." }
  local slide = { class = "slide", at = at, minutes = "1", title = { pandoc.Plain "Exercises" }, note = note }
  slide.text = { pandoc.BulletList(items) }
  lesson.slides:extend { items[1] and slide }
end

---Pastes in any figure, table or listing that an exercise needs and the handout lacks.
local function add_exhibits(lesson)
  for _, task in ipairs(lesson.tasks) do
    local targets = pointers.targets(lesson.text .. { woven.new(task.exercise) })
    for _, id in ipairs(pointers.missing_exhibits(task.exercise, targets)) do
      lesson.text:insert(paste.fetch(id, ""))
    end
  end
end

---@param file string such as 01-votes.md
---@return Lesson
function M.read(file)
  local at = file .. ":1"
  local found = source.sections(pictures.copy(source.read(FOLDER .. "/" .. file, file), file), 1, at)
  local opening = found:remove(1) or problems.fatal(at, "start with the lecture's title, as a # heading")
  local lesson = { name = file:gsub("%.md$", ""), at = at, unit = "Lecture", number = tostring(tonumber(file:match "%d+")) }
  lesson.title, lesson.date, lesson.mistakes = opening.name, opening.attributes.date, {}
  for _, list in ipairs { "question", "goals", "text", "tasks", "problems", "other_mistakes", "slides", "experiments" } do
    lesson[list] = pandoc.List()
  end
  lesson.hides_hints = os.getenv "HINTS" == "no"
  add_text(lesson, opening.blocks)

  local by_name = {}
  for _, section in ipairs(found) do
    if by_name[section.name] or (section.name ~= "Slides" and section.name ~= "Exercises") then
      local message = "after its title, a lecture may have one '# Slides' and one '# Exercises'; use ## for other headings"
      problems.fatal(section.heading.at, message)
    end
    by_name[section.name] = section
  end
  if by_name.Slides then
    add_slides(lesson, by_name.Slides)
  end
  if by_name.Exercises then
    add_exercises(lesson, by_name.Exercises)
  end
  add_exhibits(lesson)
  return lesson
end

return M
