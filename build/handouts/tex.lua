-- Renders fragments as LaTeX with the book's filters, for the sheets and the slides.

local files = require "files"
local latex = require "latex"

local M = {}

local function framed(code)
  return latex.raw("\\begin{framedcode}\n%s\n\\end{framedcode}", latex.tex { code })
end

---Removes the anchors that the book's indexes link to, since handouts have no index.
local function spot(span)
  return span.classes[1] == "spot" and {} or nil
end

local function own_picture(image)
  return image.classes[1] == "own" and latex.wrapped(("\\ownpicture{%s}"):format(image.src), image.caption) or nil
end

---@param blocks userdata[]
---@return string
function M.blocks(blocks)
  local plain = pandoc.Div(blocks):walk { Span = spot, Image = own_picture }
  return latex.tex(plain:walk(latex.FILTER):walk({ CodeBlock = framed }).content)
end

---@param words userdata[]|string
---@return string
function M.words(words)
  return M.blocks { pandoc.Plain(pandoc.Inlines(words)) }
end

---@param code userdata a CodeBlock, perhaps with lines to highlight
---@return string
function M.code(code)
  local plain = pandoc.CodeBlock(code.text, pandoc.Attr("", code.classes))
  return ("\\fvset{highlightlines={%s}}%%\n%s"):format(code.attributes.highlighted or "", M.blocks { plain })
end

---Adds the SVG's hash as a TeX comment, so that make typesets a document again when one of its figures changes.
---@param exhibit table one with a picture
---@return string
function M.drawing(exhibit)
  local path = "out/figures/" .. exhibit.picture
  return ("\\drawing{%s.pdf}%% %s\n"):format(path, pandoc.sha1(files.read(path .. ".svg")))
end

---Notes in TeX's log which line of the source comes next, for misfits.awk.
---@param record table
---@return string
function M.place(record)
  return ("\\place{%s}"):format(record.at)
end

---Notes in TeX's log a departure from the house style, for misfits.awk.
---@param message string
---@return string
function M.flaw(message)
  return ("\\wlog{Flaw: %s}"):format(message)
end

return M
