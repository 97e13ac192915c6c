-- One warp of `squares`, in three steps: two loads are issued, the warp stalls, and the data arrives.
local svg = require "svg"
local LEFT, HEIGHT, SLOT, LATENCY, LENGTH = 116, 30, 58, 290, 522
local WARP, LOAD_X, LOAD_Y, SCOREBOARD, TIME = 4, 46, 84, 126, 176
local X_SENT, Y_SENT = SLOT / 2, 3 * SLOT / 2
local X_BACK, Y_BACK = X_SENT + LATENCY, Y_SENT + LATENCY

local function label(y, text)
  svg.text(LEFT - 8, y + HEIGHT / 2, text, { anchor = "end" })
end

local function instruction(time, name)
  svg.box(LEFT + time, WARP, SLOT - 3, HEIGHT, { colour = "indigo", mono = true }, name)
end

local function score(from, to, count)
  svg.box(LEFT + from, SCOREBOARD, to - from, HEIGHT, { colour = count > 0 and "weld" or "ink" }, count)
end

label(WARP, "the warp")
label(LOAD_X, "load of x[i]")
label(LOAD_Y, "load of y[i]")
label(SCOREBOARD, "scoreboard 3")
svg.arrow(LEFT, TIME, LEFT + LENGTH, TIME)
svg.text(LEFT + LENGTH / 2, TIME + 14, "time, not to scale", { colour = "faint" })
instruction(0, "LDG")
instruction(SLOT, "LDG")
svg.box(LEFT + X_SENT, LOAD_X, LATENCY, HEIGHT, { colour = "teal" }, "in flight")
svg.box(LEFT + Y_SENT, LOAD_Y, LATENCY, HEIGHT, { colour = "teal" }, "in flight")
score(0, X_SENT, 0)
score(X_SENT, Y_SENT, 1)
score(Y_SENT, X_BACK, 2)
svg.pause()
local stall = Y_BACK - 2 * SLOT - 3
svg.box(LEFT + 2 * SLOT, WARP, stall, HEIGHT, { colour = "madder", dashed = true }, "stalled: FADD needs the data")
svg.pause()
score(X_BACK, Y_BACK, 1)
score(Y_BACK, LENGTH, 0)
svg.arrow(LEFT + Y_BACK + 8, SCOREBOARD, LEFT + Y_BACK + 8, WARP + HEIGHT + 1, { colour = "madder" })
svg.text(LEFT + Y_BACK + 16, LOAD_Y - 4, "back to zero", { anchor = "start", colour = "madder" })
instruction(Y_BACK, "FADD")
instruction(Y_BACK + SLOT, "FADD")
svg.finish(TIME + 26)
