"""Serves the static files: linked, minified and compressed, under /static/<release>/.

The release's name changes with any file, so a browser may cache them for ever. One name for the
whole folder lets modules import each other by relative path, with no build step. The files are read
once, at start, so even an upgrade under a running server cannot put new bytes under an old name.
"""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from flask import Flask, Response, abort, send_from_directory
from rcssmin import cssmin
from rjsmin import jsmin

from app.web import script_catalogue
from app.web.compression import compressed
from app.web.language import LANGUAGES
from app.web.linker import ENTRIES, link_pages
from app.web.release import DEBUG_RELEASE, name_of_release, source_files

# The system's own list is not used, because on some machines it calls scripts plain text.
TYPES = {".css": "text/css", ".js": "text/javascript", ".png": "image/png", ".svg": "image/svg+xml"}
CACHE_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}
_CSS_IMPORT = re.compile(r'@import "(.+)";')


def init_app(app: Flask, folder: Path, also_from: Iterable[Path] = ()) -> None:
    """Serve `folder`, and name the release after it and after the sources in `also_from`.

    Those sources count because the offline copy holds pages that are made from them.
    """
    app.extensions["files"] = files = _build(folder)
    sources = {
        path.relative_to(root).as_posix(): path.read_bytes()
        for root in also_from
        for path in source_files(root)
    }
    app.config["RELEASE"] = release = name_of_release(sources | files)

    @app.get(f"/static/{release}/<path:filename>")
    def static(filename: str) -> Response:
        if filename not in files:
            abort(404)
        return _lasting_reply(files[filename], TYPES[Path(filename).suffix])

    @cache
    def catalogue_for(code: str, script: str) -> bytes:
        return script_catalogue.as_script(code, files[f"{ENTRIES}/{script}"].decode()).encode()

    @app.get(f"/static/{release}/texts/<code>/<script>")
    def texts(code: str, script: str) -> Response:
        if code not in LANGUAGES or f"{ENTRIES}/{script}" not in files:
            abort(404)
        return _lasting_reply(catalogue_for(code, script), TYPES[".js"])


def init_debug_app(app: Flask, folder: Path) -> None:
    """Serve each file of `folder` exactly as it is on disk at the time of the request."""
    app.config["RELEASE"] = DEBUG_RELEASE

    @app.get(f"/static/{DEBUG_RELEASE}/<path:filename>")
    def static(filename: str) -> Response:
        return send_from_directory(folder, filename, mimetype=TYPES.get(Path(filename).suffix))

    @app.get(f"/static/{DEBUG_RELEASE}/texts/<code>/<script>")
    def texts(code: str, script: str) -> Response:
        return Response(script_catalogue.as_script(code), mimetype=TYPES[".js"])

    # The route /service-worker.js takes its script from here.
    workers = folder.glob("service-worker/*.js")
    app.extensions["files"] = {f"service-worker/{path.name}": path.read_bytes() for path in workers}


def _lasting_reply(data: bytes, mimetype: str) -> Response:
    reply = Response(data, headers=CACHE_FOR_EVER, mimetype=mimetype)
    return reply if mimetype == TYPES[".png"] else compressed(reply)


def _build(folder: Path) -> dict[str, bytes]:
    """What to serve, by its path in `folder`."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}

    def texts(suffix: str) -> dict[str, str]:
        return {name: p.read_text("utf-8") for name, p in paths.items() if p.suffix == suffix}

    # The minifiers only drop comments and spaces. jsmin spoils a template literal that is nested in
    # another, so a test forbids those.
    return {
        **{name: cssmin(text).encode() for name, text in _join_sheets(texts(".css")).items()},
        **{name: jsmin(text).encode() for name, text in link_pages(texts(".js")).items()},
        **{name: p.read_bytes() for name, p in paths.items() if p.suffix in (".png", ".svg")},
    }


def _join_sheets(sheets: dict[str, str]) -> dict[str, str]:
    """Put each imported style sheet in the place of its @import. It is not served on its own."""
    imported = {f"css/{name}" for text in sheets.values() for name in _CSS_IMPORT.findall(text)}

    def joined(name: str) -> str:
        return _CSS_IMPORT.sub(lambda found: joined(f"css/{found[1]}"), sheets[name])

    return {name: joined(name) for name in sheets if name not in imported}
