"""Builds /openapi.json from the type annotations of the routes."""

from typing import Any

from msgspec.json import schema_components

from app import __version__
from app.web.api.schemas import Error
from app.web.api.typed_routes import Operation

Json = dict[str, Any]

_ERRORS = {
    400: "The request is not in the form that the route takes.",
    404: "There is nothing at this address.",
    413: "The body is too large.",
    422: "The board or the game is malformed, illegal or ambiguous.",
    503: "Too many searches at once; see Retry-After.",
}
_SCHEMA_REFERENCE = "#/components/schemas/{name}"


def document(operations: list[Operation], root: str) -> Json:
    types = [struct for op in operations for struct in (op.takes, op.gives) if struct]
    _, schemas = schema_components([*types, Error], ref_template=_SCHEMA_REFERENCE)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Peg Solitaire", "version": __version__},
        "servers": [{"url": root}],
        "paths": {_template(op.path): {op.method: _describe(op, schemas)} for op in operations},
        "components": {"schemas": schemas},
    }


def _template(path: str) -> str:
    """Flask writes a path's variable as <id>, and OpenAPI as {id}."""
    return path.replace("<", "{").replace(">", "}")


def _describe(operation: Operation, schemas: Json) -> Json:
    described: Json = {"summary": operation.summary}
    errors = [503] if operation.may_search else []
    if operation.takes and operation.method == "post":
        described["requestBody"] = {"required": True, **_json_content(operation.takes)}
        errors += [400, 413, 422]
    elif operation.takes:
        query = schemas[operation.takes.__name__]
        place = "path" if "<" in operation.path else "query"
        described["parameters"] = [
            {"name": name, "in": place, "required": name in query["required"], "schema": schema}
            for name, schema in query["properties"].items()
        ]
        errors += [400, 404, 422] if place == "path" else [400]
    described["responses"] = {
        "200": {"description": "The answer.", **_json_content(operation.gives)},
        **{str(code): {"description": _ERRORS[code], **_json_content(Error)} for code in errors},
    }
    return described


def _json_content(struct: type) -> Json:
    schema = {"$ref": _SCHEMA_REFERENCE.format(name=struct.__name__)}
    return {"content": {"application/json": {"schema": schema}}}
