"""The pages that people open."""

from flask import Blueprint, Response, jsonify, render_template, url_for
from msgspec import to_builtins

from app.rules import BOARDS, Position
from app.web import language
from app.web.api import shapes
from app.web.assets import compress
from app.web.diagrams import DIAGRAMS, Diagram
from app.web.language import gettext as _
from app.web.words import words

routes = Blueprint("pages", __name__)


@routes.get("/")
def game() -> str:
    return render_template(
        "game.html",
        boards=[to_builtins(shapes.Board.of(board)) for board in BOARDS.values()],
        drawings=[Diagram(Position.usual(board)) for board in BOARDS.values()],
        words=words(),
    )


@routes.get("/guide")
def guide() -> str:
    return render_template("guide.html", diagrams=DIAGRAMS)


@routes.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [("icon.svg", "any", "image/svg+xml"), ("icon.png", "192x192", "image/png")]
    response = jsonify(
        name=_("Peg Solitaire"),
        short_name=_("Solitaire"),
        lang=language.current(),
        start_url=url_for(".game"),
        display="standalone",
        background_color="#f3eee5",
        icons=[
            {"src": url_for("static", filename=name), "sizes": sizes, "type": kind}
            for name, sizes, kind in icons
        ],
    )
    response.mimetype = "application/manifest+json"
    return response


@routes.after_request
def finish(response: Response) -> Response:
    # A page names the static files of its own release, so it must not outlive an upgrade.
    response.cache_control.no_cache = True
    return compress.after_request(response)
