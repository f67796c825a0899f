"""Builds the Flask application: its settings, its routes and the headers of every reply."""

from functools import partial
from pathlib import Path

from flask import Config, Flask, Response, request

from app.coach import Coach, Tables, use_one_malloc_arena
from app.web import assets, error_handlers, language, limits, offline, pages
from app.web.api.routes import api
from app.web.release import RELEASE_HEADER

PACKAGE = Path(__file__).parents[1]
POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
PAGE_HEADERS = [
    ("Content-Security-Policy", POLICY),
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Permissions-Policy", "camera=(), geolocation=(), microphone=()"),
    # The service worker tells by the referrer that a player comes from another of our pages.
    ("Referrer-Policy", "same-origin"),
    ("X-Frame-Options", "DENY"),
]


def build_app(*, preload: bool = False, debug: bool = False) -> Flask:
    """`create_app` describes `preload`. `debug` is for `peg-solitaire --debug`."""
    app = Flask("app", static_folder=None, template_folder=_folder("templates"))
    _read_settings(app.config)

    tables = Tables()
    if preload:
        use_one_malloc_arena()
        tables.unpack_all()
    app.extensions["coach"] = Coach(tables, app.config["SEARCHES"])

    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    language.init_app(app)
    # Pages are UTF-8, and the texts in them are smaller without escapes and spaces.
    app.jinja_env.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    if debug:
        app.debug = True
        app.config["OFFLINE"] = False
        assets.init_debug_app(app, _folder("static"))
    else:
        assets.init_app(app, _folder("static"), also_from=[PACKAGE, _folder("templates")])
    app.before_request(error_handlers.refuse_bad_address)
    app.register_blueprint(pages.routes)
    app.register_blueprint(offline.routes)
    app.register_blueprint(api.blueprint)
    app.register_blueprint(error_handlers.handlers)
    app.after_request(partial(_add_headers, app.config["RELEASE"]))
    return app


def _read_settings(config: Config) -> None:
    """The defaults, overridden by the environment's PEG_ variables."""
    # A body of unknown length is cut off at this size. The extra byte shows that it was too long.
    config["MAX_CONTENT_LENGTH"] = limits.MAX_BODY + 1
    config.update(SEARCHES=limits.SEARCHES, OFFLINE=True)
    config.from_prefixed_env("PEG")
    if not isinstance(searches := config["SEARCHES"], int) or searches < 1:
        raise SystemExit(f"PEG_SEARCHES must be a whole number, 1 or more, not {searches!r}.")
    if (setting := config["OFFLINE"]) not in (True, False):
        raise SystemExit(f"PEG_OFFLINE must be true or false, not {setting!r}.")


def _folder(name: str) -> Path:
    """In a wheel the folder is inside the package. In a checkout it is beside the package."""
    return PACKAGE / name if (PACKAGE / name).is_dir() else PACKAGE.parent / name


def _add_headers(release: str, response: Response) -> Response:
    headers, path = response.headers, request.path
    headers.add("X-Content-Type-Options", "nosniff")
    if path.startswith("/api/"):
        return response
    headers.add(RELEASE_HEADER, release)
    # The page headers mean nothing on other files, and would be an eighth of a first visit.
    if headers.get("Content-Type", "").startswith("text/html"):
        headers.extend(PAGE_HEADERS)
    elif path.endswith("worker.js"):  # a worker takes its policy from its own script
        headers.add("Content-Security-Policy", POLICY)
    return response
