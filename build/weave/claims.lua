-- Tries each claim. A false one stops the book, unless the data is a reader's.

local expressions = require "expressions"
local notation = require "notation"
local problems = require "problems"
local recordings = require "recordings"

local M = {}

local function remark(span, text)
  return { span, pandoc.Space(), pandoc.Span(pandoc.Inlines(text), pandoc.Attr("", { "remark" })) }
end

local function about_data(span, mark)
  local ok, holds = recordings.try(mark.at, expressions.evaluate, mark.text)
  if not ok then
    return remark(span, "(not recorded on your GPU)")
  elseif type(holds) ~= "boolean" then
    problems.error(mark.at, "this claim is neither true nor false; compare with <, > or same()")
  elseif not holds then
    local why = ('"%s" needs%s, and the data gives%s'):format(
      pandoc.utils.stringify(span),
      mark.text,
      expressions.explain(mark.text)
    )
    if recordings.is_reference then
      problems.error(mark.at, "false claim: " .. why .. "; rewrite the sentence or mend the experiment")
    else
      problems.note(mark.at, "on your GPU this does not hold: " .. why)
      return remark(span, "(on your GPU this does not hold)")
    end
  end
  return span
end

-- The same judge serves `make check`, on machines that have no pandoc.
local function about_listings(span, mark)
  local judge = { "-v", "folder=out/input/listings", "-f", "build/tree/tools/claims.awk" }
  local verdict = pandoc.pipe("awk", judge, mark.at .. "\t" .. mark.text:gsub("^ ", "") .. "\n")
  local why = verdict:match("^not ok %- claim at %S+ (.-)\n")
  if why then
    problems.error(mark.at, ('false claim: "%s", but %s'):format(pandoc.utils.stringify(span), why))
  elseif verdict:find("# SKIP", 1, true) then
    return remark(span, "(not checked with this compiler)")
  end
  return span
end

---@param book userdata
---@return userdata
function M.apply(book)
  return book:walk {
    Span = function(span)
      local try = ({ claim = about_data, ["listing-claim"] = about_listings })[span.classes[1]]
      if try then
        local mark = notation.mark_of(span)
        span.attr = pandoc.Attr("", { "claim" }, { title = "Checked:" .. mark.text })
        return try(span, mark)
      end
    end,
  }
end

return M
