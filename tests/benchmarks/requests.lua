-- For wrk: POST each line of a file in turn.
local requests, sent = {}, 0

function init(arguments)
  for body in io.lines(arguments[1]) do
    table.insert(requests, wrk.format("POST", nil, { ["Content-Type"] = "application/json" }, body))
  end
end

function request()
  sent = sent + 1
  return requests[sent % #requests + 1]
end
