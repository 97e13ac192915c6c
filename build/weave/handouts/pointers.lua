-- Makes each reference either a link within its document or text such as "Figure 2.1 of the book".

local notation = require "notation"
local parts = require "parts"
local problems = require "problems"
local references = require "references"

local M = {}

local problem_labels = {}

---Lets @ex:NAME refer to a problem, which is not in the book.
---@param name string
---@return boolean is_new false if an exercise has that name already
function M.declare_problem(name)
  local is_new = not (parts.by_id["ex:" .. name] or problem_labels["ex:" .. name])
  problem_labels["ex:" .. name] = "Problem " .. name
  return is_new
end

---Turns @fig:name into a link, as the book does.
---@param cite userdata
---@return userdata
function M.link(cite)
  local id = cite.citations[1].id
  local label = parts.by_id[id] and parts.by_id[id].label or problem_labels[id]
  if not label and id:find "^ex:" then
    local message = "no exercise is called %s; docs/teaching.md lists them"
    problems.error(notation.mentions["@" .. id] or "handouts", message:format(id:sub(4)))
  end
  return references.link(cite, label or id:match "^ex:.*")
end

---A heading that has the label of a section takes that section's number.
---@param id string
---@param at string file:line
---@return string?
function M.number_of(id, at)
  if id ~= "" and not parts.by_id[id] then
    problems.error(at, ("the book has no label %s; check its spelling against the chapter"):format(id))
  end
  return parts.by_id[id] and parts.by_id[id].number
end

---@param blocks userdata[]
---@return table<string, boolean> targets the set of "#id" link targets that the blocks contain
function M.targets(blocks)
  local targets = {}
  local function note(element)
    targets["#" .. element.identifier] = true
  end
  pandoc.Div(blocks):walk { Div = note, Header = note }
  return targets
end

---@param blocks userdata[]
---@param targets table<string, boolean>
---@return userdata[]
function M.settle(blocks, targets)
  return pandoc.Div(blocks):walk({
    Link = function(link)
      if link.target:find("^#") and not targets[link.target] then
        local volume = parts.volume_of[link.target:sub(2)] -- a citation has none
        return link.content .. pandoc.Inlines(volume and " of the " .. volume or "")
      end
    end,
  }).content
end

---@param exercise table
---@param targets table<string, boolean>
---@return string[] ids of the figures, tables and listings that it refers to, and that are not among the targets
function M.missing_exhibits(exercise, targets)
  local missing = pandoc.List()
  pandoc.Div(exercise.question .. exercise.hint):walk {
    Link = function(link)
      local kind, id = link.target:match "^#(%a+):", link.target:sub(2)
      if (kind == "fig" or kind == "tbl" or kind == "lst") and not targets[link.target] and not missing:includes(id) then
        missing:insert(id)
      end
    end,
  }
  return missing
end

return M
