-- For wrk: sends the requests on standard input, which zero bytes separate, in rotation.

local requests, turn, threads = {}, 0, {}
wrong = 0

local function uuid()
  local function hex() return math.random(0, 0xffff) end
  return string.format("%04x%04x-%04x-%04x-%04x-%04x%04x%04x", hex(), hex(), hex(), hex(), hex(), hex(), hex(), hex())
end

-- wrk waits for the milliseconds that a global `delay` returns before each request.
local function pace(rate)
  local ffi = require("ffi")
  ffi.cdef("int clock_gettime(int clock, long *time);")
  local monotonic, time, slot = 1, ffi.new("long[2]"), nil
  return function()
    ffi.C.clock_gettime(monotonic, time)
    local now = tonumber(time[0]) * 1e3 + tonumber(time[1]) / 1e6
    slot = (slot or now) + 1e3 / rate
    return math.max(slot - now, 0)
  end
end

function setup(thread) table.insert(threads, thread) end

function init(arguments)
  math.randomseed(tonumber(arguments[1]))
  if tonumber(arguments[2]) > 0 then delay = pace(tonumber(arguments[2])) end
  for text in io.read("*a"):gmatch("%Z+") do
    local parts = {}
    for part in (text .. "FRESH_UUID"):gmatch("(.-)FRESH_UUID") do table.insert(parts, part) end
    table.insert(requests, parts)
  end
end

function request()
  turn = turn % #requests + 1
  local parts = requests[turn]
  local text = parts[1]
  for index = 2, #parts do text = text .. uuid() .. parts[index] end
  return text
end

function response(status)
  if status ~= 200 then wrong = wrong + 1 end
end

function done(summary)
  local errors = summary.errors
  local failed = threads[1]:get("wrong") + errors.connect + errors.read + errors.write + errors.timeout
  print(string.format('{"requests": %d, "seconds": %f, "wrong": %d}', summary.requests, summary.duration / 1e6, failed))
end
