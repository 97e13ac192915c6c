-- Finds the pictures that a lecturer's file shows, and copies them under names that TeX can bear.

local files = require "files"
local parts = require "parts"
local problems = require "problems"

local M = {}
local FOLDER, ORIGINAL = os.getenv "COURSE_FOLDER", os.getenv "COURSE_ORIGINAL"

local function decoded(address)
  return (address:gsub("%%(%x%x)", function(digits)
    return string.char(tonumber(digits, 16))
  end))
end

local function place_of(file, name)
  local _, number = files.lines(FOLDER .. "/" .. file):find_if(function(line)
    return decoded(line):find(name, 1, true)
  end)
  return file .. ":" .. (number or 1)
end

---@param blocks userdata[]
---@param file string the lecture's
---@return userdata[] blocks in which each picture has the class "own", and points at its copy
function M.copy(blocks, file)
  return pandoc.Div(blocks):walk({
    Image = function(image)
      if parts.by_id["fig:" .. image.src] then
        return nil
      end
      local name = decoded(image.src)
      local bytes = files.read(ORIGINAL .. "/" .. name)
      local format = bytes and (bytes:find "^\137PNG" and "png" or bytes:find "^\255\216" and "jpg")
      if not format then
        local message = bytes and "%s is neither PNG nor JPEG; convert it" or "the course's folder has no picture %s"
        problems.fatal(place_of(file, name), message:format(name))
      end
      local copy = ("%s/%s.%s"):format(FOLDER, pandoc.sha1(bytes), format)
      files.write(copy, bytes)
      return pandoc.Image(image.caption, copy, "", pandoc.Attr("", { "own" }))
    end,
  }).content
end

return M
