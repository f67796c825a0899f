"""The API, described for programs. The tests hold the routes to it."""

from app import __version__
from app.rules import BOARDS, Status
from app.web.api.shapes import Json
from app.web.limits import MAX_TEXT


def _ref(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def _list(items: Json) -> Json:
    return {"type": "array", "items": items}


def _or_null(schema: Json) -> Json:
    return {"anyOf": [schema, {"type": "null"}]}


def _object(required: Json, optional: Json | None = None) -> Json:
    return {"type": "object", "required": list(required), "properties": required | (optional or {})}


_TEXT = {"type": "string"}
_FLAG = {"type": "boolean"}
_PEG_COUNT = {"type": "integer", "minimum": 1}
_INDEX = {"type": "integer", "minimum": 0}
_DATE = {"type": "string", "format": "date", "examples": ["2027-01-31"]}
_HOLES, _JUMPS = _list(_ref("Hole")), _list(_ref("Jump"))
_SETUP = {
    "board": _or_null(_ref("BoardId")),
    "start": _or_null(_HOLES | {"minItems": 1, "uniqueItems": True}),
}
_GAME = _SETUP | {"jumps": _or_null(_JUMPS)}
_OUTLOOK = {
    "best": _PEG_COUNT | {"description": "Pegs left by the best line found; 1 is a win."},
    "at_least": _PEG_COUNT | {"description": "Proved: no line leaves fewer."},
    "exact": _FLAG,
}
_LINE = {"line": _JUMPS | {"description": "Jumps that keep this outlook; maybe not to the end."}}
_NOTICE = {"notice": _TEXT | {"description": "Present when the coach's table cannot be read."}}

_SCHEMAS = {
    "Hole": {"type": "string", "pattern": "^[a-z][0-9]{1,2}$", "examples": ["d4"]},
    "Jump": {
        "type": "string",
        "pattern": "^[a-z][0-9]{1,2}-[a-z][0-9]{1,2}$",
        "examples": ["d2-d4"],
    },
    "BoardId": {"type": "string", "enum": list(BOARDS)},
    "Board": _object(
        {
            "id": _ref("BoardId"),
            "holes": _HOLES,
            "lines": _list(_HOLES | {"minItems": 3, "maxItems": 3}),
            "start": _HOLES,
            "points": {"type": "object", "additionalProperties": _list({"type": "number"})},
            "lost_starts": _HOLES,
            "winnable_starts": _HOLES,
        }
    ),
    "Game": _object({}, _GAME) | {"examples": [{"jumps": ["d2-d4"]}]},
    "State": _object(
        {
            "game": _ref("Game"),
            "pegs": _HOLES,
            "legal": _JUMPS,
            "status": {"type": "string", "enum": list(Status)},
        }
    ),
    "Error": _object({"error": _object({"code": _TEXT, "message": _TEXT}, {"index": _INDEX})}),
}

_REFUSALS = {
    "400": "The request is not in the form that the route takes.",
    "413": "The body is too large.",
    "422": "The game is malformed, illegal or ambiguous.",
}
_BUSY = {"503": "Too many searches at once; see Retry-After."}


def _json(schema: Json) -> Json:
    return {"content": {"application/json": {"schema": schema}}}


def _operation(summary: str, reply: Json, errors: dict[str, str]) -> Json:
    responses = {code: {"description": why, **_json(_ref("Error"))} for code, why in errors.items()}
    responses["200"] = {"description": "The answer.", **_json(reply)}
    return {"summary": summary, "responses": responses}


def _get(summary: str, reply: Json, **query: Json) -> Json:
    operation = _operation(summary, reply, {"400": _REFUSALS["400"]} if query else {})
    operation["parameters"] = [
        {"name": name, "in": "query", "required": True, "schema": schema}
        for name, schema in query.items()
    ]
    return {"get": operation}


def _post(summary: str, body: Json, reply: Json, errors: dict[str, str] = _REFUSALS) -> Json:
    request = {"requestBody": {"required": True, **_json(body)}}
    return {"post": _operation(summary, reply, errors) | request}


def _coach(summary: str, reply: Json) -> Json:
    return _post(summary, _ref("Game"), _object(reply, _NOTICE), _REFUSALS | _BUSY)


def document(root: str) -> Json:
    paths = {
        "/healthz": _get("Whether the server is up", _object({"status": _TEXT})),
        "/api/boards": _get("The boards", _object({"boards": _list(_ref("Board"))})),
        "/api/state": _post("Replay a game", _ref("Game"), _ref("State")),
        "/api/move": _post(
            "Play a jump",
            _object({"jump": _ref("Jump")}, _GAME) | {"examples": [{"jump": "d2-d4"}]},
            _ref("State"),
        ),
        "/api/import": _post(
            "Read a game from text",
            _object({"text": _TEXT | {"maxLength": MAX_TEXT}}, _SETUP)
            | {"examples": [{"text": "1. 46-44 2. 65-45"}]},
            _ref("State"),
        ),
        "/api/hint": _coach("A good jump", _OUTLOOK | _LINE | {"jump": _or_null(_ref("Jump"))}),
        "/api/solution": _coach("The best line found, to the end", _OUTLOOK | {"jumps": _JUMPS}),
        "/api/analysis": _coach(
            "The outlook after each legal jump",
            _OUTLOOK | _LINE | {"jumps": _list(_object({"jump": _ref("Jump")} | _OUTLOOK))},
        ),
        "/api/review": _coach(
            "The outlook all along a game, and its first mistake",
            {
                "best": _list(_PEG_COUNT),
                "at_least": _list(_PEG_COUNT),
                "exact": _FLAG,
                "mistake": _or_null(_INDEX),
            },
        ),
        "/api/puzzles": _get(
            "The figures", _object({"puzzles": _list(_object({"id": _TEXT, "game": _ref("Game")}))})
        ),
        "/api/daily": _get(
            "A date's puzzle", _object({"date": _DATE, "game": _ref("Game")}), date=_DATE
        ),
    }
    return {
        "openapi": "3.1.0",
        "info": {"title": "Peg Solitaire", "version": __version__},
        "servers": [{"url": root}],
        "paths": paths,
        "components": {"schemas": _SCHEMAS},
    }
