"""Routes that declare their request and their reply in type annotations."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar, get_type_hints

from flask import Blueprint, Response, request
from msgspec import DecodeError, Struct, ValidationError, convert, json
from werkzeug.exceptions import RequestEntityTooLarge

from app.web.error_handlers import BadInput
from app.web.language import gettext as _
from app.web.limits import MAX_BODY

View = TypeVar("View", bound=Callable[..., Struct])

_encode = json.Encoder(order="sorted").encode


class Operation(NamedTuple):
    """One route, as the OpenAPI file describes it."""

    method: str
    path: str
    summary: str
    takes: type[Struct] | None  # the body of a POST, the address of a GET
    gives: type[Struct]
    may_search: bool  # if so, it can be refused as busy


class TypedRoutes:
    """A blueprint whose views take and return structs.

    The request is read into the type of the view's parameter, if it has one, and the result is sent
    as JSON. Each route is also recorded in `operations`.
    """

    def __init__(self, name: str) -> None:
        self.blueprint = Blueprint(name, __name__)
        self.operations: list[Operation] = []

    def get(self, path: str, summary: str) -> Callable[[View], View]:
        return self._route("get", path, summary, may_search=False)

    def post(self, path: str, summary: str, *, may_search: bool = False) -> Callable[[View], View]:
        return self._route("post", path, summary, may_search)

    def _route(
        self, method: str, path: str, summary: str, may_search: bool
    ) -> Callable[[View], View]:
        def add(view: View) -> View:
            hints = get_type_hints(view)
            gives, takes = hints.pop("return"), next(iter(hints.values()), None)

            def answer(**_in_path: str) -> Response:
                reply = view(_read(takes)) if takes else view()
                return Response(_encode(reply) + b"\n", content_type="application/json")

            self.blueprint.add_url_rule(path, view.__name__, answer, methods=[method])
            self.operations.append(Operation(method, path, summary, takes, gives, may_search))
            return view

        return add


def _read(schema: type[Struct]) -> Struct:
    """Read the body of a POST, or else the query and the variables in the path.

    An error is a sentence in the request's language, followed by the decoder's own message, which
    names the field or the byte at fault.
    """
    try:
        if request.method != "POST":
            return convert(request.args.to_dict() | (request.view_args or {}), schema)
        if (request.content_length or 0) > MAX_BODY or len(data := request.get_data()) > MAX_BODY:
            raise RequestEntityTooLarge
        return json.decode(data.decode(), type=schema)
    except ValidationError as error:
        summary = _("The request could not be read.")
        raise BadInput(f"{summary} {error}") from None
    except (DecodeError, UnicodeDecodeError) as error:
        summary = _("The body is not JSON in UTF-8. The least it can be is {}.")
        raise BadInput(f"{summary} {error}") from None
    except RecursionError:
        raise BadInput(_("The body is nested too deeply.")) from None
