"""The routes that let a browser install the game and keep it offline. See docs/offline.md."""

import json
from pathlib import Path

from flask import Blueprint, Response, abort, current_app, jsonify, request, url_for

from app.content import lessons
from app.web import language
from app.web.language import gettext as _
from app.web.pages import revalidate_and_compress

WORKER_FOLDER = "service-worker/"
BACKGROUND_COLOUR = "#f3eee5"
PAGES = (
    *("game", "puzzles", "learn", "solver"),
    *("guide", "card", "plan_lesson", "planning", "every_lesson", "practice"),
)

routes = Blueprint("offline", __name__)
routes.after_request(revalidate_and_compress)


@routes.before_app_request
def refuse_another_release() -> None:
    """Keep a page or a copy from mixing two releases when the server has been upgraded.

    The book and the par lines name their release in their path, and a page for the copy names it
    in `?copy=`.
    """
    named = (request.view_args or {}).get("release") or request.args.get("copy")
    if named not in (None, current_app.config["RELEASE"]):
        abort(404)


@routes.get("/service-worker.js")
def service_worker() -> Response:
    """This address is at the root, because a worker controls only the paths under its own."""
    files = current_app.extensions["files"]
    if not current_app.config["OFFLINE"]:
        return Response(files[f"{WORKER_FOLDER}withdraw.js"], mimetype="text/javascript")
    script = files[f"{WORKER_FOLDER}offline-copy.js"].decode()
    string_literal = json.dumps(json.dumps(_contents_of_copy(), separators=(",", ":")))
    return Response(script.replace('"CONTENTS"', string_literal), mimetype="text/javascript")


def _contents_of_copy() -> dict[str, object]:
    release = current_app.config["RELEASE"]
    pages = [url_for(f"pages.{name}") for name in PAGES]
    files = [
        url_for("static", filename=name)
        for name in sorted(current_app.extensions["files"])
        if not name.startswith(WORKER_FOLDER)
    ]
    scripts = (Path(name).name for name in files if name.endswith("-page.js"))
    catalogues = [url_for("texts", code="LANGUAGE", script=script) for script in scripts]
    return {
        "release": release,
        "languages": list(language.LANGUAGES),
        "pages": [*pages, url_for(".manifest")],
        "catalogues": catalogues,
        "standIns": {
            url_for("pages.lesson", id=lesson.id): url_for("pages.every_lesson")
            for lesson in lessons()
        },
        "files": [*files, url_for(".book", release=release)],
    }


@routes.get("/data/<release>/book")
def book(release: str) -> Response:
    from app.web.offline_book import book  # imported late, so that the server starts sooner

    return Response(book(), mimetype="application/json")


@routes.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        ("icon.svg", "any", "image/svg+xml", "any"),
        ("icon.png", "192x192", "image/png", "any"),
        ("icon-512.png", "512x512", "image/png", "any"),
        ("icon-full.png", "512x512", "image/png", "maskable"),
    ]
    response = jsonify(
        id=url_for("pages.game"),
        name=_("Peg Solitaire"),
        short_name=_("Solitaire"),
        description=_("Play peg solitaire, with a coach that is never wrong."),
        lang=language.current(),
        start_url=url_for("pages.game"),
        scope=url_for("pages.game"),
        display="standalone",
        background_color=BACKGROUND_COLOUR,
        theme_color=BACKGROUND_COLOUR,
        icons=[
            {"src": url_for("static", filename=name), "sizes": sizes, "type": kind, "purpose": use}
            for name, sizes, kind, use in icons
        ],
    )
    response.mimetype = "application/manifest+json"
    return response
