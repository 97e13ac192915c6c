-- Small tools for writing HTML as text, and for the files of the site.

local files = require "files"
local render = require "render"

local M = {}

local ENTITIES = { ["&"] = "&amp;", ["<"] = "&lt;", [">"] = "&gt;", ['"'] = "&quot;" }

---@param text string
---@return string html safe in an element or a quoted attribute
function M.escape(text)
  return (text:gsub('[&<>"]', ENTITIES))
end

---@param html string
---@return userdata
function M.raw(html)
  return pandoc.RawBlock("html", html)
end

---@param classes string with spaces between
---@param blocks userdata[]
---@param id string?
---@return userdata
function M.div(classes, blocks, id)
  return pandoc.Div(blocks, pandoc.Attr(id or "", files.split(classes, " ")))
end

---@param inlines userdata[]
---@return string html
function M.inline(inlines)
  return render.inlines(inlines, "html")
end

---@param text string
---@return string literal a string in JavaScript
function M.quoted(text)
  return '"' .. text:gsub('[%c"\\]', function(character)
    return character == '"' and '\\"' or ("\\u%04x"):format(character:byte())
  end) .. '"'
end

---@param name string a path inside the site
---@param text string
function M.write(name, text)
  files.write(os.getenv "PAGES" .. "/" .. name, text)
end

return M
