"""Routes that declare their request and their reply in type annotations."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar, get_type_hints

from flask import Blueprint, Response
from msgspec import Struct, json

from app.web.api.body import read_body, read_query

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
        read = read_body if method == "post" else read_query

        def add(view: View) -> View:
            hints = get_type_hints(view)
            gives, takes = hints.pop("return"), next(iter(hints.values()), None)

            def answer(**_in_path: str) -> Response:
                reply = view(read(takes)) if takes else view()
                return Response(_encode(reply) + b"\n", content_type="application/json")

            self.blueprint.add_url_rule(path, view.__name__, answer, methods=[method])
            self.operations.append(Operation(method, path, summary, takes, gives, may_search))
            return view

        return add
