-- Writes woven blocks as the Markdown of a notebook's cell, with each picture inside it.

local files = require "files"
local phrases = require "phrases"
local woven = require "woven"

local M = {}

local function embedded(bytes, format)
  return ("data:image/%s;base64,%s"):format(format, pandoc.pipe("base64", { "-w", "0" }, bytes))
end

local own = {}

function own.excerpt(excerpt)
  return excerpt.code
end

function own.exhibit(exhibit)
  local body, caption = exhibit.body, pandoc.utils.blocks_to_inlines(exhibit.caption)
  if exhibit.picture then
    -- A figure's lines are dark, so it needs a white ground in a dark theme.
    local png = pandoc.pipe("rsvg-convert", { "--background-color=white", "out/figures/" .. exhibit.picture .. ".svg" }, "")
    body = { pandoc.Para { pandoc.Image(exhibit.label or "", embedded(png, "png")) } }
  end
  local label = pandoc.List(exhibit.label and { pandoc.Strong(exhibit.label), pandoc.Space() } or {})
  return pandoc.List(body) .. { pandoc.Para(label .. caption) } .. exhibit.notes
end

function own.aside(aside)
  return pandoc.BlockQuote(aside.text)
end

function own.prediction(prediction)
  local paragraphs = pandoc.List()
  for i, label in ipairs(phrases.PREDICTION) do
    paragraphs:insert(pandoc.Para(pandoc.List { pandoc.Strong(label .. "."), pandoc.Space() } .. prediction.text[i].content))
  end
  return pandoc.BlockQuote(paragraphs)
end

local plain = {}

function plain.Span(span)
  return span.content
end

---A notebook has no anchors for the book's references to lead to.
function plain.Link(link)
  return link.target:find "^#" and link.content or nil
end

---Jupyter would take the text between two dollar signs for mathematics.
function plain.Str(word)
  local pieces = pandoc.List()
  for before, dollar in word.text:gmatch "([^$]*)(%$?)" do
    pieces:extend { pandoc.Str(before), dollar ~= "" and pandoc.RawInline("markdown", "\\$") or nil }
  end
  return pieces
end

function plain.CodeBlock(code)
  local is_c = code.classes[1] == "cuda" or code.classes[1] == "c"
  return pandoc.CodeBlock(code.text, pandoc.Attr("", { is_c and "cpp" or "text" }))
end

function plain.DefinitionList(list)
  return pandoc.BulletList(list.content:map(function(item)
    return { pandoc.Plain(pandoc.List { pandoc.Strong(item[1]), pandoc.Str ": " } .. pandoc.utils.blocks_to_inlines(item[2][1])) }
  end))
end

function plain.Image(image)
  if image.classes[1] == "own" then
    return pandoc.Image(image.caption, embedded(files.read(image.src), image.src:lower():find "png$" and "png" or "jpeg"))
  end
end

---Blocks that the reader must click to see.
---@param title string
---@param blocks userdata[]
---@return userdata[]
function M.folded(title, blocks)
  if not blocks[1] then
    return pandoc.List()
  end
  local opening = pandoc.RawBlock("html", ("<details><summary>%s</summary>"):format(title))
  return pandoc.List { opening } .. blocks .. { pandoc.RawBlock("html", "</details>") }
end

---@param blocks userdata[]
---@return string
function M.write(blocks)
  local content = pandoc.Div(blocks):walk(woven.filter(own)):walk(plain).content
  return pandoc.write(pandoc.Pandoc(content), "gfm", { wrap_text = "wrap-none" })
end

return M
