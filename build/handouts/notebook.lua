-- A pandoc filter that writes each notebook of a woven source into the folder $NOTEBOOKS.
-- A notebook carries the student kit, $KIT, so that it needs nothing else.

local files = require "files"
local markdown = require "markdown"
local woven = require "woven"

local KIT = os.getenv "KIT"
local PYTHON = {
  kernelspec = { name = "python3", display_name = "Python 3", language = "python" },
  language_info = { name = "python" },
  -- Colab reads these, and offers a T4 without being asked.
  accelerator = "GPU",
  colab = { gpuType = "T4" },
}

local UNPACK = [[
# @title Run this cell first. It unpacks the book's graders, and needs no network.
KIT = """
%s"""
import base64, os, subprocess, sys
if os.path.basename(os.getcwd()) != "warp-and-weave-notebook":
    os.makedirs("warp-and-weave-notebook/work", exist_ok=True)
    os.chdir("warp-and-weave-notebook")
subprocess.run(["tar", "-xzf", "-", "--strip-components=1"], input=base64.b64decode(KIT), check=True)
sys.path.insert(0, os.path.abspath("tools/course"))
from classroom import compare, describe_machine, grade, hand_in, run
describe_machine()]]

local function advice(name)
  return pandoc.read(files.read("build/handouts/notebook-" .. name .. ".md"), "commonmark").blocks
end

local function from_kit(path)
  return (pandoc.pipe("tar", { "-xzOf", KIT, "warp-and-weave-kit/" .. path }, ""):gsub("\n$", ""))
end

local function python_string(text)
  return '"""\\\n' .. text:gsub('[\\"]', "\\%0") .. '"""'
end

local function byline(notebook)
  local facts = pandoc.List { os.getenv "COURSE" or "", os.getenv "LECTURER" or "", notebook.date or os.getenv "DATES" or "" }
  local given = facts:filter(function(fact)
    return fact ~= ""
  end)
  return { given[1] and pandoc.Para(table.concat(given, " · ")) }
end

local function cells_of(notebook)
  local cells, pending = pandoc.List(), pandoc.List()
  local function end_text()
    if pending[1] then
      cells:insert(pandoc.Div(pandoc.RawBlock("markdown", markdown.write(pending)), { class = "cell markdown" }))
    end
    pending = pandoc.List()
  end
  local function code(text, metadata)
    end_text()
    cells:insert(pandoc.Div(pandoc.CodeBlock(text), pandoc.Attr("", { "cell", "code" }, metadata or {})))
  end

  local add = {}

  function add.heading(heading)
    end_text()
    pending:insert(pandoc.Header(heading.level, pandoc.Inlines(heading.number and heading.number .. " " or "") .. heading.title))
  end

  function add.experiment(experiment)
    local file = experiment.file:match "[^/]*$"
    add.heading { level = 2, title = pandoc.Inlines "The experiment" }
    pending:extend(experiment.text .. advice "experiment")
    code(("%%%%writefile %s\n%s"):format(file, from_kit(experiment.file)))
    code(('mine = run("%s")'):format(file))
    if experiment.output then
      code(('# What the same program printed for the book\nbook = %s\ncompare(mine, book, "%s")'):format(
        python_string(experiment.output), experiment.gpu))
    end
    pending:extend(experiment.suggestions[1] and { pandoc.Para "Things to try:" } or {})
    pending:extend(experiment.suggestions)
  end

  function add.exercise(exercise)
    add.heading { level = 3, title = pandoc.Inlines(("%s (about %s minutes)"):format(exercise.label, exercise.minutes)) }
    pending:extend(exercise.question .. markdown.folded("Hint", exercise.hint))
    if exercise.is_graded then
      -- A starter's first line gives the command for a terminal.
      local starter = from_kit("starters/" .. exercise.name .. ".cu"):gsub("^[^\n]*", "// Run this cell, and then the next.")
      code(("%%%%writefile work/%s.cu\n%s"):format(exercise.name, starter))
      code(('grade("%s")'):format(exercise.name))
    else
      end_text()
      pending:insert(pandoc.Para { pandoc.Emph "Double-click here to write your answer." })
    end
  end

  pending:insert(pandoc.Header(1, ("%s %s. %s"):format(notebook.unit, notebook.number, notebook.title)))
  pending:extend(byline(notebook))
  pending:extend(notebook.question[1] and { pandoc.Para { pandoc.Emph(notebook.question[1].content) } } or {})
  pending:extend(notebook.goals[1] and { pandoc.Para "Afterwards you can:", notebook.goals[1] } or {})
  pending:extend(advice "opening")
  local hidden = { cellView = "form", jupyter = '{"source_hidden": true}' }
  code(UNPACK:format(pandoc.pipe("base64", { "-w", "4000", KIT }, "")), hidden)
  for _, block in ipairs(notebook.text) do
    local adder = add[woven.class_of(block)]
    if adder then
      adder(woven.read(block))
    else
      pending:insert(block)
    end
  end
  end_text()
  pending:extend(advice "closing")
  code "hand_in()"
  pending:insert(pandoc.Para(("From Warp and Weave. Measured on: %s. Text CC BY 4.0; code MIT."):format(notebook.machine)))
  end_text()
  return cells
end

local function write(source)
  for _, document in ipairs(source.blocks:map(woven.read)) do
    if document.class == "notebook" then
      local notebook = pandoc.Pandoc(cells_of(document), { jupyter = PYTHON })
      files.write(("%s/%s.ipynb"):format(os.getenv "NOTEBOOKS", document.id), pandoc.write(notebook, "ipynb"))
    end
  end
  return pandoc.Pandoc {}
end

return { { Pandoc = write } }
