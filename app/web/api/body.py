"""Reads a request into its schema. If that fails, the error says why in the request's language."""

import json
import re
from datetime import date
from itertools import accumulate
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from flask import request
from msgspec import Struct, ValidationError, convert
from werkzeug.exceptions import RequestEntityTooLarge

from app.web.api.schemas import Game, Move
from app.web.error_handlers import BadInput
from app.web.language import gettext as _
from app.web.limits import MAX_BODY, MAX_NESTING, MAX_TEXT

Schema = TypeVar("Schema", bound=Struct)

_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|([][{}])', re.DOTALL)
# How msgspec names a field that is wrong, and one that is missing.
_FIELD = re.compile(r"(?:at `\$\.|field `)(\w+)")
_SURROGATE = re.compile(r"[\ud800-\udfff]")


def read_body(schema: type[Schema]) -> Schema:
    return _convert(_parse(_read()), schema)


def read_query(schema: type[Schema]) -> Schema:
    """The fields come from the address: from its query, and from the variables in its path."""
    return _convert(request.args.to_dict() | (request.view_args or {}), schema)


def _convert(fields: dict[str, Any], schema: type[Schema]) -> Schema:
    try:
        return convert(
            {name: fields[name] for name in schema.__struct_fields__ if name in fields}, schema
        )
    except ValidationError as error:
        if schema is Move:
            _convert(fields, Game).read()  # an error in the game is reported before one in `jump`
        name = _FIELD.findall(str(error))[-1]
        message = _error_message(get_type_hints(schema)[name], fields.get(name))
        raise BadInput(message.format(field=name, n=MAX_TEXT)) from None


def _error_message(wanted: object, given: object) -> str:
    """Why a field of type `wanted` cannot hold the value `given`."""
    kinds = {get_origin(kind) or kind for kind in (wanted, *get_args(wanted))}
    if list in kinds:
        return _("“{field}” must be a list of strings.")
    if date in kinds:
        return _("“{field}” must be a day of the calendar, written like 2027-01-31.")
    if isinstance(given, str):
        return _("The text is over {n} characters long.")
    return _("“{field}” must be a string.")


def _read() -> bytes:
    if (request.content_length or 0) > MAX_BODY or len(data := request.get_data()) > MAX_BODY:
        raise RequestEntityTooLarge
    return data


def _parse(data: bytes) -> dict[str, Any]:
    try:
        text = data.decode().removeprefix("\ufeff")
        if _too_deep(text):
            raise BadInput(_("The body is nested more than {n} deep.").format(n=MAX_NESTING))
        fields = json.loads(text)
        if "\\ud" in text or "\\uD" in text:
            fields = _replace_lone_surrogates(fields)
    except ValueError:
        raise BadInput(_("The body is not JSON in UTF-8. The least it can be is {}.")) from None
    if not isinstance(fields, dict):
        raise BadInput(_("The body must be a JSON object."))
    return fields


def _replace_lone_surrogates(value: object) -> Any:
    """JSON can escape half of a surrogate pair, which is no character and cannot be encoded.

    Each such half becomes U+FFFD, the replacement character, so that no later code meets one.
    """
    return json.loads(_SURROGATE.sub("\ufffd", json.dumps(value, ensure_ascii=False)))


def _too_deep(text: str) -> bool:
    """Whether brackets nest past the limit. It is checked first, because the parser recurses."""
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return False
    steps = (
        1 if found[1] in "[{" else -1 for found in _STRING_OR_BRACKET.finditer(text) if found[1]
    )
    return any(depth > MAX_NESTING for depth in accumulate(steps))
