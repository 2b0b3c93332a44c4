-- For wrk: sends the requests on standard input, which zero bytes separate, in rotation.
-- Until `start`, it only keeps its connections busy with a path that no service has.

local ffi = require("ffi")
ffi.cdef("int clock_gettime(int clock, long *time);")

local requests, turn, threads, time = {}, 0, {}, ffi.new("long[2]")
start, openers = 0, 0

local function now()
  local monotonic = 1
  ffi.C.clock_gettime(monotonic, time)
  return tonumber(time[0]) + tonumber(time[1]) / 1e9
end

local function uuid()
  local function hex() return math.random(0, 0xffff) end
  return string.format("%04x%04x-%04x-%04x-%04x-%04x%04x%04x", hex(), hex(), hex(), hex(), hex(), hex(), hex(), hex())
end

-- wrk waits for the milliseconds that a global `delay` returns before each request.
local function pace(rate)
  local slot = start
  return function()
    slot = slot + 1 / rate
    return math.max(slot - now(), 0) * 1e3
  end
end

function setup(thread) table.insert(threads, thread) end

function init(arguments)
  math.randomseed(tonumber(arguments[1]))
  start = tonumber(arguments[2])
  if tonumber(arguments[3]) > 0 then delay = pace(tonumber(arguments[3])) end
  for text in io.read("*a"):gmatch("%Z+") do
    local parts = {}
    for part in (text .. "FRESH_UUID"):gmatch("(.-)FRESH_UUID") do table.insert(parts, part) end
    table.insert(requests, parts)
  end
end

function request()
  if now() < start then
    openers = openers + 1
    return wrk.format("GET", "/no-such-path")
  end
  turn = turn % #requests + 1
  local parts = requests[turn]
  local text = parts[1]
  for index = 2, #parts do text = text .. uuid() .. parts[index] end
  return text
end

function done(summary)
  local thread, errors = threads[1], summary.errors
  -- wrk asks for one request before it starts, and does not send it.
  local openers = math.max(thread:get("openers") - 1, 0)
  local wrong = errors.status - openers + errors.connect + errors.read + errors.write + errors.timeout
  local report = '{"requests": %d, "seconds": %f, "wrong": %d}'
  print(report:format(summary.requests - openers, now() - thread:get("start"), wrong))
end
