"""Reads a request into its schema.

If that fails, the error is a sentence in the request's language, followed by the decoder's own
message, which names the field or the byte at fault.
"""

from typing import TypeVar

from flask import request
from msgspec import DecodeError, Struct, ValidationError, convert, json
from werkzeug.exceptions import RequestEntityTooLarge

from app.web.error_handlers import BadInput
from app.web.language import gettext as _
from app.web.limits import MAX_BODY

Schema = TypeVar("Schema", bound=Struct)


def read_body(schema: type[Schema]) -> Schema:
    if (request.content_length or 0) > MAX_BODY or len(data := request.get_data()) > MAX_BODY:
        raise RequestEntityTooLarge
    try:
        return json.decode(data.decode(), type=schema)
    except ValidationError as error:
        raise _invalid(error) from None
    except (DecodeError, UnicodeDecodeError) as error:
        summary = _("The body is not JSON in UTF-8. The least it can be is {}.")
        raise BadInput(f"{summary} {error}") from None
    except RecursionError:
        raise BadInput(_("The body is nested too deeply.")) from None


def read_query(schema: type[Schema]) -> Schema:
    """The fields come from the address: from its query, and from the variables in its path."""
    try:
        return convert(request.args.to_dict() | (request.view_args or {}), schema)
    except ValidationError as error:
        raise _invalid(error) from None


def _invalid(error: ValidationError) -> BadInput:
    summary = _("The request could not be read.")
    return BadInput(f"{summary} {error}")
