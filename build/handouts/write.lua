-- A pandoc filter that writes each document as LaTeX, into the folder $DOCUMENTS.

local files = require "files"
local problems = require "problems"
local tex = require "tex"
local woven = require "woven"

local KINDS = {
  sheet = { style = "sheet", writer = require "sheet" },
  deck = { style = "slides", writer = require "deck" },
}

local FILE = [[
\def\documentkind{%s}\def\documenttitle{%s}\def\documentunit{%s}\def\documentnumber{%s}
\def\documentdate{%s}\def\notebookname{%s}\def\machine{%s}
\input{build/handouts/%s}
\begin{document}
%s
\end{document}
]]

local function typeset(document, kind)
  local facts = pandoc.List { "kind", "title", "unit", "number", "date", "lesson", "machine" }:map(function(name)
    return tex.words(document[name] or "")
  end)
  facts:extend { kind.style, tex.place(document) .. "\n" .. kind.writer.body(document) }
  files.write(os.getenv "DOCUMENTS" .. "/" .. document.id .. ".tex", FILE:format(table.unpack(facts)))
end

local function write(source)
  for _, document in ipairs(source.blocks:map(woven.read)) do
    if KINDS[document.class] then
      typeset(document, KINDS[document.class])
    end
  end
  problems.stop_if_any()
  return pandoc.Pandoc {}
end

return { { Pandoc = write } }
